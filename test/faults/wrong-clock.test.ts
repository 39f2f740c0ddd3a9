/** What a clock that was a year ahead leaves behind, once it is put right. */
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { silentLog } from '../../src/platform/log.ts';
import { REDIS_TUNING } from '../../src/platform/setup/redis-server.ts';
import { openBackend } from '../../src/runtime/backend.ts';
import { JOB_LOCK_MS } from '../../src/runtime/queues.ts';
import { LEASE_MS } from '../../src/runtime/store/store.ts';
import { holdWorld } from '../../workers/holder.ts';
import { startSweep } from '../../workers/sweep.ts';
import { bank, deposit, post, vault } from '../runtime/bank.ts';
import { startRedis, type TestRedis } from '../support/redis.ts';

const YEAR_MS = 365 * 86_400_000;
const PATIENCE = { timeout: 30_000 };
let redis: TestRedis;
let errorMs: number;

beforeAll(async () => {
  redis = await startRedis(REDIS_TUNING);
});
beforeEach(async () => {
  errorMs = 0;
  await redis.flush();
});
afterAll(() => redis.stop());

async function open() {
  const now = () => Date.now() + errorMs;
  const backend = await openBackend({ redisUrl: redis.url, log: silentLog, definitions: [bank, vault], now });
  onTestFinished(() => backend.close());
  return backend;
}

test("a dead holder's lease lasts no longer than any other", async () => {
  const { store } = await open();
  await store.acquire('w', 'dead');
  await redis.call('HINCRBY', 'troupe:{w}:meta', 'leaseEndMs', YEAR_MS);

  expect(await store.acquire('w', 'standby')).toBe(false);
  const endMs = Number(await redis.call('HGET', 'troupe:{w}:meta', 'leaseEndMs'));
  expect(endMs).toBeLessThanOrEqual(Date.now() + LEASE_MS);
});

test("a dead worker's job is locked no longer than any other", async () => {
  const backend = await open();
  const queue = backend.queues.queue('deliveries');
  const locks = [queue.toKey('stalled-check'), queue.toKey('7:lock')];
  await redis.call('LPUSH', queue.toKey('active'), 7);
  for (const key of locks) await redis.call('SET', key, '', 'PX', YEAR_MS);

  const sweep = startSweep(backend);
  onTestFinished(() => sweep.stop());
  for (const key of locks)
    await expect.poll(() => redis.call('PTTL', key), PATIENCE).toBeLessThanOrEqual(JOB_LOCK_MS);
});

test("a league's very next turn has the right time", async () => {
  const world = (await open()).runtime.world(bank, 'w');
  errorMs = YEAR_MS;
  await deposit(world, 'bob', 1);
  errorMs = 0;

  await post(world, 'ann', { type: 'remind', inMs: 60_000, name: 'tea' });
  expect((await world.inspect('account/ann'))!.timers[0]!.dueMs).toBeLessThanOrEqual(Date.now() + 60_000);
});

test('a delivery that failed meanwhile is neither given up nor put off for a year', async () => {
  const world = (await open()).runtime.world(bank, 'w');
  await post(world, 'ann', { type: 'sendStatement' });
  errorMs = YEAR_MS;
  const expired = () => Promise.reject(new Error('certificate has expired'));
  await expect(world.outbox.deliver('ann', expired)).rejects.toThrow('expired');
  errorMs = 0;

  expect(await world.outbox.due()).toEqual(['ann']);
});

test.each([YEAR_MS, -YEAR_MS])(
  "a realm's timers go on, and none is early, through a jump of %d ms",
  async (jumpMs) => {
    const backend = await open();
    const world = backend.runtime.world(vault, 'w');
    const holding = holdWorld(backend, vault, 'w', async (lease) => {
      await lease.setRate(1);
      return { stop: async () => {} };
    });
    onTestFinished(() => holding.stop());
    await expect.poll(() => world.read(({ rate }) => rate), PATIENCE).toBe(1);
    await post(world, 'ann', { type: 'remind', inMs: 3_600_000, name: 'supper' });
    const rung = () => world.read(({ actor }) => (actor('account/ann')!.context as any).rung);

    const rang = [];
    for (errorMs of [jumpMs, 0]) {
      rang.push(`tea ${errorMs}`);
      await deposit(world, 'bob', 1);
      await post(world, 'ann', { type: 'remind', inMs: 50, name: rang.at(-1)! });
      await expect.poll(rung, PATIENCE).toEqual(rang);
    }
  },
);
