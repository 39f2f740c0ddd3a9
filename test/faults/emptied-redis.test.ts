import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { examine } from '../../src/ops/doctor/examine.ts';
import { backUpNow } from '../../src/platform/backup/folder.ts';
import { restore } from '../../src/platform/backup/restore.ts';
import type { Game } from '../../src/platform/game.ts';
import { silentLog } from '../../src/platform/log.ts';
import { openApp } from '../../src/platform/open-app.ts';
import { REDIS_TUNING } from '../../src/platform/setup/redis-server.ts';
import { openBackend } from '../../src/runtime/backend.ts';
import { balances, bank, deposit, post } from '../runtime/bank.ts';
import { testConfig } from '../support/app.ts';
import { startRedis, type TestRedis } from '../support/redis.ts';
import { scratchDir } from '../support/scratch.ts';

const LOSS = /has lost the data of/;
const games = [{ definition: bank }] as unknown as Game[];
let redis: TestRedis;
let dataDir: string;

beforeAll(async () => {
  redis = await startRedis(REDIS_TUNING);
});
beforeEach(async () => {
  dataDir = scratchDir();
  await redis.flush();
});
afterAll(() => redis.stop());

const configOf = () => testConfig({ REDIS_URL: redis.url, TROUPE_DATA: dataDir, BACKUP_KEEP: 1 });
const worldKeys = async () =>
  ((await redis.call('KEYS', 'troupe:*')) as string[]).filter((key) => /^troupe:(\{|worlds)/.test(key));

/** One process on the data folder. */
async function open(options = {}) {
  const app = await openApp(games, configOf(), { log: silentLog, ...options });
  onTestFinished(() => app.close());
  return { app, world: (id: string) => app.runtime.world(bank, id) };
}

async function playAndBackUp() {
  const { app, world } = await open();
  await deposit(world('old'), 'ann', 5);
  const backup = await backUpNow(app, 'scheduled');
  await deposit(world('young'), 'bob', 1);
  await app.close();
  return backup;
}

test('no process writes anything back, whichever world it is asked about', async () => {
  const [busy, idle] = await Promise.all([open(), open()]);
  await post(busy.world('w'), 'ann', { type: 'sendStatement' });

  await busy.world('w').outbox.deliver('ann', () => redis.flush().then(() => {}));
  for (const world of [idle.world('new'), idle.world('w'), busy.world('w')])
    await expect(deposit(world, 'ann', 1)).rejects.toThrow(LOSS);
  await expect(balances(busy.world('w'))).rejects.toThrow(LOSS);

  expect(await worldKeys()).toEqual([]);
  expect((await busy.app.lost).message).toMatch(LOSS);
  expect((await idle.app.health.report()).parts.redis).toEqual({
    isOk: false,
    detail: expect.stringMatching(LOSS),
  });
});

test('no backup is made of it, and none is rotated away', async () => {
  await playAndBackUp();
  const { app } = await open();
  const before = readdirSync(join(dataDir, 'backups'));
  await redis.flush();

  await expect(backUpNow(app, 'scheduled')).rejects.toThrow(LOSS);
  expect(readdirSync(join(dataDir, 'backups'))).toEqual(before);
});

test('a start and doctor both name the backup, and restoring it is all that is needed', async () => {
  const backup = await playAndBackUp();
  await redis.flush();

  await expect(open()).rejects.toThrow(`troupe restore ${backup}`);
  const findings = [];
  for await (const section of examine({ games, readConfig: configOf, readTrialConfig: configOf }))
    findings.push(...section.findings);
  expect(findings).toContainEqual({
    isOk: false,
    detail: expect.stringContaining('lost the data of old, young.'),
    fix: expect.stringContaining(backup),
  });

  await restore((await open({ isForRestore: true })).app, backup);
  const { world } = await open();
  expect(await balances(world('old'))).toEqual({ ann: 5 });
  // The backup was too old to have this one.
  await deposit(world('young'), 'cal', 2);
  expect(await balances(world('young'))).toEqual({ cal: 2 });
});

test('deleting the folder that the message names starts afresh', async () => {
  await playAndBackUp();
  await redis.flush();
  const { message } = await open().catch((error) => error);
  rmSync(/delete the folder (.*)/.exec(message)![1]!, { recursive: true });

  const { world } = await open();
  await deposit(world('old'), 'cal', 2);
  expect(await balances(world('old'))).toEqual({ cal: 2 });
});

test('data from a release that kept no note of it opens, and is guarded from then on', async () => {
  const earlier = await openBackend({ redisUrl: redis.url, log: silentLog, definitions: [bank] });
  await deposit(earlier.runtime.world(bank, 'w'), 'ann', 5);
  await earlier.close();

  await (await open()).app.close();
  await redis.flush();
  await expect(open()).rejects.toThrow(LOSS);
});

test('the loss of one world, as with one node of a cluster, is found too', async () => {
  const backup = await playAndBackUp();
  await redis.call('DEL', ...(await worldKeys()).filter((key) => key.includes('{old}')));
  await expect(open()).rejects.toThrow(/lost the data of old\..*--world old --replace/s);

  await restore((await open({ isForRestore: true })).app, backup, { world: 'old', replace: true });
  const { world } = await open();
  expect([await balances(world('old')), await balances(world('young'))]).toEqual([{ ann: 5 }, { bob: 1 }]);
});

test('a Redis that never held a world is no loss, and neither is a first commit that never came', async () => {
  const { app } = await open();
  await app.store.register('w', bank.name);
  await app.close();

  await open();
  expect(existsSync(join(dataDir, 'known-worlds'))).toBe(false);
});

test('with no folder to write to, a process still runs, and remembers for itself', async () => {
  writeFileSync(join(dataDir, 'known-worlds'), '');
  const { world } = await open();
  await deposit(world('w'), 'ann', 1);
  await redis.flush();
  await expect(deposit(world('w'), 'ann', 1)).rejects.toThrow(LOSS);
});
