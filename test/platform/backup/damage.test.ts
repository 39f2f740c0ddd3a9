import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { playerAt } from '../../../machines/idlerpg/protocol.ts';
import { games } from '../../../src/games/index.ts';
import { dataSections } from '../../../src/ops/doctor/data.ts';
import { checkRecords } from '../../../src/ops/doctor/records.ts';
import { backUp } from '../../../src/platform/backup/back-up.ts';
import { checkBackup } from '../../../src/platform/backup/check.ts';
import { setAside, takeFromBackup } from '../../../src/platform/backup/repair.ts';
import { restore } from '../../../src/platform/backup/restore.ts';
import { markRunning } from '../../../src/platform/running.ts';
import { BACKUP as GOLDEN } from '../../golden/files.ts';
import { orion, record, trio } from '../../machines/civ/cast.ts';
import { identityOf } from '../../machines/idlerpg/realm.ts';
import { runTroupe, scratchDir } from '../../support/troupe.ts';
import { dump, envOf, useApps } from './apps.ts';
import { found, GUILD_ID, worldsOf } from './community.ts';

/** A parser's message quotes the text around the place where it fails. */
const BROKEN = '{"v":1,"context":{"secret":hunter2hash}}';
const open = useApps();

async function backedUp() {
  const app = await open(1);
  await found(app);
  const file = join(scratchDir(), 'good.jsonl.gz');
  await backUp(app, file);
  const spoil = (key: string, text = BROKEN, world = 'main') =>
    app.redis.hset(`troupe:{${world}}:records`, key, text);
  const problems = async () =>
    (await checkRecords(app)).filter(({ isOk }) => !isOk).map(({ detail }) => detail);
  return { app, file, spoil, problems };
}

const nameOf = (app, id) => worldsOf(app).realm.read(({ view }) => view.character(id)?.name);

test('a record of invalid JSON is named, spares the good backup, and is taken from it', async () => {
  const { app, file, spoil } = await backedUp();
  const [good, before] = [readFileSync(file), await dump(app)];
  await spoil('player/3');
  const target = await open(2);
  const damagedFile = file.replace('good', 'good-damaged');

  const [doctor, backup] = await Promise.all([
    runTroupe(['doctor'], { env: envOf(app) }),
    runTroupe(['backup', file], { env: envOf(app) }),
  ]);
  expect(doctor.code).toBe(1);
  expect(doctor.stdout).toMatch(
    /FAIL +player\/3 in main is damaged: it is not JSON.\n.*troupe repair main player\/3/,
  );
  expect(backup).toMatchObject({ code: 1, stderr: expect.stringContaining(damagedFile) });
  expect(readFileSync(file)).toEqual(good);

  const restored = await runTroupe(['restore', damagedFile], { env: envOf(target) });
  expect(restored).toMatchObject({ code: 1, stderr: expect.stringContaining('player/3 in main') });
  expect(await dump(target, GUILD_ID)).toEqual(await dump(app, GUILD_ID));
  expect(JSON.stringify([doctor, backup, restored])).not.toContain('hunter2');

  await expect(takeFromBackup(target, 'main', 'player/3', damagedFile)).rejects.toThrow('damaged in');
  const repair = await runTroupe(['repair', 'main', 'player/3', '--from', file], { env: envOf(target) });
  expect(repair.code).toBe(0);
  expect(await dump(target)).toEqual(before);
});

describe('in a realm that has played on', () => {
  const endSeason = async (app, number) => {
    const { realm, toRealm } = worldsOf(app);
    await toRealm(`season/${number}`, { type: 'end', backup: 'before' });
    await realm.timekeeper.finishBroadcasts();
  };
  const annIn = (app) => worldsOf(app).realm.read(({ view, nowMs }) => view.profile(1, nowMs));

  test('a character from a backup is logged out, so its nick is no way in', async () => {
    const { app, file, spoil } = await backedUp();
    await spoil('player/1');
    await takeFromBackup(app, 'main', 'player/1', file);
    expect(await annIn(app)).toMatchObject({ presence: 'away', places: [], level: 10, secondsToLevel: 137 });

    const { toRealm } = worldsOf(app);
    await toRealm('player/1', { type: 'joined', identity: identityOf('Ann', { host: 'elsewhere' }) });
    expect((await annIn(app)).presence).toBe('away');
    await toRealm('player/1', { type: 'joined', identity: identityOf('Ann') });
    expect((await annIn(app)).presence).toBe('online');
  });

  test('it starts afresh if a season has ended since', async () => {
    const { app, file, spoil } = await backedUp();
    await endSeason(app, 1);
    await spoil('player/1');
    await takeFromBackup(app, 'main', 'player/1', file);
    expect(await annIn(app)).toMatchObject({ level: 0, itemSum: 0, secondsToLevel: 600 });
  });

  test('it is refused if its name has been taken', async () => {
    const { app, file, spoil } = await backedUp();
    const { toRealm } = worldsOf(app);
    await toRealm('player/1', { type: 'amend', changes: { name: 'Anna' } });
    await toRealm('player/2', { type: 'amend', changes: { name: 'Ann' } });
    await spoil('player/1');
    await expect(takeFromBackup(app, 'main', 'player/1', file)).rejects.toThrow('has that name now');
  });

  test('or if it was erased, and its id has gone to a newcomer', async () => {
    const { app, file, spoil } = await backedUp();
    const { toRealm } = worldsOf(app);
    await toRealm('player/1', { type: 'removeMe', password: { secret: 'hash' } });
    await toRealm('realm/main', {
      type: 'register',
      name: 'Eve',
      class: 'Monk',
      identity: identityOf('Eve'),
    });
    expect(await nameOf(app, 1)).toBe('Eve');
    await spoil('player/1');
    await expect(takeFromBackup(app, 'main', 'player/1', file)).rejects.toThrow('Try a later backup');
  });

  test('an earlier quest is refused', async () => {
    const { app, file, spoil } = await backedUp();
    await spoil('quest/main');
    await expect(takeFromBackup(app, 'main', 'quest/main', file)).rejects.toThrow('Set it aside instead');
  });

  test('a season that was set aside goes on under its own number, and can end', async () => {
    const { app, spoil } = await backedUp();
    const season = () => worldsOf(app).realm.read(({ view }) => view.season.number);
    await endSeason(app, 1);
    await spoil('season/2');
    await setAside(app, 'main', 'season/2');
    expect(await season()).toBe(2);
    await endSeason(app, 2);
    expect(await season()).toBe(3);
  });
});

test.each([
  ['taken from a backup', (app, file) => takeFromBackup(app, GUILD_ID, 'guild/main', file), 2],
  ['set aside', (app) => setAside(app, GUILD_ID, 'guild/main'), 1],
])('a server that is %s gives no game’s number out again', async (_, repair, season) => {
  const { app, file, spoil } = await backedUp();
  const { league, toLeague } = worldsOf(app);
  await toLeague('guild/main', { type: 'beginImport', lastNumber: 3, season: 2 });
  const games = [{ ...record(3, trio), season: 2 }];
  await toLeague('guild/main', { type: 'importGames', games, overwrite: false });
  await spoil('guild/main', BROKEN, GUILD_ID);
  await repair(app, file);
  expect(await league.read(({ view }) => [view.lastNumber, view.season])).toEqual([3, season]);
});

test('nothing that release 1.0.0 stored is taken for damage', async () => {
  const contents = await checkBackup(await open(1), GOLDEN);
  expect(contents).toMatchObject({ worlds: 7, damage: [] });
});

test('a backup counts the actors that it holds, whatever the census says', async () => {
  const { app, file } = await backedUp();
  const { actors } = await checkBackup(app, file);
  await app.redis.hdel('troupe:{main}:records', 'player/3');
  expect(await backUp(app, file)).toEqual({ worlds: 2, actors: actors - 1, saves: 1 });
  const keys = await Promise.all(['main', GUILD_ID].map((id) => app.redis.hkeys(`troupe:{${id}}:records`)));
  expect(keys.flat().filter((key) => !key.startsWith('$'))).toHaveLength(actors - 1);
});

test.each([
  ['is not JSON', () => BROKEN],
  ['is JSON and no actor', () => 'null'],
  ['is in an unknown state', (stored) => JSON.stringify({ ...stored, state: 'dancing', timers: {} })],
  ['has an empty context', (stored) => JSON.stringify({ ...stored, context: {} })],
])('a record that %s is set aside, and the realm plays on', async (_, change) => {
  const { app, file, spoil, problems } = await backedUp();
  const text = change(JSON.parse((await app.store.record('main', 'player/1'))!));
  await spoil('player/1', text);
  expect(await problems()).toEqual([expect.stringContaining('player/1 in main is damaged')]);
  await expect(backUp(app, file)).rejects.toThrow('1 damaged record: player/1 in main');

  const path = await setAside(app, 'main', 'player/1');
  const kept = JSON.parse(readFileSync(path, 'utf8'));
  expect(kept.text).toBe(text);
  expect(kept.lists['player/1/logs/ledger']).toHaveLength(1);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(await problems()).toEqual([]);
  expect(await app.redis.keys('troupe:{main}:list:player/1/*')).toEqual([]);
  expect(await app.redis.zscore('troupe:{main}:deadlines', 'player/1')).toBeNull();
  // The process that had the realm open follows.
  expect([await nameOf(app, 1), await nameOf(await open(1), 2)]).toEqual([undefined, 'Bob']);
});

test('a sound record is neither set aside nor replaced', async () => {
  const { app, file } = await backedUp();
  await worldsOf(app).toRealm(playerAt(1), { type: 'spoke', length: 10 });
  const before = await dump(app);
  await expect(setAside(app, 'main', 'player/1')).rejects.toThrow('no damaged player/1');
  await expect(takeFromBackup(app, 'main', 'player/1', file)).rejects.toThrow('no damaged player/1');
  await expect(takeFromBackup(app, 'main', 'player/9', file)).rejects.toThrow('has no player/9');
  await expect(setAside(app, 'mian', 'player/1')).rejects.toThrow('no world mian');
  expect(await dump(app)).toEqual(before);
});

test('a game taken from a backup brings its saves', async () => {
  const { app, file, spoil } = await backedUp();
  const before = await dump(app);
  await spoil('game/played', BROKEN, GUILD_ID);
  rmSync(join(app.config.dataDir, 'saves'), { recursive: true });
  await takeFromBackup(app, GUILD_ID, 'game/played', file);
  expect(await dump(app)).toEqual(before);
});

test.each([
  ['missing', (path) => rmSync(path)],
  ['altered', (path) => writeFileSync(path, 'other bytes')],
])('doctor warns of a save that is %s', async (_, spoil) => {
  const { app } = await backedUp();
  expect(await checkRecords(app)).toHaveLength(1);
  const folder = join(app.config.dataDir, 'saves', GUILD_ID);
  spoil(join(folder, readdirSync(folder)[0]!));
  expect((await checkRecords(app)).at(-1)!.detail).toContain('no sound copy of 1 file');
});

test('a damaged delivery, history entry and list of broadcasts are named and set aside', async () => {
  const { app, spoil, problems } = await backedUp();
  const { realm } = worldsOf(app);
  const history = await realm.history(playerAt(1));
  await spoil('player/2', (await app.store.record('main', 'player/2'))!.replace(/}$/, ',"heard":7}'));
  await spoil('$broadcasts');
  await app.redis.hset(`troupe:{${GUILD_ID}}:outbox`, 'card', BROKEN);
  await app.redis.lpush('troupe:{main}:list:player/1/history', BROKEN);
  await expect(realm.history(playerAt(1))).rejects.toThrow(
    /^An entry of list:player\/1\/history in main cannot/,
  );
  expect(await problems()).toHaveLength(3);

  await setAside(app, 'main', '$broadcasts');
  await setAside(app, GUILD_ID, 'outbox:card');
  await setAside(app, 'main', 'list:player/1/history');
  expect(await problems()).toEqual([]);
  expect(await realm.history(playerAt(1))).toEqual(history);
  expect(JSON.parse((await app.store.record('main', '$broadcasts'))!)).toMatchObject({
    count: 7,
    pending: [],
  });
});

test('no reader of stored JSON quotes it', async () => {
  const { app } = await backedUp();
  const { league } = worldsOf(app);
  const [{ key }] = await league.outbox.pending();
  await app.redis.hset(`troupe:{${GUILD_ID}}:setbacks`, key, BROKEN);
  expect(await league.outbox.due()).toContain(key);
  await app.redis.hset('troupe:{main}:meta', 'clock', BROKEN);
  await expect(open(1)).rejects.toThrow(/^The "clock" of main cannot be read\. [^{]+$/);
  const sections = await dataSections(games, [app.config, (await open(2)).config]);
  expect(sections[0]!.findings).toEqual([
    { isOk: false, detail: expect.stringContaining('"clock" of main') },
  ]);
});

test('a damaged meta names its repair, after which the realm has its clock and its census again', async () => {
  const { app } = await backedUp();
  const { census } = await app.store.meta('main');
  const { nextDueMs } = await app.store.agenda('main', 0, 0);
  await expect(setAside(app, 'main', 'meta')).rejects.toThrow('no damaged meta');
  await app.redis.hset('troupe:{main}:meta', { clock: '{}', versions: BROKEN, census: '7' });
  await expect(open(1)).rejects.toThrow('Run "troupe repair main meta --set-aside"');

  const repair = await runTroupe(['repair', 'main', 'meta', '--set-aside'], { env: envOf(app) });
  expect(repair).toMatchObject({ code: 0, stderr: '' });
  const repaired = await open(1, envOf(app));
  await worldsOf(repaired).toRealm(playerAt(1), { type: 'spoke', length: 10 });
  const meta = await repaired.store.meta('main');
  expect([meta.clock!.readingMs, Object.keys(meta.census!)]).toEqual([
    nextDueMs,
    expect.arrayContaining(Object.keys(census!)),
  ]);
  expect(await checkRecords(repaired)).toMatchObject([{ isOk: true }]);
});

test('a league is not replaced under a running server', async () => {
  const { app, file } = await backedUp();
  const options = { world: GUILD_ID, replace: true };
  const server = await markRunning(app);
  await expect(restore(app, file, options)).rejects.toThrow('Troupe is running');
  await server.stop();
  expect(await restore(app, file, options)).toMatchObject({ worlds: 1 });
});

test('one world is restored beside the others, which stay as they are', async () => {
  const { app, file } = await backedUp();
  const target = await open(2);
  expect(await restore(target, file, { world: 'main' })).toMatchObject({ worlds: 1, saves: 0 });
  expect([...(await target.store.worlds()).keys()]).toEqual(['main']);
  await expect(restore(target, file, { world: 'main' })).rejects.toThrow('Add --replace');
  await expect(restore(target, file, { world: 'other' })).rejects.toThrow('has no world other');
  await restore(target, file, { world: GUILD_ID });
  expect(await dump(target)).toEqual(await dump(app));
});

test('a world is replaced only when it is not being played, and is backed up first', async () => {
  const { app, file, spoil } = await backedUp();
  const realmBefore = await dump(app, 'main');
  await spoil('player/9');
  await worldsOf(app).toLeague('game/waiting', { type: 'discard', by: orion });
  const league = await dump(app, GUILD_ID);
  const options = { world: 'main', replace: true };

  await app.store.acquire('main', 'a bot');
  await expect(restore(app, file, options)).rejects.toThrow('is being played');
  await app.store.release('main', 'a bot');
  const { undoPath } = await restore(app, file, options);
  expect((await checkBackup(app, undoPath!)).damage).toMatchObject([{ key: 'player/9' }]);
  expect([await dump(app, 'main'), await dump(app, GUILD_ID)]).toEqual([realmBefore, league]);
});

test('a restore of one world that was cut short never costs the others', async () => {
  const { app, file } = await backedUp();
  const before = await dump(app);
  vi.spyOn(app.store, 'commit').mockRejectedValueOnce(new Error('Connection is closed.'));
  await expect(restore(app, file, { world: 'main', replace: true })).rejects.toThrow('closed');
  await expect(restore(app, file)).rejects.toThrow('--world main');
  await restore(app, file, { world: 'main' });
  expect(await dump(await open(1, envOf(app)))).toEqual(before);
});
