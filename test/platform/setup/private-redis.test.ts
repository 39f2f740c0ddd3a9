import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { silentLog } from '../../../src/platform/log.ts';
import { isListening } from '../../../src/platform/setup/ports.ts';
import { keepPrivateRedis } from '../../../src/platform/setup/private-redis.ts';
import { scratchDir } from '../../support/scratch.ts';

async function keep(dataDir: string) {
  const kept = await keepPrivateRedis(dataDir, silentLog);
  const path = kept.url.replace('unix://', '');
  const client = new Redis({ path }).on('error', () => {});
  onTestFinished(async () => {
    client.disconnect();
    await kept.stop();
  });
  return { client, path, stop: () => kept.stop() };
}

const pidIn = (dataDir: string) => Number(readFileSync(join(dataDir, 'redis/redis.pid'), 'utf8'));

test('it is durable, never evicts, and is closed to the network and to other users', async () => {
  const dataDir = scratchDir();
  const { client, path } = await keep(dataDir);
  const setting = async (name: string) => ((await client.config('GET', name)) as string[])[1];

  const names = ['appendonly', 'appendfsync', 'maxmemory-policy', 'hz', 'port'];
  expect(await Promise.all(names.map(setting))).toEqual(['yes', 'always', 'noeviction', '100', '0']);
  expect([path, join(dataDir, 'redis')].map((file) => statSync(file).mode & 0o777)).toEqual([0o700, 0o700]);
});

test('it works under a path too long and too odd for a socket address', async () => {
  const dataDir = join(scratchDir(), 'мої ігри #1 100%'.repeat(6));
  const first = await keep(dataDir);
  await first.client.set('hero', 'Vega');
  await first.stop();

  expect(await (await keep(dataDir)).client.get('hero')).toBe('Vega');
});

test('those who start together share one server, and the last one out stops it', async () => {
  const dataDir = scratchDir();
  const keepers = await Promise.all([keep(dataDir), keep(dataDir), keep(dataDir)]);
  await Promise.all(keepers.map(({ client }) => client.incr('arrivals')));

  await Promise.all([keepers[0].stop(), keepers[1].stop()]);
  expect(await keepers[2].client.get('arrivals')).toBe('3');
  await keepers[2].stop();
  expect(await isListening({ path: keepers[2].path })).toBe(false);
});

test('after kill -9 it comes back by itself, with all that it had acknowledged', async () => {
  const dataDir = scratchDir();
  const [{ client }] = await Promise.all([keep(dataDir), keep(dataDir)]);
  await client.set('hero', 'Vega');
  const killed = pidIn(dataDir);
  process.kill(killed, 'SIGKILL');

  await expect.poll(() => pidIn(dataDir), { timeout: 20_000 }).not.toBeOneOf([killed, 0]);
  expect(await client.get('hero')).toBe('Vega');
});

test('a damaged data file is reported in the words of Redis, and left as it is', async () => {
  const dataDir = scratchDir();
  await (await keep(dataDir)).stop();
  const file = join(dataDir, 'redis/appendonlydir/appendonly.aof.1.incr.aof');
  writeFileSync(file, 'not a command\r\n');

  await expect(keep(dataDir)).rejects.toThrow(/private Redis did not start.*-check-aof/);
  expect(readFileSync(file, 'utf8')).toBe('not a command\r\n');
});
