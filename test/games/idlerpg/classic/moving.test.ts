import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import { REALM } from '../../../../machines/idlerpg/protocol.ts';
import { stoppedClock } from '../../../../machines/idlerpg/rules/clock.ts';
import { isValidClass } from '../../../../machines/idlerpg/rules/names.ts';
import { DEFAULT_SETTINGS } from '../../../../machines/idlerpg/settings.ts';
import {
  exportRealm,
  importRealm,
  type ImportOptions,
} from '../../../../src/games/idlerpg/classic/commands.ts';
import { moveCharacters, planMove } from '../../../../src/games/idlerpg/classic/move.ts';
import { readSource, type Source } from '../../../../src/games/idlerpg/classic/source.ts';
import { realms } from '../../../../src/games/idlerpg/settings/index.ts';
import { games } from '../../../../src/games/index.ts';
import type { App } from '../../../../src/platform/app.ts';
import { loadConfig } from '../../../../src/platform/config/load.ts';
import { gearOf } from '../../../machines/idlerpg/realm.ts';
import { openTestApp } from '../../../support/app.ts';
import { startRedis } from '../../../support/redis.ts';
import { runTroupe, scratchDir } from '../../../support/troupe.ts';
import { identityOf, realmOf } from '../site/fixture.ts';
import { dawdleFolder, DB, dbOf, FOLDER, readDb, readFolder } from './samples.ts';

let redis: Awaited<ReturnType<typeof startRedis>>;
let app: App;

beforeAll(async () => {
  redis = await startRedis();
  app = await openTestApp({ REDIS_URL: redis.url });
});

afterAll(async () => {
  await app.close();
  await redis.stop();
});

const worldOf = (realm: string) => app.runtime.world(idlerpg, realm);

const bring = (realm: string, source: Source, options: Partial<ImportOptions> = {}) =>
  importRealm(app, source, {
    realm,
    policy: 'refuse',
    isDryRun: false,
    showProgress: () => ({ update() {}, finish() {} }),
    configPath: join(scratchDir(), 'troupe.toml'),
    ...options,
  });

const register = (realm: string, name: string) =>
  worldOf(realm).submit(
    {
      to: REALM,
      event: {
        type: 'register',
        name,
        class: 'Local',
        identity: { nick: 'n', user: 'u', host: 'h' },
        secret: '$scrypt$x',
      },
    },
    { cause: 'test' },
  );

test('the commands bring a folder in, write a config that loads, and give the same file back', async () => {
  const options = { env: { REDIS_URL: redis.url }, cwd: scratchDir() };
  const { code, stdout, stderr } = await runTroupe(['import', 'irpg', FOLDER], options);
  expect([code, stderr]).toEqual([0, expect.stringContaining('100% (5 of 5)')]);
  for (const words of ['5 characters', 'The quest goes on', 'no counterpart: owner', 'past level 60']) {
    expect(stdout).toContain(words);
  }
  expect(realms.of(loadConfig(games, { env: {}, cwd: options.cwd })).main).toMatchObject({
    places: { irc: { channel: '#idlerpg' } },
    replies: 'classic',
    rules: { levelCurve: 'classic', hourlyBattle: true, everyDays: { war: 10 } },
    texts: { journeys: [{ waypoints: [{ x: 200 }, { y: 340 }] }] },
  });
  expect(statSync(join(options.cwd, 'troupe.toml')).mode & 0o777).toBe(0o600);
  expect((await runTroupe(['export', 'irpg'], options)).stdout).toBe(DB);
});

test('a faulty file ends the command with its cause, before any Redis is started', async () => {
  const cwd = scratchDir({ 'irpg.db': dbOf({ username: 'good' }, { level: 'x' }) });
  const { code, stderr } = await runTroupe(['import', 'irpg', 'irpg.db'], { cwd });
  expect([code, stderr]).toEqual([1, expect.stringContaining('line 3: level is "x"')]);
  expect(readdirSync(cwd)).toEqual(['irpg.db']);
});

test('a dry run reports, and writes nothing', async () => {
  const configPath = join(scratchDir(), 'troupe.toml');
  expect(await bring('dry', readFolder(), { isDryRun: true, configPath })).toContain(
    'Would import 5 of 5 characters',
  );
  expect([existsSync(configPath), await redis.call('KEYS', '*dry*')]).toEqual([false, []]);
});

test('a second run adds nothing', async () => {
  await bring('twice', readFolder());
  expect(await bring('twice', readFolder())).toMatch(/Imported 0 of \d characters[^]*imported before/);
  expect(await worldOf('twice').read(({ view, nowMs }) => [view.size, view.ground(nowMs).length])).toEqual([
    5, 2,
  ]);
});

test('a run that was interrupted is finished by the next', async () => {
  const db = dbOf(...Array.from({ length: 700 }, (_, place) => ({ username: `hero${place}` })));
  const [world, source] = [worldOf('halves'), readDb(db)];
  const interrupted = moveCharacters(world, await planMove(world, source, 'refuse'), () => {
    throw new Error('Interrupted');
  });
  await expect(interrupted).rejects.toThrow('Interrupted');
  expect(await bring('halves', source)).toContain('Imported 200 of 700 characters');
  expect(await exportRealm(app, 'halves')).toBe(db);
});

test('a namesake is neither replaced nor passed over unasked', async () => {
  await register('clash', 'Vega');
  const vega = () =>
    worldOf('clash').read(({ view }) => [view.size, view.byName('Vega')?.level, view.byNick('n')?.name]);
  await expect(bring('clash', readDb(DB))).rejects.toThrow(/named "Vega".*--skip-existing/);
  expect(await vega()).toEqual([1, 0, 'Vega']);
  await bring('clash', readDb(DB), { policy: 'skip' });
  expect(await vega()).toEqual([5, 0, 'Vega']);
  await bring('clash', readDb(DB), { policy: 'overwrite' });
  expect(await vega()).toEqual([5, 42, undefined]);
  expect((await exportRealm(app, 'clash')).split('\n').sort()).toEqual(DB.split('\n').sort());
});

test('a database alone changes no settings, and the report has those of its bot to paste', async () => {
  const dir = scratchDir();
  const source = readSource(join(FOLDER, 'irpg.db'), { wallMs: 0 });
  const report = await bring('lone', source, { configPath: join(dir, 'troupe.toml') });
  expect(readdirSync(dir)).toEqual([]);
  expect(report).toMatch(/Left out:\n- .*import the folder.*\.irpg\.conf/);

  const [pasted] = /^\[realms\.lone\].*?(?=\n\n[A-Z])/ms.exec(report)!;
  const toml = pasted.replace('\n', '\nservers = ["irc://127.0.0.1"]\n');
  const config = loadConfig(games, { env: {}, cwd: scratchDir({ 'troupe.toml': toml }) });
  expect(realms.of(config).lone).toMatchObject({
    replies: 'classic',
    rules: { levelCurve: 'classic', hourlyBattle: true },
  });
});

test('an existing config file is left alone', async () => {
  const dir = scratchDir({ 'troupe.toml': 'port = 9000\n' });
  expect(await bring('beside', readFolder(), { configPath: join(dir, 'troupe.toml') })).toContain(
    'troupe.beside.toml',
  );
  expect(readFileSync(join(dir, 'troupe.toml'), 'utf8')).toBe('port = 9000\n');
  expect(readFileSync(join(dir, 'troupe.beside.toml'), 'utf8')).toContain('[realms.beside]');
});

test('an export has * for a password that crypt(3) cannot express, and no NPCs', async () => {
  await worldOf('fresh').submit(
    { to: REALM, event: { type: 'configure', settings: { ...DEFAULT_SETTINGS, npcs: 3 } } },
    { cause: 'test' },
  );
  await expect(exportRealm(app, 'fresh')).rejects.toThrow('no players');
  await register('fresh', 'Ann');
  expect((await exportRealm(app, 'fresh')).split('\n').slice(1)).toEqual([
    expect.stringMatching(/^Ann\t\*\t0\t0\tLocal\t600\tn\tn!u@h\t1\t/),
    '',
  ]);
});

test('whatever is exported is imported again', async () => {
  const seconds = fc.integer({ min: 0, max: 2 ** 40 });
  const heroes = fc.uniqueArray(
    fc.record({
      name: fc.oneof(fc.stringMatching(/^[!-~]{1,16}$/), fc.constantFrom('#', 'username', '"a"', '#x')),
      class: fc
        .oneof(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 5 }), fc.constantFrom('level', '"'))
        .filter((text) => isValidClass(text) && text === text.trim()),
      level: fc.integer({ min: 0, max: 100_000 }),
      clock: fc
        .tuple(fc.integer({ min: 0, max: 3e9 }), seconds)
        .map(([left, idled]) => stoppedClock(left, idled)),
      penalties: fc.record({ kick: seconds }),
      gear: fc.integer({ min: 0, max: 65_535 }).map(gearOf),
      online: fc.boolean(),
    }),
    { selector: ({ name }) => name, minLength: 150, maxLength: 150 },
  );
  const [cast] = fc.sample(heroes, { seed: 15, numRuns: 1 });
  await realmOf(app, 'there').admit(cast.map((hero, at) => ({ ...hero, identity: identityOf(`n${at}`) })));
  const exported = await exportRealm(app, 'there');
  await bring('back', readDb(exported));
  expect(await exportRealm(app, 'back')).toBe(exported);
});

test('an export that is put back is no clash, and wipes no password', async () => {
  await register('again', 'Ann');
  const source = readDb(await exportRealm(app, 'again'));
  expect(await bring('again', source)).toContain('left alone: 1 character');
  await bring('again', source, { policy: 'overwrite' });
  expect(await worldOf('again').read(({ view }) => view.character(1).secret)).toBe('$scrypt$x');
});

test('an export that is put back keeps seats, accounts, achievements and the hall of fame', async () => {
  const world = worldOf('kept');
  const post = (to, event) => world.submit({ to, event }, { cause: 'test' });
  const join = (name, place, identity) =>
    post('realm/main', { type: 'register', name, class: 'Monk', place, identity });
  await register('kept', 'Ann');
  await join('Bob', 'irc', { ...identityOf('Bob'), account: 'bob7' });
  await join('Dee', 'discord', { nick: '#7', user: '', host: '', account: '#7' });
  await post('season/1', { type: 'end', backup: 'before' });
  await world.timekeeper.finishBroadcasts();
  const look = () =>
    world.read(({ view }) => ({
      account: view.character(2).seats.irc.account,
      dee: [view.entry(3).presence, view.character(3).seats.discord.account],
      achievements: [1, 2, 3].map((id) => view.character(id).achievements),
      fame: view.fame(1).top.length,
    }));
  const before = await look();
  expect(before).toMatchObject({ account: 'bob7', dee: ['online', '#7'], fame: 3 });

  await bring('kept', readDb(await exportRealm(app, 'kept')), { policy: 'overwrite' });
  expect(await look()).toEqual(before);
});

test('a quest of eight goes on, or the report says who is missing', async () => {
  const names = 'abcdefgh'.split('');
  const folder = (offline: string) =>
    readFolder({
      'irpg.db': dbOf(
        ...names.map((name) => ({
          username: name,
          userhost: `${name}!u@h`,
          online: name === offline ? '0' : '1',
        })),
      ),
      'questinfo.txt': `T wait\nY 1\nS 5000\n${names.map((name, at) => `P${at + 1} ${name}\n`).join('')}`,
    });
  expect(await bring('eight', folder(''))).toContain('The quest goes on, with its party of 8.');
  expect(await worldOf('eight').read(({ view }) => view.quest.party.map(({ name }) => name))).toEqual(names);
  expect(await bring('seven', folder('g'))).toContain(
    'The quest is dropped, with its party of 8. Not online: "g".',
  );
});

test("DawdleRPG's folder comes in by the command, with a config that loads", async () => {
  const options = { env: { REDIS_URL: redis.url }, cwd: scratchDir() };
  const { code, stdout } = await runTroupe(['import', 'irpg', dawdleFolder(), '--realm', 'dawdle'], options);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/Imported 4 of 4[^]*past of 1 character[^]*quest goes on[^]*Left out:[^]*Allies/),
  ]);
  expect(realms.of(loadConfig(games, { env: {}, cwd: options.cwd })).dawdle).toMatchObject({
    replies: 'classic',
    colour: true,
    rules: { splitWaitSeconds: 600, penalties: { nick: 45, part: 200 }, everyDays: { war: 0, godsend: 4 } },
  });
});
