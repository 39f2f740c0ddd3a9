import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { silentLog } from '../../../src/platform/log.ts';
import { lockFolder } from '../../../src/platform/setup/folder-lock.ts';
import { requireProgram } from '../../../src/platform/setup/install.ts';
import { isListening } from '../../../src/platform/setup/ports.ts';
import { keepPrivateRedis } from '../../../src/platform/setup/private-redis.ts';
import { REDIS } from '../../../src/platform/setup/programs.ts';
import { socketPath, startRedis } from '../../../src/platform/setup/redis-server.ts';
import { scratchDir } from '../../support/scratch.ts';

async function keep(dataDir: string, log = silentLog) {
  const kept = await keepPrivateRedis(dataDir, log);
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

/** The file that the server appends to, in any version's layout. */
function logIn(dataDir: string) {
  const names = readdirSync(join(dataDir, 'redis'), { recursive: true, encoding: 'utf8' });
  return join(
    dataDir,
    'redis',
    names.find((name) => /^appendonly(dir.*incr)?\.aof$/.test(name))!,
  );
}

describe('whatever is deleted while it runs', () => {
  test.each([
    ['its socket', /sock/],
    ['its log', /^redis\/appendonly/],
    ['all in its folder', /^redis\//],
    ['its folder', /^redis$/],
  ])('nothing acknowledged is lost with %s, though a second process comes at once', async (_, pattern) => {
    const dataDir = scratchDir();
    const first = await keep(dataDir);
    await first.client.rpush('heroes', 'Vega');
    for (const name of readdirSync(dataDir, { recursive: true, encoding: 'utf8' }))
      if (pattern.test(name)) rmSync(join(dataDir, name), { recursive: true, force: true });
    await first.client.rpush('heroes', 'Altair');

    const second = await keep(dataDir);
    await second.client.rpush('heroes', 'Deneb');
    expect(await first.client.rpush('heroes', 'Rigel')).toBe(4);
    await Promise.all([first.stop(), second.stop()]);

    const heroes = await (await keep(dataDir)).client.lrange('heroes', 0, -1);
    expect(heroes).toEqual(['Vega', 'Altair', 'Deneb', 'Rigel']);
  });

  test('a server that nobody keeps or can reach has the folder locked until it dies', async () => {
    const dataDir = scratchDir();
    const dir = join(dataDir, 'redis');
    mkdirSync(dir);
    const socket = await socketPath(dir);
    await startRedis({ program: await requireProgram(REDIS), dataDir, dir, socket }, silentLog);
    const pid = pidIn(dataDir);
    rmSync(dir, { recursive: true });

    const lock = await lockFolder(dataDir, 0);
    process.kill(pid, 'SIGKILL');
    expect(lock).toBeUndefined();
    expect(await (await keep(dataDir)).client.ping()).toBe('PONG');
  });
});

describe('a damaged log', () => {
  async function damage(change: (log: string) => string) {
    const dataDir = scratchDir();
    const { client, stop } = await keep(dataDir);
    for (const hero of ['Vega', 'Altair']) await client.multi().rpush('heroes', hero).incr('count').exec();
    await client.rpush('heroes', 'Deneb');
    await stop();
    const file = logIn(dataDir);
    const damaged = change(readFileSync(file, 'latin1'));
    writeFileSync(file, damaged, 'latin1');
    return { dataDir, file, damaged };
  }
  const UNFINISHED = '*1\r\n$5\r\nMULTI\r\n*2\r\n$3\r\nDEL\r\n$6\r\nheroes\r\n*2\r\n$4\r\nINCR\r\n$5\r\nco';

  test.each([
    ['zeros', '\0'.repeat(4096)],
    ["another file's bytes", '\xff\xd8 not a command\n*\n'],
    ['half a commit', UNFINISHED],
    ['half a commit and zeros', UNFINISHED + '\0'.repeat(4096)],
  ])('that ends in %s is copied, repaired and started', async (_, tail) => {
    const { dataDir, damaged } = await damage((log) => log + tail);
    const warn = vi.fn();

    const { client } = await keep(dataDir, { ...silentLog, warn } as never);
    expect(await client.lrange('heroes', 0, -1)).toEqual(['Vega', 'Altair', 'Deneb']);
    const [, bytes, copy] = /in (\d+) damaged bytes.* kept in (.*)/.exec(warn.mock.calls[0]![0])!;
    expect(Number(bytes)).toBe(tail.length);
    expect(readFileSync(copy!, 'latin1')).toBe(damaged);
  });

  test.each([
    ['zeros in an early commit', (log: string) => log.replace('$4\r\nVega\r\n', '\0'.repeat(10))],
    ['a length that runs past its end', (log: string) => log.replace('$4\r\nVega', '$4000\r\nVega')],
    ['one write after the damage', (log: string) => log.replace(/(.*)EXEC\r\n/is, '$1\0\0\0\0\0\0')],
    ['no command at all', () => 'not a command\r\n'],
  ])('with %s is left as it is, with instructions', async (_, change) => {
    const { dataDir, file, damaged } = await damage(change);

    await expect(keep(dataDir)).rejects.toThrow(/private Redis did not start.*troupe restore.*-check-aof/s);
    expect(readFileSync(file, 'latin1')).toBe(damaged);
  });
});
