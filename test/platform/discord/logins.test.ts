import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { backOffMs } from '../../../src/platform/discord/logins.ts';
import { startDiscord as startGateway } from '../../../src/platform/discord/role.ts';
import { openTestApp } from '../../support/app.ts';
import { startDiscord } from '../../support/discord.ts';
import { startRedis } from '../../support/redis.ts';

const PATIENCE = { timeout: 20_000, interval: 10 };
const HOUR = 3_600_000;

let redis;
beforeAll(async () => void (redis = await startRedis()));
afterAll(() => redis.stop());

/** When a bot logs in that tries again as soon as it may. */
function loginsWithin(durationMs) {
  const loginsMs = [];
  for (let nowMs = 0; nowMs <= durationMs; nowMs += backOffMs(loginsMs, nowMs)) loginsMs.push(nowMs);
  return loginsMs;
}

async function openScene() {
  const discord = await startDiscord();
  const clock = { nowMs: Date.now() };
  const app = await openTestApp({ REDIS_URL: redis.url, ...discord.env }, { now: () => clock.nowMs });
  onTestFinished(() => app.close().then(() => discord.stop()));
  const condition = async () => (await app.health.report()).parts.discord;
  return { discord, app, clock, condition };
}

test('a shard logs in 7 times at most in 90 s, and 300 in a day', () => {
  expect(loginsWithin(90_000)).toHaveLength(7);
  expect(loginsWithin(24 * HOUR).length).toBeLessThanOrEqual(300);
});

test('a quiet hour, or a clock that is put back, ends the back-off', () => {
  const loginsMs = loginsWithin(HOUR);
  expect([HOUR - 60_000, 2 * HOUR, -HOUR].map((nowMs) => backOffMs(loginsMs, nowMs) > 0)).toEqual([
    true,
    false,
    false,
  ]);
});

test('a process that keeps starting is held back, and says so', async () => {
  const { discord, app, clock, condition } = await openScene();
  for (let start = 0; start < 5; start++) {
    clock.nowMs++;
    await (await startGateway(app, [])).stop();
  }

  clock.nowMs += 19_000;
  const starting = startGateway(app, []);
  await expect
    .poll(condition, PATIENCE)
    .toEqual({ isOk: false, detail: expect.stringContaining('too often') });
  expect(discord.gateway.logins).toBe(5);
  await (await starting).stop();
  expect(discord.gateway.logins).toBe(6);
});

test('a bot with no logins left waits for more, and keeps its token', async () => {
  const { discord, app, condition } = await openScene();
  const gateway = await startGateway(app, []);
  onTestFinished(() => gateway.stop());
  await vi.waitUntil(async () => (await condition()).isOk, PATIENCE);
  discord.gateway.allowance.set(0, HOUR);
  discord.gateway.disconnect({ resumable: false });
  await expect.poll(condition, PATIENCE).toEqual({ isOk: false, detail: expect.stringContaining('used up') });
  expect([discord.gateway.logins, discord.gateway.allowance.isTokenReset]).toEqual([1, false]);
});
