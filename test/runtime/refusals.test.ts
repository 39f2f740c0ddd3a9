import { Redis } from 'ioredis';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { silentLog } from '../../src/platform/log.ts';
import { openBackend, type BackendOptions } from '../../src/runtime/backend.ts';
import { mistypedKeys } from '../../src/runtime/redis/key-types.ts';
import { missingRights } from '../../src/runtime/redis/rights.ts';
import { COMMIT_LOG_LENGTH } from '../../src/runtime/store/store.ts';
import { grant, startRedis, urlAsUser } from '../support/redis.ts';
import { balances, bank, deposit, post } from './bank.ts';

const server = await startRedis();
const admin = new Redis(server.url).on('error', () => {});
const NOTHING_STORED = 'No part of the last change to w was stored.';
const BEFORE = { ann: 5, cal: 1, dee: 1 };
const AFTER = { ann: 3, bob: 2 };

beforeEach(async () => {
  await admin.flushall();
  await grant(server);
});

afterAll(async () => {
  admin.disconnect();
  await server.stop();
});

async function open(options: Partial<BackendOptions> = { giveUpAfterMs: 30_000 }) {
  const backend = await openBackend({
    redisUrl: urlAsUser(server),
    log: silentLog,
    definitions: [bank],
    ...options,
  });
  onTestFinished(() => backend.close());
  return { backend, world: backend.runtime.world(bank, 'w') };
}

/** A world whose commit log is full, and one commit for it that has every kind of write. */
async function prepare(options?: Partial<BackendOptions>) {
  const { backend, world } = await open(options);
  await Promise.all(Object.entries(BEFORE).map(([id, amount]) => deposit(world, id, amount)));
  await admin.lpush('troupe:{w}:commit-order', ...Array.from({ length: COMMIT_LOG_LENGTH }, () => 'old'));
  await backend.queues.idle();
  const commit = () =>
    Promise.all([
      post(world, 'ann', { type: 'pay', to: 'bob', amount: 2 }, 'payment'),
      post(world, 'ann', { type: 'sendStatement' }),
      ...Array.from({ length: 4 }, () => deposit(world, 'ann', 0)),
      post(world, 'cal', { type: 'close' }),
      post(world, 'dee', { type: 'erase' }),
    ]);
  return { backend, world, commit };
}

async function everythingStored() {
  const keys = (await admin.keys('troupe:*')).sort();
  return Promise.all(keys.map(async (key) => [key, (await admin.dumpBuffer(key)).toString('base64')]));
}

async function expectRefusedWhole(commit: () => Promise<unknown>, reason: string) {
  const before = await everythingStored();
  const { message } = await commit().then(
    () => ({ message: 'It was acknowledged.' }),
    (error) => error,
  );
  expect(message).toMatch(new RegExp(`^Redis refused: .*${reason}.*${NOTHING_STORED}$`));
  expect(await everythingStored()).toEqual(before);
}

test('whichever command of a commit the user may not run, none of it is stored, and it can be repeated', async () => {
  const reference = await prepare();
  reference.backend.runtime.events.removeAllListeners('commit');
  await admin.config('RESETSTAT');
  await reference.commit();
  const used = [...(await admin.info('commandstats')).matchAll(/^cmdstat_(\w+):/gm)]
    .map(([, name]) => name!)
    .filter((name) => name !== 'config');
  expect(used).toEqual(expect.arrayContaining(['lpush', 'ltrim', 'rpop', 'zrem', 'del', 'pexpire', 'set']));

  await admin.flushall();
  const { world, commit } = await prepare();
  for (const command of used) {
    await grant(server, `-${command}`);
    await expectRefusedWhole(commit, '');
    await grant(server);
    expect(await balances(world), command).toEqual(BEFORE);
  }
  await commit();
  expect(await balances((await open()).world)).toEqual(AFTER);
});

test('so it is with rights to only some of the keys', async () => {
  const { commit } = await prepare();
  await grant(server, 'resetkeys', '~troupe:worlds', '~troupe:{w}:[^l]*');
  await expectRefusedWhole(commit, '');
});

test.each([
  'records',
  'deadlines',
  'commits',
  'commit-order',
  'event-ids',
  'outbox',
  'setbacks',
  'list:trace',
  'list:ended',
  'list:account/bob/history',
  'list:account/ann/logs/deposits',
])('so it is when %s is a key of another type, which can be found', async (name) => {
  const { commit } = await prepare();
  const key = `troupe:{w}:${name}`;
  expect(await mistypedKeys(admin, 'troupe')).toEqual([]);
  await admin.set(key, 'something else');
  await expectRefusedWhole(commit, 'WRONGTYPE');
  expect(await mistypedKeys(admin, 'troupe')).toMatchObject([{ key, found: 'string' }]);
});

test('so it is when Redis is full', async () => {
  const { commit } = await prepare();
  await admin.config('SET', 'maxmemory', 1);
  await expectRefusedWhole(commit, 'OOM').finally(() => admin.config('SET', 'maxmemory', 0));
});

test('a world whose first commit is refused is not listed', async () => {
  const { world } = await open();
  await grant(server, '-@list');
  await expectRefusedWhole(() => deposit(world, 'ann', 1), 'NOPERM');
});

test('as memory runs out, exactly what was acknowledged is stored', async () => {
  const { world } = await open();
  await deposit(world, 'ann', 1);
  const used = Number(/used_memory:(\d+)/.exec(await admin.info('memory'))![1]);
  await admin.config('SET', 'maxmemory', used + 2_000_000);
  onTestFinished(() => admin.config('SET', 'maxmemory', 0).then(() => {}));

  let acknowledged = 0;
  const fill = async () => {
    for (let first = 0; first < 20_000; first += 200) {
      const outcomes = await Promise.allSettled(
        Array.from({ length: 200 }, (_, index) => deposit(world, `n${first + index}`, 1)),
      );
      acknowledged += outcomes.filter(({ status }) => status === 'fulfilled').length;
      const refused = outcomes.find((outcome) => outcome.status === 'rejected');
      if (refused) throw refused.reason;
    }
  };
  await expect(fill()).rejects.toThrow(/OOM/);
  expect(acknowledged).toBeGreaterThan(0);
  expect(await admin.hlen('troupe:{w}:records')).toBe(acknowledged + 1);
  expect(await admin.keys('troupe:{w}:list:account/*/history')).toHaveLength(acknowledged + 1);
});

test('a server tells nobody, and commits once when the right is given', async () => {
  const { backend, world, commit } = await prepare({});
  await grant(server, '-@list');
  const before = await everythingStored();
  let refusals = 0;
  let isTold = false;
  backend.runtime.events.on('outage', () => refusals++);
  const waiting = commit().then(() => (isTold = true));
  await expect.poll(() => refusals, { timeout: 20_000 }).toBeGreaterThan(1);
  expect([isTold, await everythingStored()]).toEqual([false, before]);
  expect(world.queue.trouble.wait?.reason).toContain('may not run LPUSH');

  await grant(server);
  await waiting;
  expect(await balances((await open()).world)).toEqual(AFTER);
});

test('a user learns which rights it lacks', async () => {
  const { backend } = await open();
  expect(await missingRights(backend.redis, 'troupe')).toEqual([]);
  await grant(server, '-@stream');
  expect(await missingRights(backend.redis, 'troupe')).toContain(
    "Troupe's user may not run XTRIM, XADD on troupe-jobs:*",
  );
  await grant(server, 'resetkeys', '~troupe:*');
  expect(await missingRights(backend.redis, 'troupe')).toEqual([
    expect.stringContaining('scripts on troupe-jobs:*'),
  ]);
});

test('a command that gets no answer says that it cannot tell', async () => {
  const { commit } = await prepare({ giveUpAfterMs: 100 });
  await server.kill();
  await expect(commit()).rejects.toThrow(/^Gave up waiting for Redis.*stored whole or not at all/);
  await server.restart();
});
