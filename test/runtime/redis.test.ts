import { Worker } from 'bullmq';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { silentLog } from '../../src/platform/log.ts';
import { openBackend, type BackendOptions } from '../../src/runtime/backend.ts';
import { LARGE_WORLD_ACTORS } from '../../src/runtime/census.ts';
import { TIMERS_QUEUE } from '../../src/runtime/dispatcher.ts';
import type { Lease } from '../../src/runtime/lease.ts';
import type { Service } from '../../src/runtime/service.ts';
import { holdWorld } from '../../workers/holder.ts';
import { startJobs } from '../../workers/jobs.ts';
import { serveTimers } from '../../workers/timers.ts';
import { startRedis, type TestRedis } from '../support/redis.ts';
import { balances, bank, bankInCents, deposit, DORMANT_MS, post, vault, type Bank } from './bank.ts';

const patiently = { timeout: 30_000 };
const services: Service[] = [];
let server: TestRedis;

beforeAll(async () => {
  server = await startRedis();
});

afterEach(async () => {
  for (const service of services.splice(0).reverse()) await service.stop();
  await server.flush();
});

afterAll(() => server.stop());

/** What one process would have. */
async function open(options: Partial<BackendOptions> = {}) {
  const { definitions = [bank, vault] } = options;
  const backend = await openBackend({ redisUrl: server.url, log: silentLog, ...options, definitions });
  services.push({ stop: () => backend.close() });
  return { backend, world: backend.runtime.world<Bank>(definitions[0] as typeof bank, 'w') };
}

const rungIn = (world: any) => world.read(({ actor }: any) => actor('account/ann').context.rung);

async function deleteJobs() {
  const keys = (await server.call('KEYS', 'troupe-jobs:*')) as string[];
  await server.call('DEL', ...keys);
}

describe('processes that share a world', () => {
  test('lose none of their turns in a race, and apply a shared event once', async () => {
    const processes = await Promise.all([open(), open(), open()]);
    const conflicts = vi.fn();
    for (const { backend } of processes) backend.runtime.events.on('conflict', conflicts);
    await Promise.all(
      processes.map(async ({ world }) => {
        for (let turn = 0; turn < 40; turn++) {
          await Promise.all([deposit(world, 'ann', 1), deposit(world, 'bob', 1, `shared-${turn}`)]);
        }
      }),
    );
    for (const { world } of processes) expect(await balances(world)).toEqual({ ann: 120, bob: 40 });
    expect(conflicts).toHaveBeenCalled();
  });

  test('never answer from a stale copy', async () => {
    const [one, other] = await Promise.all([open(), open()]);
    await deposit(one.world, 'ann', 1);
    await deposit(other.world, 'ann', 1);
    expect((await post(one.world, 'ann', { type: 'ask' })).facts).toEqual([{ type: 'balance', value: 2 }]);
  });

  test('are not fooled by data that was replaced under them', async () => {
    const [one, other] = await Promise.all([open(), open()]);
    await deposit(one.world, 'ann', 1);
    await server.flush();
    await deposit(other.world, 'bob', 1);
    expect(await balances(one.world)).toEqual({ bob: 1 });
  });

  test('are not held still by one whose clock was a year ahead', async () => {
    await deposit((await open({ now: () => Date.now() + 365 * 86_400_000 })).world, 'bob', 1);
    const { world } = await open();
    await deposit(world, 'ann', 1);
    expect((await world.inspect('account/ann'))!.timers[0]!.dueMs).toBeLessThanOrEqual(
      Date.now() + DORMANT_MS,
    );
  });

  test('share durable buffers only', async () => {
    const [one, other] = await Promise.all([open(), open()]);
    await post(one.world, 'ann', { type: 'scribble', byte: 1, durable: true });
    await post(one.world, 'ann', { type: 'scribble', byte: 2, durable: false });
    const slates = [one, other].map(({ world }) => world.read(({ view }) => view.slate()));
    expect(await Promise.all(slates)).toEqual([2, 1]);
  });
});

describe("a process's memory", () => {
  const DAY_MS = 86_400_000;

  async function openWorldOf(actors: number) {
    const { world } = await open();
    await Promise.all(Array.from({ length: actors }, (_, index) => deposit(world, `n${index}`, 1)));
    let aheadMs = 0;
    const { backend, world: seenAfresh } = await open({ now: () => Date.now() + aheadMs });
    function tidyAfter(idleMs: number) {
      aheadMs += idleMs;
      backend.runtime.tidy();
    }
    return { world: seenAfresh, tidyAfter };
  }

  test('holds a small world only while it is in use', async () => {
    const { world, tidyAfter } = await openWorldOf(LARGE_WORLD_ACTORS - 1);
    await world.preload();
    expect(await world.peek('account/n0')).toMatchObject({ value: 'open', context: { balance: 1 } });
    expect(world.queue.isLoaded).toBe(false);

    await balances(world);
    await world.queue.idle();
    tidyAfter(60_000);
    expect(world.queue.isLoaded).toBe(true);
    tidyAfter(DAY_MS);
    expect(world.queue.isLoaded).toBe(false);
  });

  test('holds a large world ahead of its use, and for good', async () => {
    const { world, tidyAfter } = await openWorldOf(LARGE_WORLD_ACTORS);
    await world.preload();
    await world.queue.idle();
    tidyAfter(DAY_MS);
    expect(world.queue.isLoaded).toBe(true);
  });
});

describe('while Redis is away', () => {
  test('turns wait, and take effect once when it is back', async () => {
    const { backend, world } = await open();
    await deposit(world, 'ann', 1);
    await server.kill();
    const told = vi.fn();
    const waiting = deposit(world, 'ann', 1).then(told);
    await new Promise((resolve) => backend.runtime.events.once('outage', resolve));
    expect(told).not.toHaveBeenCalled();
    await server.restart();
    await waiting;
    expect(await balances((await open()).world)).toEqual({ ann: 2 });
  });

  test('a full Redis is given no part of a commit', async () => {
    const { backend, world } = await open();
    await deposit(world, 'ann', 5);
    await server.call('CONFIG', 'SET', 'maxmemory', 1);
    const waiting = post(world, 'ann', { type: 'pay', to: 'bob', amount: 2 });
    await new Promise((resolve) => backend.runtime.events.once('outage', resolve));
    expect(await server.call('HKEYS', 'troupe:{w}:records')).toEqual(['account/ann']);
    await server.call('CONFIG', 'SET', 'maxmemory', 0);
    await waiting;
    expect(await balances((await open()).world)).toEqual({ ann: 3, bob: 2 });
  });

  test('opening names the address, and not its password', async () => {
    await server.kill();
    await expect(open({ redisUrl: `redis://:hunter2@127.0.0.1:${server.port}` })).rejects.toThrow(
      `redis://127.0.0.1:${server.port}`,
    );
    await server.restart();
  });
});

describe('versions', () => {
  test('an upgrade waits for its backup, then migrates every actor once', async () => {
    const old = await open();
    await Promise.all([deposit(old.world, 'ann', 1), deposit(old.world, 'bob', 2)]);
    const seen: unknown[] = [];
    const beforeUpgrade = async () =>
      void seen.push(await server.call('HGET', 'troupe:{w}:records', 'account/ann'));
    const next = await open({ definitions: [bankInCents], beforeUpgrade });
    expect(await balances(next.world)).toEqual({ ann: 100, bob: 200 });
    await next.world.timekeeper.idle();
    expect(seen, 'looking upgrades nothing').toEqual([]);
    await next.backend.runtime.upgradeAll();
    expect(seen).toEqual([expect.stringContaining('"v":1')]);
    expect(await server.call('HGET', 'troupe:{w}:records', 'account/bob')).toContain('"v":2');
    expect(await balances((await open({ definitions: [bankInCents] })).world)).toEqual({
      ann: 100,
      bob: 200,
    });
  });

  test('an older release refuses newer data, running or starting, and leaves it untouched', async () => {
    const old = await open();
    await deposit(old.world, 'ann', 1);
    await deposit((await open({ definitions: [bankInCents] })).world, 'bob', 1);
    const head = await server.call('HGET', 'troupe:{w}:meta', 'head');
    await expect(deposit(old.world, 'ann', 1)).rejects.toThrow('account data of w is at version 2');
    await expect(open()).rejects.toThrow('Upgrade Troupe');
    expect(await server.call('HGET', 'troupe:{w}:meta', 'head')).toBe(head);
  });

  test("one game does not open another's world", async () => {
    const { backend, world } = await open();
    await deposit(world, 'ann', 1);
    await expect(balances(backend.runtime.world(vault, 'w'))).rejects.toThrow('w is a world of bank');
  });
});

describe('jobs', () => {
  test('a deadline becomes a delayed job, which another process serves, never early', async () => {
    const [one, other] = await Promise.all([open(), open()]);
    await deposit(one.world, 'ann', 1);
    await one.backend.queues.idle();
    expect(await one.backend.queues.queue('timers').getDelayedCount()).toBe(1);

    const earliness: number[] = [];
    other.world.onFact((fact) => fact.type === 'rang' && earliness.push(fact.dueMs - Date.now()));
    services.push(startJobs(other.backend, { sweepEveryMs: 600_000 }));
    await post(one.world, 'ann', { type: 'remind', inMs: 200, name: 'tea' });
    await expect.poll(() => earliness, patiently).toHaveLength(1);
    expect(earliness[0]).toBeLessThanOrEqual(0);
  });

  test('timers and deliveries outlive a restart and the loss of every BullMQ key', async () => {
    const before = await open();
    await post(before.world, 'ann', { type: 'sendStatement' });
    await before.backend.close();
    await deleteJobs();

    const { backend, world } = await open({ now: () => Date.now() + DORMANT_MS });
    const courier = vi.fn(async () => {});
    services.push(startJobs(backend, { couriers: new Map([[bank.name, courier]]) }));
    await expect.poll(() => world.ended(), patiently).toHaveLength(1);
    await expect.poll(() => world.outbox.pending(), patiently).toEqual([]);
    expect(courier.mock.calls).toEqual([['w', { id: 'ann', secret: 'token' }]]);
  });

  test('a worker that hangs is replaced', async () => {
    const { backend, world } = await open();
    const waiting = vi
      .spyOn(Worker.prototype as any, 'waitForJob')
      .mockReturnValueOnce(new Promise(() => {}));
    onTestFinished(() => waiting.mockRestore());
    services.push(serveTimers(backend, TIMERS_QUEUE, { concurrency: 1, stuckAfterMs: 500 }));
    await vi.waitUntil(() => waiting.mock.calls.length > 0, patiently);
    await post(world, 'ann', { type: 'remind', inMs: 1, name: 'tea' });
    await expect.poll(() => rungIn(world), patiently).toEqual(['tea']);
  });

  test('an overdue league has one job waiting, however much it commits', async () => {
    const { backend, world } = await open();
    await post(world, 'ann', { type: 'remind', inMs: -1, name: 'tea' });
    for (let turn = 0; turn < 20; turn++) await deposit(world, 'bob', 1);
    await backend.queues.idle();
    expect(await backend.queues.queue('timers').getWaitingCount()).toBe(1);
  });

  test('worlds that are stuck or damaged do not keep the others waiting', async () => {
    const before = await open();
    const ids = [...Array.from({ length: 16 }, (_, index) => `stuck${index}`), 'w'];
    for (const id of ids) await deposit(before.backend.runtime.world(bank, id), 'ann', 1);
    await server.call('HSET', 'troupe:{stuck0}:outbox', 'key', 'not JSON');
    await deleteJobs();

    const { backend, world } = await open({ now: () => Date.now() + DORMANT_MS });
    const commit = backend.store.commit.bind(backend.store);
    backend.store.commit = (id, draft) => (id === 'w' ? commit(id, draft) : Promise.reject(new Error('OOM')));
    services.push(startJobs(backend));
    await expect.poll(() => world.ended(), patiently).toHaveLength(1);
    backend.store.commit = commit;
  });

  test('a key that is written during its delivery is delivered again, after it', async () => {
    const { backend, world } = await open();
    const releases: (() => void)[] = [];
    services.push(
      startJobs(backend, {
        couriers: new Map([[bank.name, () => new Promise((resolve) => releases.push(resolve))]]),
      }),
    );
    await post(world, 'ann', { type: 'sendStatement' });
    await expect.poll(() => releases, patiently).toHaveLength(1);
    await post(world, 'ann', { type: 'sendStatement' });
    await backend.queues.idle();
    expect(await backend.queues.queue('deliveries').getJobCounts('active', 'waiting')).toMatchObject({
      active: 1,
      waiting: 0,
    });
    releases[0]!();
    await expect.poll(() => releases, patiently).toHaveLength(2);
    releases[1]!();
    await expect.poll(() => world.outbox.pending(), patiently).toEqual([]);
  });
});

describe('a held world', () => {
  async function standBy() {
    const { backend } = await open();
    const stand = { backend, lease: undefined as Lease<Bank> | undefined };
    const service = holdWorld(backend, vault, 'realm', async (lease) => {
      await lease.setRate(100);
      stand.lease = lease;
      return { stop: async () => (stand.lease = undefined) };
    });
    services.push(service);
    return Object.assign(stand, service, { isHolding: () => stand.lease !== undefined });
  }

  test('has one holder, who hands on the clock and the timers', async () => {
    const first = await standBy();
    await expect.poll(() => first.isHolding(), patiently).toBe(true);
    const second = await standBy();
    await post(first.lease!, 'ann', { type: 'remind', inMs: 5000, name: 'tea' });
    await expect.poll(() => rungIn(first.lease!.world), patiently).toEqual(['tea']);
    expect(second.isHolding()).toBe(false);

    await first.lease!.setRate(0);
    await post(first.lease!, 'ann', { type: 'remind', inMs: 5000, name: 'supper' });
    await first.stop();
    await expect.poll(() => second.isHolding(), patiently).toBe(true);
    await expect.poll(() => rungIn(second.lease!.world), patiently).toEqual(['tea', 'supper']);
  });

  test('does not move its clock for a turn that arrived under a lease since lost', async () => {
    const stand = await standBy();
    await expect.poll(() => stand.isHolding(), patiently).toBe(true);
    const { world } = stand.lease!;
    await server.call('HSET', 'troupe:{realm}:meta', 'holder', 'another');
    await deposit(world, 'ann', 1);
    const { readingMs } = (await stand.backend.store.meta('realm')).clock!;
    expect((await world.history('account/ann'))[0]!.nowMs).toBe(Math.floor(readingMs));
  });

  test('is let go by a holder that can no longer read it', async () => {
    const stand = await standBy();
    await expect.poll(() => stand.isHolding(), patiently).toBe(true);
    await server.call('HSET', 'troupe:{realm}:records', 'account/ann', 'not JSON');
    await server.call('HSET', 'troupe:{realm}:meta', 'head', 'elsewhere');
    await expect.poll(() => stand.isHolding(), patiently).toBe(false);
  });

  test('takes no event from a holder whose lease has passed on', async () => {
    const stand = await standBy();
    await expect.poll(() => stand.isHolding(), patiently).toBe(true);
    const lease = stand.lease!;
    await server.call('HSET', 'troupe:{realm}:meta', 'holder', 'another');
    await expect(deposit(lease, 'ann', 1)).rejects.toThrow('no longer holds realm');
    await expect.poll(() => stand.isHolding(), patiently).toBe(false);
    expect(await balances(lease.world)).toEqual({});
  });
});
