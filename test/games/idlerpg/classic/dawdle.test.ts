import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sqlite from 'node-sqlite3-wasm';
import { expect, test } from 'vitest';
import { itemsOf } from '../../../../machines/idlerpg/rules/items.ts';
import { verifyPassword } from '../../../../src/games/idlerpg/access/passwords.ts';
import { readSource } from '../../../../src/games/idlerpg/classic/source.ts';
import { scratchDir } from '../../../support/scratch.ts';
import { dawdleFolder, DB } from './samples.ts';

const read = (path: string) => readSource(path, { wallMs: 1_000_000 });

test('the SQLite file gives characters, items, the quest and the past', async () => {
  const { veterans, quest, pasts } = read(dawdleFolder());
  const [orion] = veterans;
  expect(orion).toMatchObject({
    online: true,
    position: { x: 120, y: 333 },
    character: {
      name: 'Orion',
      class: 'Зоряний сторож',
      level: 47,
      admin: true,
      alignment: 'good',
      clock: { leftMs: 402_113_000 },
      penalties: { message: 812, quit: 4410, quest: 2900 },
      identity: { nick: 'orion', user: '~o', host: 'one.example' },
      createdWallMs: new Date(2021, 7, 28, 11, 58).getTime(),
      seenWallMs: Date.parse('2024-01-02T01:04:05Z'),
    },
  });
  expect(await verifyPassword('secret', orion.secret)).toBe(true);
  expect(itemsOf(orion.character.gear).filter(({ level }) => level > 0)).toEqual([
    { slot: 'weapon', level: 310, unique: 'hammer' },
    { slot: 'helm', level: 64, unique: 'crown' },
    { slot: 'boots', level: 25 },
  ]);
  expect(quest).toMatchObject({
    names: ['Orion', 'Vega', 'Kai', 'Lyra'],
    goal: { kind: 'journey', leg: 1, waypoints: [{ x: 200 }, { y: 340 }] },
  });
  expect(pasts.get('Orion')).toEqual([
    { wallMs: Date.parse('2023-01-01T10:00Z'), text: 'The gods smiled.' },
    { wallMs: Date.parse('2022-01-01T10:00Z'), text: 'Orion napped.' },
  ]);
});

test('dawdle.conf gives the connection and the rules', () => {
  expect(read(dawdleFolder()).realm).toMatchObject({
    nick: 'Dawdler',
    userModes: '+Bix',
    bindAddress: '127.0.0.1',
    onJoin: ['PRIVMSG ChanServ :op {channel} {nick}'],
    rules: {
      levelCurve: 'classic',
      hourlyBattle: true,
      penaltyCapSeconds: 604_800,
      penalties: { nick: 45, message: 2 },
      quest: { fromLevel: 30, onlineSeconds: 5400, restSeconds: 28_800, disgraceSeconds: 28_800 },
    },
  });
});

test('all that is left out is reported', () => {
  const { omissions, realm } = read(
    dawdleFolder('CREATE TABLE dawdle_guild AS SELECT 1;', { 'notes.txt': '' }),
  );
  expect(realm.nickserv).toBeUndefined();
  for (const words of [
    '"email"',
    '"Band of Vega"',
    'of "Gone"',
    '"Dobbin" of "Lyra"',
    'dawdle_guild',
    '%botpass%',
    'owner, pendropped',
    'notes.txt',
  ])
    expect(omissions.join()).toContain(words);
});

test('a timed quest has the time that is left, and mode 0 is none', () => {
  expect(read(dawdleFolder('UPDATE dawdle_quest SET mode = 1, qtime = 5000')).quest.goal).toEqual({
    kind: 'vigil',
    secondsLeft: 4000,
  });
  expect(read(dawdleFolder('UPDATE dawdle_quest SET mode = 0')).quest).toBeUndefined();
});

test('it is found from its settings, by itself, and where the installer puts it', () => {
  const folder = dawdleFolder();
  const { veterans } = read(folder);
  expect(read(join(folder, 'dawdle.conf')).veterans).toEqual(veterans);
  expect(read(join(folder, 'dawdle.db')).veterans).toEqual(veterans);
  expect(readdirSync(folder)).toEqual(['dawdle.conf', 'dawdle.db']);

  const root = scratchDir();
  for (const name of ['data', 'site']) mkdirSync(join(root, name));
  writeFileSync(join(root, 'data/dawdle.conf'), 'dbfile ../site/game.sqlite3');
  renameSync(join(folder, 'dawdle.db'), join(root, 'site/game.sqlite3'));
  expect(read(root).veterans).toEqual(veterans);
});

test('with the classic store, it has the rules of DawdleRPG still', () => {
  const { veterans, realm } = read(scratchDir({ 'dawdle.conf': 'dbfile irpg.db', 'irpg.db': DB }));
  expect(veterans).toHaveLength(5);
  expect(realm.rules.quest).toMatchObject({ fromLevel: 24, restSeconds: 43_200 });
});

const storedAs = (hex: string) => `CAST(x'${hex}' AS TEXT)`;
const latin1 = (text: string) => storedAs(Buffer.from(text, 'latin1').toString('hex'));

test('text that is not UTF-8 reads as it does in irpg.db, and is reported', () => {
  const { veterans, pasts, remarks } = read(
    dawdleFolder(`
      UPDATE dawdle_player SET name = ${latin1('René')}, cclass = ${latin1('Jäger')} WHERE name = 'Orion';
      UPDATE dawdle_history SET owner_id = ${latin1('René')}, text = ${latin1('Déjà vu.')};
      UPDATE dawdle_player SET cclass = ${storedAs('c1e0f0e4')} WHERE name = 'Vega'`),
  );
  expect(veterans.slice(0, 2).map(({ character }) => [character.name, character.class])).toEqual([
    ['René', 'Jäger'],
    ['Vega', 'Бард'],
  ]);
  expect(pasts.get('René')[0].text).toBe('Déjà vu.');
  expect(remarks).toContain(
    'Read as windows-1251 (--encoding chooses another): dawdle.db, dawdle_player row 2.',
  );
});

test('--encoding decides for text that is not UTF-8, and for no other', () => {
  const folder = dawdleFolder(
    `UPDATE dawdle_player SET cclass = ${storedAs('e2c1d2c4')} WHERE name = 'Vega'`,
  );
  const [orion, vega] = readSource(folder, { wallMs: 0, encoding: 'koi8-u' }).veterans;
  expect([orion.character.class, vega.character.class]).toEqual(['Зоряний сторож', 'Бард']);
});

test('what a killed bot left in a write-ahead log counts', () => {
  const [folder, copy] = [dawdleFolder(), scratchDir()];
  const db = new sqlite.Database(join(folder, 'dawdle.db'));
  db.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; UPDATE dawdle_player SET level = 99');
  cpSync(folder, copy, { recursive: true });
  db.close();
  expect(read(copy).veterans[0].character.level).toBe(99);
});

test.each([
  ['DROP TABLE dawdle_player', /not DawdleRPG's game/],
  ['DROP TABLE dawdle_item', /has no dawdle_item table/],
  ['ALTER TABLE dawdle_item RENAME COLUMN level TO power', /dawdle_item lacks "level"/],
  ['DELETE FROM dawdle_player', /has no characters/],
  ['ALTER TABLE dawdle_player DROP COLUMN nextlvl', /dawdle_player lacks "nextlvl"/],
  [
    "UPDATE dawdle_player SET created = 'May' WHERE name = 'Kai'",
    /dawdle\.db, row 3 \("Kai"\): created is "May"/,
  ],
])('after %s it is refused with the cause', (sql, message) => {
  expect(() => read(dawdleFolder(sql))).toThrow(message);
});

test('a file that was cut short is refused', () => {
  const whole = readFileSync(join(dawdleFolder(), 'dawdle.db'));
  expect(() => read(scratchDir({ 'dawdle.db': whole.subarray(0, 5000) }))).toThrow(/Cannot read .*malformed/);
});
