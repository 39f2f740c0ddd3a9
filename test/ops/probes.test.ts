import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { probeRoutes } from '../../src/ops/probes.ts';
import type { App } from '../../src/platform/app.ts';
import { openTestApp } from '../support/app.ts';
import { startRedis, type TestRedis } from '../support/redis.ts';

const OPS_TOKEN = 'the-operator-token';
let redis: TestRedis;
let app: App;

beforeAll(async () => {
  redis = await startRedis();
  app = await openTestApp({ REDIS_URL: redis.url, OPS_TOKEN });
});
afterAll(async () => {
  await app.close();
  await redis.stop();
});

const get = async (path: string, token?: string) =>
  probeRoutes(app).request(path, { headers: token ? { Authorization: `Bearer ${token}` } : {} });
const status = async (path: string, token?: string) => (await get(path, token)).status;
const metrics = async () => (await get('/metrics', OPS_TOKEN)).text();

test('metrics need the token', async () => {
  expect([
    await status('/metrics'),
    await status('/metrics', 'wrong'),
    await status('/metrics', OPS_TOKEN),
  ]).toEqual([401, 401, 200]);
});

test('a part that is unwell makes the process unready, and only an operator learns why', async () => {
  const remove = app.health.add('irc:main', () => ({ isOk: false, detail: 'banned from #idlerpg' }));
  const response = await get('/readyz');
  expect(response.status).toBe(503);
  expect(await response.json()).toEqual({
    status: 'not ready',
    parts: { redis: { isOk: true }, 'irc:main': { isOk: false } },
  });
  expect(await (await get('/readyz', OPS_TOKEN)).text()).toContain('banned from #idlerpg');

  remove();
  expect(await status('/readyz')).toBe(200);
});

test('asking whether it is ready writes nothing', async () => {
  await redis.flush();
  await get('/readyz');
  expect(await redis.call('DBSIZE')).toBe(0);
});

test('a Redis that is full is not ready, though it answers', async () => {
  await redis.call('CONFIG', 'SET', 'maxmemory', 1);
  onTestFinished(async () => {
    await redis.call('CONFIG', 'SET', 'maxmemory', 0);
  });
  expect(await (await get('/readyz', OPS_TOKEN)).json()).toMatchObject({
    parts: { redis: { isOk: false, detail: expect.stringContaining('OOM') } },
  });
});

test('while Redis is away the process is alive and unready, and shows no stale backlog', async () => {
  expect(await metrics()).toContain('troupe_outbox_backlog{game="civ"} 0');
  await redis.kill();
  expect([await status('/healthz'), await status('/readyz')]).toEqual([200, 503]);
  const during = await metrics();
  expect(during).toContain('troupe_ready{part="redis"} 0');
  expect(during).not.toContain('troupe_outbox_backlog{');

  await redis.restart();
  await expect.poll(() => status('/readyz'), { timeout: 20_000 }).toBe(200);
});
