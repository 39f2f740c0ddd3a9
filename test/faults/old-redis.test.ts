/** No old Redis can be installed beside the usual one, so a real one poses as old, and its own manual is the judge. */
import { Redis } from 'ioredis';
import { expect, onTestFinished, test, vi } from 'vitest';
import { silentLog } from '../../src/platform/log.ts';
import { openBackend } from '../../src/runtime/backend.ts';
import { isAtLeast } from '../../src/runtime/redis/version.ts';
import { holdWorld } from '../../workers/holder.ts';
import { startJobs } from '../../workers/jobs.ts';
import { bank, deposit, post, vault } from '../runtime/bank.ts';
import { openTestApp } from '../support/app.ts';
import { startRedis } from '../support/redis.ts';
import { startProxy } from './proxy.ts';

async function startPosingAs(version: string) {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  // The reply has to keep its length.
  const pose = (reply: string) =>
    reply.replace(/(?<=\nredis_version:)\S+/, (real) => `${version}.`.padEnd(real.length, '9'));
  return { redis, url: (await startProxy(redis.port, pose)).url };
}

/** COMMAND DOCS answers with names and values in turn. */
const fieldsOf = (flat: any[] = []) =>
  Object.fromEntries(flat.flatMap((name, at) => (at % 2 ? [] : [[name, flat[at + 1]]])));

/** The words of a command, its name among them, that came after Redis 6.0. */
function newWordsOf(docs: any[], word: string, isInNew = false): string[] {
  const { since = '0', token = word, arguments: parts = [] } = fieldsOf(docs);
  const isNew = isInNew || isAtLeast(since, '6.1');
  return [...(isNew && token ? [token] : []), ...parts.flatMap((part: any[]) => newWordsOf(part, '', isNew))];
}

test('a Redis older than 6.0 is refused by name', async () => {
  const { url } = await startPosingAs('5.0');
  await expect(openTestApp({ REDIS_URL: url })).rejects.toThrow(/Redis 5\.0\.9+ is too old.*6\.0 or later/);
});

test('commits, timers, leases and deliveries need nothing newer than Redis 6.0', async () => {
  const { redis, url } = await startPosingAs('6.0');
  const watcher = new Redis(redis.url, { protocol: 2 });
  const monitor = await watcher.monitor();
  const sent: string[][] = [];
  monitor.on('monitor', (_, words: string[]) => sent.push(words.map((word) => word.toUpperCase())));

  const backend = await openBackend({ redisUrl: url, log: silentLog, definitions: [bank, vault] });
  const courier = vi.fn(async () => {});
  const jobs = startJobs(backend, { couriers: new Map([[bank.name, courier]]) });
  const duty = vi.fn(async () => ({ stop: async () => {} }));
  const holding = holdWorld(backend, vault, 'held', duty);
  const world = backend.runtime.world(bank, 'w');
  await deposit(world, 'ann', 1, 'once');
  await post(world, 'ann', { type: 'sendStatement' });
  await world.timekeeper.fireDue();
  await vi.waitUntil(() => courier.mock.calls.length > 0 && duty.mock.calls.length > 0, 30_000);
  await Promise.all([jobs.stop(), holding.stop()]);
  await backend.close();
  monitor.disconnect();

  const manual = fieldsOf((await watcher.call('COMMAND', 'DOCS')) as any[]);
  watcher.disconnect();
  const tooNew = sent.flatMap((words) =>
    newWordsOf(manual[words[0]!.toLowerCase()], words[0]!)
      .filter((word) => words.includes(word))
      .map((word) => `${words[0]} ${word}`),
  );
  expect(sent.map(([name]) => name)).toContain('BZPOPMIN');
  expect(new Set(tooNew)).toEqual(new Set());
});
