import { beforeEach, expect, test } from 'vitest';
import { WORLD_LIST_CAPS } from '../../src/runtime/history.ts';
import { Sandbox } from '../../src/runtime/sandbox.ts';
import { TurnTrace } from '../../src/runtime/turn-trace.ts';
import { bank, deposit, DORMANT_MS, post, type Bank } from './bank.ts';

let world: Sandbox<Bank>['world'];

beforeEach(async () => {
  ({ world } = await Sandbox.open(bank, { seed: 1 }));
  await deposit(world, 'ann', 10);
});

const latest = async (id: string) => (await world.history(`account/${id}`))[0]!;

test('a step that sends no letter keeps its effects in its history, and needs no trace', async () => {
  await post(world, 'ann', { type: 'remind', inMs: 500, name: 'rent' });
  await post(world, 'ann', { type: 'sendStatement' });
  await post(world, 'ann', { type: 'declareTax' });
  const steps = (await world.history('account/ann')).filter(({ cause }) => cause !== 'broadcast');
  expect(steps.slice(0, 3).map(({ effects }) => effects)).toEqual([
    [
      ['broadcast', 'tax', 'account'],
      ['announce', { type: 'taxed', value: 50 }],
    ],
    [['deliver', 'ann']],
    [['setTimer', 'ring', 500]],
  ]);
  expect(await world.turns()).toEqual([]);
});

test('each step of a turn with letters points to one trace of them all', async () => {
  await post(world, 'ann', { type: 'pay', to: 'bob', amount: 3 });
  const [turn, ...others] = await world.turns();
  expect(others).toEqual([]);
  expect([(await latest('ann')).turn, (await latest('bob')).turn]).toEqual([turn!.id, turn!.id]);
  const toBob = { to: 'account/bob', label: 'bob', from: 'account/ann' };
  expect(turn!.steps).toEqual([
    { to: 'account/ann', label: 'ann', type: 'pay', effects: [['send', 'deposit', 'account/bob']] },
    { ...toBob, type: 'created', entered: 'open', effects: [['setTimer', 'after dormant', DORMANT_MS]] },
    { ...toBob, type: 'deposit', effects: [['tell', 'balance']] },
  ]);
});

test('a turn that throws leaves no trace', async () => {
  await expect(post(world, 'ann', { type: 'pay', to: 'bob', amount: 13 })).rejects.toThrow('Unlucky');
  expect(await world.turns()).toEqual([]);
});

test('a world keeps only its latest turns', async () => {
  const pay = () => post(world, 'ann', { type: 'pay', to: 'bob', amount: 1 });
  await Promise.all(Array.from({ length: WORLD_LIST_CAPS.turns + 5 }, pay));
  expect(await world.turns()).toHaveLength(WORLD_LIST_CAPS.turns);
});

test.each([1, 1000, 20_000])(
  'a trace of long steps (%i) is bounded, and counts those it leaves out',
  (length) => {
    const trace = new TurnTrace('id', 0, 'test');
    for (let step = 0; step < 100; step++)
      trace.add({ to: 'account/ann', type: 'x'.repeat(length), effects: [] });
    const text = trace.encode();
    const { steps, omitted } = JSON.parse(text);
    expect(text.length).toBeLessThanOrEqual(8000);
    expect(steps.length).toBeLessThanOrEqual(40);
    expect(steps.length + omitted).toBe(100);
  },
);
