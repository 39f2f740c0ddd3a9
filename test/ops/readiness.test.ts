import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { checkWork } from '../../src/ops/doctor/work.ts';
import { metricsOf } from '../../src/ops/metrics.ts';
import { watchJobs, watchWorlds } from '../../src/ops/readiness.ts';
import { setAside } from '../../src/platform/backup/repair.ts';
import { defineGame } from '../../src/platform/game.ts';
import { Health } from '../../src/platform/health.ts';
import { Lease } from '../../src/runtime/lease.ts';
import { startJobs } from '../../workers/jobs.ts';
import { bank, deposit, DORMANT_MS, post, vault } from '../runtime/bank.ts';
import { openTestApp } from '../support/app.ts';
import { grant, startRedis, urlAsUser } from '../support/redis.ts';

const patiently = { timeout: 30_000 };
const redis = await startRedis();
const games = [defineGame({ definition: bank }), defineGame({ definition: vault })];

beforeEach(async () => {
  await redis.flush();
  await grant(redis);
});

afterAll(() => redis.stop());

/** A server whose workers have yet to start, and what an operator can see of it. */
async function openServer({ courier = async () => {}, hasJobs = true, hasCourier = true } = {}) {
  let aheadMs = 0;
  const app = await openTestApp({ REDIS_URL: urlAsUser(redis) }, { games, now: () => Date.now() + aheadMs });
  onTestFinished(() => app.close());
  const [logged, metrics] = [vi.spyOn(app.log, 'error'), metricsOf(app)];
  const couriers = new Map(hasCourier ? [[bank.name, courier]] : []);
  const run = (service) => onTestFinished(() => service.stop());
  run(watchWorlds(app));
  if (hasJobs) run(watchJobs(app, couriers));

  return {
    app,
    world: app.runtime.world(bank, 'w'),
    skip: (ms: number) => (aheadMs += ms),
    startWorkers: () => run(startJobs(app, { couriers, sweepEveryMs: 200 })),
    errors: () => logged.mock.calls.map((call) => call.at(-1)).join('\n'),
    /** Each part that is unwell, a second later so that no earlier answer is given again. */
    unwell: async () => {
      aheadMs += 1000;
      const parts = Object.entries((await app.health.report()).parts);
      return Object.fromEntries(parts.flatMap(([name, { isOk, detail }]) => (isOk ? [] : [[name, detail]])));
    },
    advice: async () => (await checkWork(app)).filter(({ isOk, fix }) => !isOk || fix),
    metric: async (name: string) => {
      const line = (await metrics.metrics()).split('\n').find((each) => each.startsWith(`${name} `));
      return Number(line?.split(' ')[1]);
    },
  };
}

const saying = (text: string) => expect.stringContaining(text);

test('a part with several checks is unwell while any is', async () => {
  const health = new Health();
  const remove = health.add('places', () => ({ isOk: false, detail: 'banned' }));
  health.add('places', () => ({ isOk: true, detail: 'present' }));
  expect(await health.report()).toEqual({
    isOk: false,
    parts: { places: { isOk: false, detail: 'banned' } },
  });
  remove();
  expect(await health.report()).toEqual({ isOk: true, parts: { places: { isOk: true, detail: 'present' } } });
});

test('an overdue timer makes those unready who should fire it, until it has fired', async () => {
  const [server, site] = [await openServer(), await openServer({ hasJobs: false })];
  await post(server.world, 'ann', { type: 'remind', inMs: 60_000, name: 'tea' });
  server.skip(60_000);
  expect([await server.unwell(), await server.advice()]).toEqual([{}, []]);

  server.skip(40_000);
  site.skip(100_000);
  expect(await server.unwell()).toEqual({ timers: expect.stringMatching(/^a timer of w is \d+ s overdue$/) });
  expect(await site.unwell()).toEqual({});
  expect(await site.metric('troupe_timer_overdue_seconds{game="bank"}')).toBeGreaterThan(40);
  expect(await site.advice()).toMatchObject([{ isOk: true, detail: saying('overdue') }]);

  server.startWorkers();
  await expect.poll(server.unwell, patiently).toEqual({});
  expect(await site.metric('troupe_timer_overdue_seconds{game="bank"}')).toBe(0);
});

test("a timer on a world's own clock is overdue for its holder, unless the clock is stopped", async () => {
  const { app, skip, unwell, advice } = await openServer({ hasJobs: false });
  const lease = (await Lease.claim(app.runtime.world(vault, 'v'), app.store, 'me'))!;
  await lease.setRate(100);
  await post(lease, 'ann', { type: 'remind', inMs: 1, name: 'tea' });
  for (let pulse = 0; pulse < 7; pulse++) {
    skip(5000);
    await lease.pulse();
  }
  expect(await unwell()).toEqual({ timers: saying('a timer of v is') });
  expect(await advice()).toMatchObject([{ isOk: false, detail: saying('overdue') }]);
  await lease.setRate(0);
  expect(await unwell()).toEqual({});
});

test('a delivery that keeps failing makes its worker unready, until it is made', async () => {
  const courier = vi.fn().mockRejectedValue(new Error('The post is on strike'));
  const { world, skip, unwell, advice, metric, startWorkers } = await openServer({ courier });
  await post(world, 'ann', { type: 'sendStatement' });
  await world.outbox.deliver('ann', courier).catch(() => {});
  expect(await unwell()).toEqual({});

  skip(60_000);
  expect(await unwell()).toEqual({ outbox: 'deliveries of w are stuck (1): The post is on strike' });
  expect(await advice()).toMatchObject([{ isOk: false, detail: saying('on strike') }]);
  expect(await metric('troupe_stuck_deliveries{game="bank"}')).toBe(1);

  courier.mockResolvedValue(undefined);
  startWorkers();
  await expect.poll(unwell, patiently).toEqual({});
});

test('one recipient that turns a delivery down is shown, and makes nobody unready', async () => {
  const { world, skip, unwell, advice, metric } = await openServer();
  await post(world, 'ann', { type: 'sendStatement' });
  const refuse = () => Promise.reject(Object.assign(new Error('Missing Access'), { status: 403 }));
  await world.outbox.deliver('ann', refuse).catch(() => {});
  skip(60_000);
  expect(await unwell()).toEqual({});
  expect(await advice()).toMatchObject([{ isOk: true, detail: saying('Missing Access') }]);
  expect(await metric('troupe_refused_deliveries{game="bank"}')).toBe(1);
});

test('a delivery with no courier is kept, and is an error in the log', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { world, skip, errors, advice } = await openServer({ hasCourier: false });
  await post(world, 'ann', { type: 'sendStatement' });
  skip(61_000);
  vi.advanceTimersByTime(60_000);
  await vi.waitFor(() => expect(errors()).toContain('deliveries of w are stuck (1): no courier'), patiently);
  expect(await advice()).toMatchObject([{ detail: saying('no courier'), fix: saying('settings of bank') }]);
});

test('a world of an unknown game is an error, and its deliveries are kept', async () => {
  const stranger = { ...bank, name: 'mint' };
  const later = await openTestApp(
    { REDIS_URL: redis.url },
    { games: [defineGame({ definition: stranger })] },
  );
  onTestFinished(() => later.close());
  const world = later.runtime.world(stranger, 'm');
  await post(world, 'ann', { type: 'sendStatement' });

  const { app, errors, advice, metric, startWorkers } = await openServer();
  const warn = vi.spyOn(app.log, 'warn');
  startWorkers();
  const complaint = saying('m is a world of mint, a game that this release does not have');
  await expect
    .poll(() => warn.mock.calls, patiently)
    .toContainEqual([{ worldId: 'm', key: 'ann' }, complaint]);
  await expect.poll(errors, patiently).toEqual(complaint);
  expect(await advice()).toMatchObject([{ isOk: false, detail: complaint }]);
  expect(await metric('troupe_unknown_worlds')).toBe(1);
  expect(await world.outbox.pending()).toHaveLength(1);
});

/** Ann's account, as a release stored it that had another name for something. */
async function storeRenamed(today: string, before: string) {
  await deposit((await openServer()).world, 'ann', 1);
  const text = (await redis.call('HGET', 'troupe:{w}:records', 'account/ann')) as string;
  await redis.call('HSET', 'troupe:{w}:records', 'account/ann', text.replaceAll(today, before));
  return openServer({ hasJobs: false });
}

test('a stored state that its machine does not know makes a process unready, until it is set aside', async () => {
  const { app, world, unwell, metric } = await storeRenamed('"open"', '"ajar"');
  await deposit(world, 'bob', 1);
  expect(await unwell()).toEqual({ machines: saying('does not know: account "ajar"') });
  expect(await metric('troupe_ready{part="machines"}')).toBe(0);
  await setAside(app, 'w', 'account/ann');
  await expect.poll(unwell, patiently).toEqual({});
});

test('so does a timer, from when it is due until it is no longer met', async () => {
  const { world, unwell, skip } = await storeRenamed('dormant', 'asleep');
  skip(DORMANT_MS + 1000);
  await world.timekeeper.fireDue();
  expect(await unwell()).toEqual({ machines: saying('account/ann has a timer, xstate.after.asleep') });
  skip(150_000);
  expect(await unwell()).toEqual({});
});

test('a key of another type is named, and the events that waited go through once it is gone', async () => {
  const { world, unwell, advice } = await openServer();
  await redis.call('SET', 'troupe:{w}:list:trace', 'something else');
  const waiting = deposit(world, 'ann', 1);
  const complaint = saying('troupe:{w}:list:trace holds a string');
  await expect.poll(unwell, patiently).toEqual({ worlds: complaint });
  expect(await advice()).toMatchObject([{ isOk: false, detail: complaint }]);

  await redis.call('DEL', 'troupe:{w}:list:trace');
  await waiting;
  expect(await unwell()).toEqual({});
});

test('a world that cannot be loaded makes the process unready, until it is mended', async () => {
  await deposit((await openServer()).world, 'ann', 1);
  const { world, unwell } = await openServer();
  await redis.call('HSET', 'troupe:{w}:records', 'account/ann', '{"secret":"hunter2');
  await expect(deposit(world, 'bob', 1)).rejects.toThrow('cannot be read');
  expect(await unwell()).toEqual({
    worlds: 'w: The stored account/ann cannot be read: it is not JSON. Run "troupe doctor".',
  });
  await redis.call('HDEL', 'troupe:{w}:records', 'account/ann');
  await expect.poll(unwell, patiently).toEqual({});
});

test('without rights to the jobs, a server is unready and rests, and works once it has them', async () => {
  await grant(redis, 'resetkeys', '~troupe:*');
  await redis.call('ACL', 'LOG', 'RESET');
  const { app, world, unwell, advice, errors, startWorkers } = await openServer();
  const startMs = performance.now();
  startWorkers();
  await post(world, 'ann', { type: 'remind', inMs: 1, name: 'tea' });
  await expect.poll(errors, patiently).toContain("Redis refuses this process's jobs");
  expect(await unwell()).toEqual({ rights: saying('troupe-jobs:*') });
  expect(await advice()).toMatchObject([{ isOk: false, fix: saying('~troupe-jobs:*') }]);

  // A worker that spins is refused at each round trip, so hundreds of times in these.
  for (let trip = 0; trip < 300; trip++) await app.redis.ping();
  const entries = (await redis.call('ACL', 'LOG', 128)) as [string, number][];
  const refusals = entries.reduce((sum, [, count]) => sum + count, 0);
  expect(refusals).toBeLessThan(40 + (performance.now() - startMs) / 50);

  await grant(redis);
  await expect.poll(async () => (await world.peek('account/ann'))?.context.rung, patiently).toEqual(['tea']);
  expect(await unwell()).toEqual({});
});
