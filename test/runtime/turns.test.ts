import { beforeEach, describe, expect, test } from 'vitest';
import { transition } from 'xstate';
import { Sandbox } from '../../src/runtime/sandbox.ts';
import { begin, step } from '../../src/runtime/step.ts';
import { balances, bank, deposit, DORMANT_MS, post, vault, type Bank } from './bank.ts';

let sandbox: Sandbox<Bank>;
let world: Sandbox<Bank>['world'];

beforeEach(async () => {
  sandbox = await Sandbox.open(bank, { seed: 1 });
  world = sandbox.world;
});

const rung = () => sandbox.facts.flatMap((fact) => (fact.type === 'rang' ? fact.name : []));

test("a step gives what XState's own transition gives", () => {
  const { machine } = bank.kinds.account;
  const stamp = { nowMs: 0, wallMs: 0, dueMs: 0, seed: 0, view: undefined };
  const { actor } = begin(machine, { id: 'ann' }, stamp);
  const event = { type: 'pay', to: 'bob', amount: 5 };
  const [snapshot, actions] = transition(machine, machine.resolveState(actor as any), { ...event, ...stamp });
  expect(step(machine, actor, event, stamp)).toMatchObject({
    actor: { value: snapshot.value, context: snapshot.context },
    effects: actions.map(({ params }: any) => params.event),
  });
});

describe('a turn', () => {
  test('delivers the letters that it sets off', async () => {
    const { facts } = await post(world, 'ann', { type: 'pay', to: 'bob', amount: 5 });
    expect(facts).toEqual([{ type: 'balance', value: 5 }]);
    expect(await balances(world)).toEqual({ ann: -5, bob: 5 });
  });

  test('that throws is dropped whole, and its neighbours go on', async () => {
    const results = await Promise.allSettled([
      deposit(world, 'ann', 20),
      post(world, 'ann', { type: 'pay', to: 'bob', amount: 13 }),
      deposit(world, 'ann', 1),
    ]);
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await balances(world)).toEqual({ ann: 21 });
    expect(await world.census()).toEqual({ account: { '"open"': 1 } });
    expect(await world.failures()).toMatchObject([{ to: 'account/bob', type: 'deposit', error: 'Unlucky' }]);
  });

  test('that would never end is refused', async () => {
    await expect(post(world, 'ann', { type: 'echo' })).rejects.toThrow('over 1000 letters');
  });

  test('takes effect once for each id, in one batch or across several', async () => {
    const together = await Promise.all([deposit(world, 'ann', 1, 'e'), deposit(world, 'ann', 1, 'e')]);
    const later = await Promise.all([deposit(world, 'ann', 1, 'e'), deposit(world, 'ann', 10, 'f')]);
    expect([...together, ...later].map(({ status }) => status)).toEqual([
      'applied',
      'duplicate',
      'duplicate',
      'applied',
    ]);
    expect(await balances(world)).toEqual({ ann: 11 });
  });

  test('that failed may be sent again, and one that succeeded is not failed by its own effect', async () => {
    await expect(deposit(world, 'ann', 13, 'e')).rejects.toThrow('Unlucky');
    expect((await deposit(world, 'ann', 1, 'e')).status).toBe('applied');
    expect((await deposit(world, 'ann', 13, 'e')).status).toBe('duplicate');
    expect(await world.failures()).toHaveLength(1);
  });

  test('is refused an id or an address that Redis could not be given', async () => {
    await expect(deposit(world, 'ann', 1, '\uD800')).rejects.toThrow('ASCII');
    await expect(deposit(world, 'a/b', 1)).rejects.toThrow('not an address');
  });

  test('may find nobody to address', async () => {
    expect(await world.submit(() => undefined, { cause: 'test' })).toEqual({ status: 'missing', facts: [] });
  });

  test('rolls the same from the same seed, and differently each time', async () => {
    const rolls = async ({ world }: Sandbox<Bank>) =>
      (await Promise.all([1, 2].map(() => post(world, 'ann', { type: 'roll' })))).map(
        ({ facts }) => facts[0].value,
      );
    const first = await rolls(sandbox);
    expect(await rolls(await Sandbox.open(bank, { seed: 1 }))).toEqual(first);
    expect(first[0]).not.toBe(first[1]);
  });

  test('is refused at once when too many are waiting', async () => {
    const waiting = Array.from({ length: 50_000 }, () => world.read(() => {}));
    await expect(deposit(world, 'ann', 1)).rejects.toThrow('Too many events');
    await Promise.all(waiting);
  });

  test('survives a listener that throws', async () => {
    world.onFact(() => {
      throw new Error('Deaf');
    });
    expect((await deposit(world, 'ann', 1)).status).toBe('applied');
  });
});

describe('a timer', () => {
  test('fires at its deadline, once', async () => {
    await post(world, 'ann', { type: 'remind', inMs: 1000, name: 'tea' });
    await sandbox.advance(999);
    expect(rung()).toEqual([]);
    await sandbox.advance(1);
    expect(rung()).toEqual(['tea']);
    await sandbox.advance(5000);
    expect(rung()).toEqual(['tea']);
  });

  test('that is overdue fires before the next event, and is not in its receipt', async () => {
    await post(world, 'ann', { type: 'remind', inMs: -1, name: 'tea' });
    expect((await deposit(world, 'ann', 1)).facts).toEqual([{ type: 'balance', value: 1 }]);
    expect(sandbox.facts.map(({ type }) => type)).toEqual(['rang', 'balance']);
  });

  test("that is overdue fires before another actor's letter, and is not in the sender's receipt", async () => {
    await post(world, 'bob', { type: 'remind', inMs: -1, name: 'tea' });
    const { facts } = await post(world, 'ann', { type: 'pay', to: 'bob', amount: 1 });
    expect(facts).toEqual([{ type: 'balance', value: 1 }]);
    expect(sandbox.facts.map(({ type }) => type)).toEqual(['rang', 'balance']);
  });

  test.each([
    ['before', -1, ['ring', 'tax']],
    ['after', 1, ['tax', 'ring']],
  ])('that was due %s a broadcast keeps that order when both are late', async (_, inMs, order) => {
    await deposit(world, 'bob', 8);
    await post(world, 'bob', { type: 'remind', inMs, name: 'tea' });
    await post(world, 'ann', { type: 'declareTax' });
    sandbox.freeze(10);
    await sandbox.advance(0);
    expect((await world.history('account/bob', 2)).map(({ event }) => event.type).reverse()).toEqual(order);
  });

  test('is not replaced by another for the same type of event', async () => {
    await post(world, 'ann', { type: 'remind', inMs: 20, name: 'supper' });
    await post(world, 'ann', { type: 'remind', inMs: 10, name: 'tea' });
    await sandbox.advance(10);
    await post(world, 'ann', { type: 'remind', inMs: 10, name: 'bed' });
    await sandbox.advance(10);
    expect(rung()).toEqual(['tea', 'supper', 'bed']);
  });

  test('that throws does not cost its actor a broadcast', async () => {
    await deposit(world, 'bob', 8);
    await post(world, 'ann', { type: 'declareTax' });
    await world.queue.enqueue({
      cause: 'test',
      work({ replica }) {
        const before = replica.get('account/bob')!;
        const timers = { ring: { dueMs: 0, event: { type: 'ring', isFaulty: true } } };
        replica.put('account/bob', before, { ...before, timers });
      },
    });
    await expect(sandbox.advance(0)).rejects.toThrow('Cracked bell');
    expect((await balances(world)).bob).toBe(4);
  });

  test('that throws is put off, and does not block its actor', async () => {
    await post(world, 'ann', { type: 'remind', inMs: 10, name: 'tea', isFaulty: true });
    await expect(sandbox.advance(10)).rejects.toThrow('Cracked bell');
    expect((await deposit(world, 'ann', 1)).status).toBe('applied');
    await expect(sandbox.advance(60_000)).rejects.toThrow('Cracked bell');
  });

  test('with no finite delay fails its turn', async () => {
    await expect(post(world, 'ann', { type: 'remind', inMs: NaN, name: 'tea' })).rejects.toThrow(
      'delay of NaN',
    );
  });

  test("follows a world's own clock", async () => {
    sandbox = await Sandbox.open(vault, { seed: 1 });
    await post(sandbox.world, 'ann', { type: 'remind', inMs: 1000, name: 'tea' });
    await sandbox.setRate(0);
    await sandbox.advance(9000);
    await sandbox.setRate(10);
    await sandbox.advance(99);
    expect(rung()).toEqual([]);
    await sandbox.advance(1);
    expect(sandbox.facts).toEqual([{ type: 'rang', name: 'tea', dueMs: 1000 }]);
  });
});

describe('a broadcast', () => {
  test('reaches each actor once, first those that are touched, and none made after it', async () => {
    const names = Array.from({ length: 250 }, (_, at) => `a${at}`);
    await Promise.all(names.map((name) => deposit(world, name, 8)));
    await post(world, 'a0', { type: 'declareTax' });
    await deposit(world, 'a249', 1);
    await deposit(world, 'newcomer', 8);
    await sandbox.advance(60_000);
    const taxed = Object.fromEntries(names.map((name) => [name, 4]));
    expect(await balances(world)).toEqual({ ...taxed, a249: 5, newcomer: 8 });
  });

  test('is not lost to a timer that throws meanwhile', async () => {
    await deposit(world, 'ann', 8);
    await post(world, 'bob', { type: 'declareTax' });
    await world.queue.enqueue({
      cause: 'test',
      work({ replica }) {
        const ann = replica.get('account/ann')!;
        const bell = { dueMs: 0, event: { type: 'ring', isFaulty: true } };
        replica.put('account/ann', ann, { ...ann, timers: { bell } });
      },
    });
    await expect(sandbox.advance(0)).rejects.toThrow('Cracked bell');
    expect(await balances(world)).toMatchObject({ ann: 4 });
  });

  test('that an actor had no use for does not come back to it', async () => {
    await post(world, 'ann', { type: 'declareTax' });
    await deposit(world, 'ann', 8);
    await sandbox.advance(0);
    expect(await balances(world)).toEqual({ ann: 8 });
  });
});

describe('the record of an actor', () => {
  test('says who caused each step and what it changed, but no secret', async () => {
    await post(world, 'ann', { type: 'deposit', amount: 5, secret: 'hash' });
    await post(world, 'bob', { type: 'pay', to: 'ann', amount: 2 });
    await post(world, 'ann', { type: 'ask' });
    const history = await world.history('account/ann');
    expect(history).toMatchObject([
      { cause: 'a teller', from: 'account/bob', value: 'open', changes: { balance: [5, 7] } },
      {
        event: { type: 'deposit', amount: 5 },
        changes: { balance: [0, 5], secret: ['(hidden)', '(hidden)'] },
      },
      { event: { type: 'created' } },
    ]);
    expect(JSON.stringify([history, await world.inspect('account/ann')])).not.toContain('hash');
  });

  test('is bounded', async () => {
    for (const amount of [1, 2, 3, 4, 5, 6]) await deposit(world, 'ann', amount);
    await post(world, 'ann', { type: 'ring', name: 'long'.repeat(5000) });
    const history = await world.history('account/ann');
    expect(await world.log('account/ann', 'deposits')).toEqual([6, 5, 4]);
    expect(history).toHaveLength(5);
    expect(JSON.stringify(history[0]).length).toBeLessThan(1000);
  });

  test('outlives it by 30 days', async () => {
    await deposit(world, 'ann', 1);
    await sandbox.advance(DORMANT_MS);
    expect(await world.inspect('account/ann')).toBeUndefined();
    expect(await world.ended()).toMatchObject([{ address: 'account/ann', label: 'ann', value: 'closed' }]);
    expect((await world.history('account/ann'))[0]).toMatchObject({ cause: 'timer', value: 'closed' });
    await sandbox.advance(30 * 86_400_000);
    expect(await world.history('account/ann')).toEqual([]);
  });

  test('can be erased with it', async () => {
    await deposit(world, 'ann', 1);
    await post(world, 'ann', { type: 'erase' });
    const left = [world.history('account/ann'), world.log('account/ann', 'deposits'), world.ended()];
    expect(await Promise.all(left)).toEqual([[], [], []]);
  });
});

test('the outbox holds one delivery for each key, and shows no secret', async () => {
  for (const id of ['ann', 'ann', 'bob']) await post(world, id, { type: 'sendStatement' });
  expect(JSON.stringify(await world.outbox.pending())).not.toContain('token');
  expect(await sandbox.deliveries()).toEqual(['ann', 'bob'].map((id) => ({ id, secret: 'token' })));
  expect(await sandbox.deliveries()).toEqual([]);
});

test('a delivery that keeps failing waits longer each time, and is given up after 30 days', async () => {
  const fail = () =>
    expect(world.outbox.deliver('ann', () => Promise.reject(new Error('Shut')))).rejects.toThrow('Shut');
  await post(world, 'ann', { type: 'sendStatement' });
  await fail();
  await fail();
  expect(await world.outbox.pending()).toMatchObject([{ failure: { attempts: 2, error: 'Shut' } }]);
  await sandbox.advance(1999);
  expect(await world.outbox.due()).toEqual([]);
  for (let attempts = 2; attempts < 100; attempts++) await fail();
  await sandbox.advance(30 * 86_400_000);
  expect(await world.outbox.due()).toEqual(['ann']);
  await fail();
  expect(await world.outbox.pending()).toEqual([]);
});

test('a delivery that has no courier fails, and is never given up', async () => {
  await post(world, 'ann', { type: 'sendStatement' });
  await sandbox.advance(31 * 86_400_000);
  for (let attempts = 0; attempts < 200; attempts++)
    await expect(world.outbox.deliver('ann', undefined)).rejects.toThrow('bank has no courier');
  expect(await world.outbox.pending()).toMatchObject([{ key: 'ann', failure: { attempts: 200 } }]);
});
