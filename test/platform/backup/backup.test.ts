import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { GUILD } from '../../../machines/civ/guild/types.ts';
import { playerAt, REALM } from '../../../machines/idlerpg/protocol.ts';
import { Shelf } from '../../../src/games/civ/saves/shelf.ts';
import { backUp } from '../../../src/platform/backup/back-up.ts';
import { backUpNow } from '../../../src/platform/backup/folder.ts';
import { restore } from '../../../src/platform/backup/restore.ts';
import { startBackups } from '../../../src/platform/backup/schedule.ts';
import { holdWorld } from '../../../workers/holder.ts';
import { startJobs } from '../../../workers/jobs.ts';
import { admin, vega } from '../../machines/civ/cast.ts';
import { crowdOf, importOf } from '../../machines/idlerpg/realm.ts';
import { runTroupe, scratchDir } from '../../support/troupe.ts';
import { dump, envOf, useApps } from './apps.ts';
import { found, GUILD_ID, worldsOf } from './community.ts';

const sameDay =
  (nowMs = Date.UTC(2030, 0, 9)) =>
  () =>
    nowMs++;
const patiently = { timeout: 30_000 };
const open = useApps();
let file: string;

beforeEach(() => {
  file = join(scratchDir(), 'backup.jsonl.gz');
});

test('a restore gives back every snapshot, timer, history, delivery and save', async () => {
  const [source, target] = await Promise.all([open(1), open(2)]);
  await found(source);
  expect((await runTroupe(['backup', file], { env: envOf(source) })).stdout).toMatch(
    /2 worlds, \d+ actors and 1 save/,
  );
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await runTroupe(['restore', file], { env: envOf(target) })).toMatchObject({ code: 0 });
  expect(await dump(target)).toEqual(await dump(source));
});

test('a backup made during play is one moment of the game', async () => {
  const [source, target] = await Promise.all([open(1), open(2)]);
  const { toRealm, realm } = worldsOf(source);
  for (let wave = 0; wave < 5; wave++) {
    const crowd = Object.entries(crowdOf(500, () => ({ level: 0 }))).map(([name, traits]) => [
      `${wave}${name}`,
      traits,
    ]);
    await toRealm(REALM, importOf(Object.fromEntries(crowd)));
  }
  // Each commit charges the same to twenty players, whom the scan meets at different times.
  const talkers = Array.from({ length: 20 }, (_, index) => 1 + index * 100);
  const talk = () => Promise.all(talkers.map((id) => toRealm(playerAt(id), { type: 'spoke', length: 1 })));
  let isCopying = true;
  const copying = backUp(source, file).finally(() => (isCopying = false));
  while (isCopying) await talk();
  await copying;

  await restore(target, file);
  const charged = await worldsOf(target).realm.read(({ view }) =>
    talkers.map((id) => view.character(id)!.penalties.message),
  );
  expect(charged[0]).toBeGreaterThan(1);
  expect(new Set(charged).size).toBe(1);
  expect(await target.store.meta('main')).toMatchObject({ census: await realm.census() });
});

describe('a restore refuses, and writes nothing', () => {
  const rewritten = (change: (text: string) => string) => (bytes: Buffer) =>
    gzipSync(change(gunzipSync(bytes).toString()));

  test.each([
    ['half a file', (bytes: Buffer) => bytes.subarray(0, bytes.length / 2), 'is cut short'],
    ['a file without its end', rewritten((text) => text.replace('{"type":"end"}\n', '')), 'is cut short'],
    [
      'a flipped byte',
      (bytes: Buffer) => bytes.map((byte, at) => (at === bytes.length - 6 ? ~byte : byte)),
      'is damaged',
    ],
    ['another kind of file', () => Buffer.from('name,level\n'), 'is not a Troupe backup'],
    ['a later format', rewritten((text) => text.replace('"version":1', '"version":9')), 'is at version 9'],
    [
      'later snapshots',
      rewritten((text) => text.replace(/"player":\d,/, '"player":99,')),
      'player data of main',
    ],
  ])('%s', async (_, damage, message) => {
    const [source, target] = await Promise.all([open(1), open(2)]);
    await found(source);
    await backUp(source, file);
    writeFileSync(file, damage(readFileSync(file)));
    await expect(restore(target, file)).rejects.toThrow(message);
    expect(await target.redis.keys('troupe*')).toEqual([]);
  });

  test('a Redis that is in use', async () => {
    const app = await open(1);
    await found(app);
    await backUp(app, file);
    const before = await dump(app);
    await expect(restore(app, file)).rejects.toThrow('already holds');
    expect(await dump(app)).toEqual(before);
  });
});

test('a restore that was cut short keeps the games out until it is run again', async () => {
  const [source, target] = await Promise.all([open(1), open(2)]);
  await found(source);
  await backUp(source, file);
  vi.spyOn(target.store, 'commit').mockRejectedValueOnce(new Error('Connection is closed.'));
  await expect(restore(target, file)).rejects.toThrow('closed');
  await expect(open(2)).rejects.toThrow('has not finished');
  const env = { REDIS_URL: target.config.redisUrl, TROUPE_DATA: target.config.dataDir };
  expect(await runTroupe(['restore', file], { env })).toMatchObject({ code: 0 });
  expect(await dump(await open(2, env))).toEqual(await dump(source));
});

test('a backup into a folder that is not there says so', async () => {
  await expect(backUp(await open(1), join(file, 'nowhere', 'x.gz'))).rejects.toThrow(
    /was not written: ENOENT/,
  );
});

test('the schedule keeps the newest few, and leaves requested backups alone', async () => {
  const app = await open(1, { BACKUP_EVERY_HOURS: 0.00001, BACKUP_KEEP: 2 }, sameDay());
  await found(app);
  const requested = await backUpNow(app);
  const made = vi.spyOn(app.log, 'info');
  const schedule = startBackups(app);
  await expect.poll(() => made.mock.calls.length, patiently).toBeGreaterThan(3);
  await schedule.stop();
  const kept = () => readdirSync(app.config.backups.dir).map((name) => name.replace(/.*Z-/, ''));
  await expect
    .poll(kept, patiently)
    .toEqual(['requested.jsonl.gz', 'scheduled.jsonl.gz', 'scheduled.jsonl.gz']);
  expect(statSync(requested).isFile()).toBe(true);
});

test('an upgrade backs up the data as it was, once, before it writes', async () => {
  const app = await open(1);
  await found(app);
  for (const world of ['main', GUILD_ID]) {
    const key = `troupe:{${world}}:meta`;
    await app.redis.hset(
      key,
      'versions',
      (await app.redis.hget(key, 'versions'))!.replace('"layout":1', '"layout":0'),
    );
  }
  const upgraded = await open(1);
  await worldsOf(upgraded).toLeague(GUILD, { type: 'startSeason', by: admin });
  await expect.poll(() => app.store.meta('main'), patiently).toMatchObject({ versions: { layout: 1 } });

  const { dir } = upgraded.config.backups;
  expect(readdirSync(dir)).toEqual([expect.stringContaining('before-upgrade')]);
  const earlier = await open(2);
  await restore(earlier, join(dir, readdirSync(dir)[0]!));
  expect(await worldsOf(earlier).league.read(({ view }) => view.season)).toBe(1);
});

/** These files are never made again: each is what a release really wrote. A new format adds one. */
test.each(readdirSync(new URL('releases', import.meta.url)))(
  'the backup of %s opens and plays on',
  async (name) => {
    const app = await open(1, {}, () => Date.now() + 100 * 365 * 86_400_000);
    await restore(app, new URL(`releases/${name}`, import.meta.url).pathname);
    const { realm, league, toLeague } = worldsOf(app);
    const ann = () => realm.read(({ view, nowMs }) => view.profile(view.byName('Ann')!.id, nowMs));
    expect(await ann()).toMatchObject({ level: 10, itemSum: 40, online: true, penalties: { message: 37 } });
    expect(await realm.log(playerAt(1), 'ledger')).toMatchObject([{ cause: 'message', seconds: 37 }]);
    expect(await realm.read(({ view, nowMs }) => view.ground(nowMs))).toMatchObject([{ item: { level: 9 } }]);
    const { saves } = (await league.read(({ view }) => view.gameByNumber(2)))!;
    expect(await new Shelf(app.config.dataDir, GUILD_ID).fetch(saves[0]!.id)).toBeDefined();

    const jobs = startJobs(app);
    const holder = holdWorld(app, realm.definition, 'main', async (lease) => {
      await lease.setRate(500);
      return { stop: async () => {} };
    });
    onTestFinished(() => Promise.all([jobs.stop(), holder.stop()]).then(() => {}));
    await expect.poll(async () => (await ann())!.level, patiently).toBeGreaterThan(10);
    await expect.poll(() => league.read(({ view }) => view.gatherings()), patiently).toEqual([]);
    await toLeague('game/played', {
      type: 'finish',
      by: vega,
      winnerId: vega.id,
      victory: 'science',
      turns: 99,
    });
    const standings = await league.read(({ view }) => view.standings('all'));
    expect(standings.map(({ rating }) => rating)).toEqual([1018, 1016, 965]);
  },
);
