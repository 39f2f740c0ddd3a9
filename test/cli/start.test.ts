import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { freePort, isListening, LOOPBACK } from '../../src/platform/setup/ports.ts';
import { startNgircd, type TestNgircd } from '../support/ngircd.ts';
import { startRedis } from '../support/redis.ts';
import { runTroupe, scratchDir, startTroupe, type RunningTroupe } from '../support/troupe.ts';

const SOON = { timeout: 30_000 };

const statusOf = async (url: string) => (await fetch(url, { redirect: 'manual' })).status;
const hasRedis = (dataDir: string) => isListening({ path: join(dataDir, 'redis/redis.sock') });
const printed = (troupe: RunningTroupe, pattern: RegExp) => pattern.exec(troupe.output())![1]!;
const ircAddress = (troupe: RunningTroupe) => ({
  host: LOOPBACK,
  port: Number(printed(troupe, /IRC +irc:\/\/127\.0\.0\.1:(\d+)\/idlerpg/)),
});

async function start(options: Parameters<typeof startTroupe>[0]) {
  const troupe = await startTroupe(options);
  onTestFinished(async () => {
    await troupe.stop();
  });
  return troupe;
}

test('the trial keeps to its own data, survives kill -9, and leaves nothing running after Ctrl-C', async () => {
  const cwd = scratchDir();
  const trialDir = join(cwd, 'data/trial');
  const redisPid = () => readFileSync(join(trialDir, 'redis/redis.pid'), 'utf8');

  const first = await start({ cwd });
  const token = printed(first, /\/ops\?token=(\S+)/);
  expect(await statusOf(printed(first, /Play +(\S+)/))).toBe(200);
  expect(await isListening(ircAddress(first))).toBe(true);
  expect(readdirSync(join(cwd, 'data')).toSorted()).toEqual(['ops-token', 'trial']);
  const orphan = redisPid();
  await first.kill();

  const second = await start({ cwd });
  await expect.poll(() => statusOf(`${second.url}/readyz`), SOON).toBe(200);
  expect(redisPid()).toBe(orphan);
  expect((await fetch(`${second.url}/ops`, { headers: { Authorization: `Bearer ${token}` } })).status).toBe(
    200,
  );

  const inspected = await runTroupe(['inspect', 'main/player/1'], { cwd });
  expect(inspected).toMatchObject({ code: 0, stdout: expect.stringContaining('main/player/1') });

  // Twice, as under npm.
  void second.signal('SIGINT');
  expect(await second.signal('SIGINT')).toBe(0);
  expect(await hasRedis(trialDir)).toBe(false);
  expect(second.output()).not.toMatch(/"level":"(warn|error)"/);
});

test('on a Redis that is given, the trial touches no real key', async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const trial = await start({ env: { REDIS_URL: redis.url } });
  await expect.poll(() => statusOf(`${trial.url}/readyz`), SOON).toBe(200);
  const marks = () => redis.call('KEYS', 'troupe-trial:running:*');
  expect(await marks()).toHaveLength(1);
  await trial.stop();
  expect(await marks()).toEqual([]);

  const keys = (await redis.call('KEYS', '*')) as string[];
  expect(keys).not.toEqual([]);
  expect(keys.filter((key) => !key.startsWith('troupe-trial'))).toEqual([]);
  expect(existsSync(join(trial.cwd, 'data/trial/redis'))).toBe(false);
  expect(trial.output()).toContain('appendfsync is no');
});

describe('with a realm configured', () => {
  const OPS_TOKEN = 'chosen-by-the-operator';
  const cwd = scratchDir();
  let ngircd: TestNgircd;
  let troupe: RunningTroupe;
  let env: Record<string, string | number>;

  beforeAll(async () => {
    ngircd = await startNgircd();
    env = { IRC_URL: ngircd.url(), OPS_TOKEN, IDLERPG_NPCS: 2, IDLERPG_SPEED: 1000 };
    troupe = await startTroupe({ cwd, env });
  });
  afterAll(async () => {
    await troupe.stop();
    await ngircd.stop();
  });

  test('there is no trial, and the token is not printed', async () => {
    expect(await statusOf(`${troupe.url}/trial`)).toBe(404);
    expect(troupe.output()).not.toContain(OPS_TOKEN);
  });

  test('metrics count its turns, commits and timers', async () => {
    const scrape = async () =>
      (await fetch(`${troupe.url}/metrics`, { headers: { Authorization: `Bearer ${OPS_TOKEN}` } })).text();
    for (const name of ['turns_total', 'commit_duration_seconds_count', 'timer_lateness_seconds_count']) {
      await expect.poll(scrape, SOON).toMatch(new RegExp(`^troupe_${name}\\{game="idlerpg"\\} [1-9]`, 'm'));
    }
  });

  test('a second start on the same port says so, and leaves the first its Redis', async () => {
    const { port } = new URL(troupe.url);
    const { code, stderr } = await runTroupe(['start'], { cwd, env: { ...env, PORT: port } });
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/^Port \d+ on 127\.0\.0\.1 is in use.*set PORT.*\n$/),
    ]);
    expect(await hasRedis(join(cwd, 'data'))).toBe(true);
    expect(troupe.output()).not.toContain('private Redis stopped');
  });

  test('it is unready while the IRC server is away', async () => {
    await expect.poll(() => statusOf(`${troupe.url}/readyz`), SOON).toBe(200);
    await ngircd.stop();
    await expect.poll(() => statusOf(`${troupe.url}/readyz`), SOON).toBe(503);
    expect(await statusOf(`${troupe.url}/healthz`)).toBe(200);
  });

  test('a worker serves only its probes, and keeps the Redis after the server has gone', async () => {
    const OPS_PORT = await freePort();
    const worker = await start({ cwd, env: { ...env, OPS_PORT }, args: ['--roles', 'jobs'] });
    expect(await troupe.stop()).toBe(0);

    expect(await statusOf(`http://${LOOPBACK}:${OPS_PORT}/readyz`)).toBe(200);
    expect(await statusOf(`http://${LOOPBACK}:${OPS_PORT}/`)).toBe(404);
    await expect(fetch(worker.url)).rejects.toThrow('fetch failed');
    expect(await worker.stop()).toBe(0);
    expect(await hasRedis(join(cwd, 'data'))).toBe(false);
  });

  test('with no server running, a command reads the same data and leaves no Redis behind', async () => {
    await troupe.stop();
    expect(await runTroupe(['inspect', 'main/player/1'], { cwd, env })).toMatchObject({
      code: 0,
      stderr: '',
    });
    expect(await hasRedis(join(cwd, 'data'))).toBe(false);
  });
});

test('a server stops with a clear message once a later release has written to its data', async () => {
  const [redis, ngircd] = await Promise.all([startRedis(), startNgircd()]);
  onTestFinished(() => redis.stop());
  onTestFinished(() => ngircd.stop());
  const troupe = await start({
    env: { REDIS_URL: redis.url, IRC_URL: ngircd.url() },
    args: ['--roles', 'irc,web'],
  });
  await expect.poll(() => statusOf(`${troupe.url}/readyz`), SOON).toBe(200);

  const versions = JSON.stringify({ game: 'idlerpg', layout: 99, kinds: {} });
  await redis.call('HSET', 'troupe:{main}:meta', 'head', 'from-a-later-release', 'versions', versions);
  await fetch(`${troupe.url}/realms/main`).catch(() => undefined);

  expect(await troupe.exited).toBe(1);
  expect(troupe.output()).toMatch(/\nThe data of main is at version 99.*\n$/);
});

test.each([
  [['--roles', 'web,bots'], {}, /^--roles has no "bots"/],
  [['--roles', 'irc'], {}, /^--roles irc has nothing to run\. Set IRC_URL/],
  [
    ['--roles', 'web'],
    { REDIS_URL: 'redis://:hunter2@127.0.0.1:1' },
    /Redis at redis:\/\/127\.0\.0\.1:1.*REDIS_URL/,
  ],
  [[], { TROUPE_DATA: '/dev/null/data' }, /^TROUPE_DATA must be a folder/],
])('start %j with %j ends in one line', async (args, env, message) => {
  const { code, stdout, stderr } = await runTroupe(['start', ...args], { env });
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr.split('\n')).toEqual([expect.stringMatching(message), '']);
});
