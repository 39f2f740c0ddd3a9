import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { installationOf } from '../../src/cli/installation.ts';
import { games } from '../../src/games/index.ts';
import { examine } from '../../src/ops/doctor/examine.ts';
import { judgeRedis } from '../../src/ops/doctor/redis.ts';
import { formatSection } from '../../src/ops/doctor/report.ts';
import { isListening } from '../../src/platform/setup/ports.ts';
import { startDiscord } from '../support/discord.ts';
import { startNgircd } from '../support/ngircd.ts';
import { startRedis } from '../support/redis.ts';
import { runTroupe, scratchDir } from '../support/troupe.ts';

async function outside(extraConfig = '') {
  const [ngircd, discord] = await Promise.all([startNgircd({ extraConfig }), startDiscord()]);
  onTestFinished(() => ngircd.stop());
  onTestFinished(() => discord.stop());
  discord.createGuild();
  return { ...discord.env, IRC_URL: ngircd.url(), PUBLIC_URL: 'https://games.example.org' };
}

const sectionOf = (report: string, title: string) =>
  report.split('\n\n').find((text) => text.startsWith(title));

test('a sound set-up passes, and the private Redis is stopped again', async () => {
  const cwd = scratchDir();
  const { code, stdout } = await runTroupe(['doctor'], { cwd, env: await outside() });

  expect(stdout.match(/^\S.*/gm)).toEqual([
    'Settings',
    'Redis',
    'IRC: main',
    'League',
    'Discord',
    expect.stringContaining('no problems'),
  ]);
  expect(code).toBe(0);
  expect(await isListening({ path: join(cwd, 'data/redis/redis.sock') })).toBe(false);
});

test('every fault is found in one run, each with its fix', async () => {
  const redis = await startRedis({ appendonly: 'no', 'maxmemory-policy': 'allkeys-lru' });
  onTestFinished(() => redis.stop());
  await redis.call('SET', 'troupe:restoring', 'old.jsonl.gz');
  const faults = { REDIS_URL: redis.url, DISCORD_TOKEN: 'revoked.bot.token', OPS_TOKEN: 'short' };
  const env = { ...(await outside('[Global]\nPassword = sesame')), ...faults };
  const { code, stdout } = await runTroupe(['doctor'], { env });

  expect(sectionOf(stdout, 'Settings')).toMatch(/warn +OPS_TOKEN.*\n +Fix/);
  expect(sectionOf(stdout, 'Redis')).toMatch(
    /FAIL.*\n.*appendonly yes.*\n +FAIL.*allkeys-lru.*\n.*noeviction/,
  );
  expect(sectionOf(stdout, 'Redis')).toMatch(/FAIL +A restore from old.jsonl.gz.*\n +Fix: .*troupe restore/);
  expect(sectionOf(stdout, 'IRC')).toMatch(/FAIL.*\n +Fix: .*password/);
  expect(sectionOf(stdout, 'Discord')).toMatch(/FAIL.*DISCORD_TOKEN.*Reset Token/);
  expect(stdout).not.toContain(faults.DISCORD_TOKEN);
  expect(code).toBe(1);
});

test.each([
  [{ PORT: 'eighty' }, /FAIL +PORT in the environment must be/],
  [{ REDIS_URL: 'redis://127.0.0.1:1' }, /FAIL +Cannot use the Redis.*\n +Fix: .*REDIS_URL/],
])('%j is a finding, not a crash', async (env, finding) => {
  let report = '';
  for await (const section of examine(installationOf(games, { env, cwd: scratchDir() })))
    report += formatSection(section);
  expect(report).toMatch(finding);
});

test('with --trial, it looks at the trial and leaves the configured games alone', async () => {
  const env = { REDIS_URL: 'redis://127.0.0.1:1', IRC_URL: 'irc://127.0.0.1:1/idlerpg' };
  const titles = [];
  for await (const { title } of examine({
    ...installationOf(games, { env, cwd: scratchDir() }),
    wantsTrial: true,
  }))
    titles.push(title);
  expect(titles).toEqual(['Settings', 'Redis', 'Trial']);
});

const SOUND = {
  redis_version: '10.0.1',
  aof_enabled: '1',
  appendfsync: 'always',
  maxmemory_policy: 'noeviction',
};

test.each([
  [{ redis_version: '5.0.14' }, false, 'Upgrade'],
  [{ appendfsync: 'everysec' }, true, 'appendfsync always'],
  [{ appendfsync: undefined }, true, 'appendfsync always'],
  [{ aof_last_write_status: 'err' }, false, 'disk'],
  [{ role: 'slave' }, false, 'primary'],
  [{ used_memory: '95', maxmemory: '100' }, true, 'maxmemory'],
])('a Redis with %j gets one piece of advice', (facts, isOk, advice) => {
  const findings = judgeRedis({ ...SOUND, ...facts }).filter(({ fix }) => fix);
  expect(findings).toMatchObject([{ isOk, fix: expect.stringContaining(advice) }]);
});
