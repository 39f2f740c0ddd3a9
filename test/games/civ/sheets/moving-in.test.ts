import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { defuse, undefuse } from '../../../../src/games/civ/sheets/formulas.ts';
import { checkImport, writeImport } from '../../../../src/games/civ/sheets/import.ts';
import {
  admin,
  kai,
  moderator,
  orion,
  record,
  SETTINGS,
  trio,
  vega,
  zoria,
} from '../../../machines/civ/cast.ts';
import type { TestLeague } from '../../../machines/civ/league.ts';
import {
  edited,
  emptyLeague,
  exportOf,
  file,
  fixture,
  importInto,
  ratingsOf,
  roundTrip,
  SAMPLE,
} from './sheet.ts';

const ORION = '100000000000000001';
const VEGA = '100000000000000002';

let league: TestLeague;
beforeEach(async () => void (league = await emptyLeague()));

const setUp = () => league.guild({ type: 'setup', by: admin, settings: SETTINGS });
const without = (column: number) => edited((cells) => cells.toSpliced(column, 1));

describe('a history', () => {
  it('gives ratings and statistics, in which Teams count for nothing, and tells Discord nothing', async () => {
    await importInto(league, SAMPLE);
    expect(await ratingsOf(league)).toBe(
      `player_id,rating,player,rank,games,wins\n${ORION},1039,Orion,2,1,1\n${VEGA},980,Vega,1,1,0\n100000000000000003,980,Зоря,1,1,0\n`,
    );
    const [orions, kais] = await league.read((view) =>
      [ORION, '100000000000000004'].map((id) => view.playerStats(id, 1)),
    );
    expect([orions, kais]).toMatchObject([
      { games: 2, wins: 1 },
      { games: 0, position: null },
    ]);
    expect(await league.sandbox.deliveries()).toEqual([]);
  });

  it('is followed by the next number, in its highest season', async () => {
    await importInto(league, SAMPLE.replaceAll('\n2,1', '\n248,4'));
    await setUp();
    expect((await (await league.start(trio)).state()).start).toMatchObject({ number: 249, season: 4 });
  });

  it('without seasons goes into the current one, with a warning, and stays there', async () => {
    await league.guild({ type: 'startSeason', by: admin });
    const { warnings } = await importInto(league, without(1));
    expect(warnings).toEqual([
      'league.csv: there is no season column, so all games go into the current season, 2.',
    ]);
    await league.guild({ type: 'startSeason', by: admin });
    expect(await importInto(league, without(1))).toMatchObject({ unchanged: 3 });
    expect(await league.read((view) => view.summary(1)?.season)).toBe(2);
  });

  it("has its times in the server's zone, unless another is given", async () => {
    const local = SAMPLE.replaceAll('Z,', ',');
    await setUp();
    await importInto(league, local);
    expect(await exportOf(league)).toContain('2026-03-14T16:00:00Z');
    expect(await roundTrip(local, { timeZone: 'Asia/Tokyo' })).toContain('2026-03-14T09:00:00Z');
    expect(await roundTrip(local)).toContain('2026-03-14T18:00:00Z');
  });

  it("keeps LEK's own nations by name, and a nation that nobody remembers as unknown", async () => {
    const { warnings } = await importInto(league, SAMPLE.replace('Spain', 'Prussia').replace('Korea', '?'));
    expect(warnings).toEqual([expect.stringContaining('"Prussia" is not one of the 43 nations')]);
    expect(await exportOf(league)).toMatch(/Vega,unknown,[^]*Kai,Prussia,/);
  });
});

describe('nicknames', () => {
  const map = `Нік;ID гравця\norion;${ORION}\nVEGA;${VEGA}\nЗоря;100000000000000003\n`;
  const withMap = (content: string) => roundTrip(without(6), { players: file(content, 'players.csv') });

  it('take their ids from a second file', async () => {
    expect(await withMap(`${map}Kai;100000000000000004`)).toBe(await roundTrip(SAMPLE));
  });

  it('are never guessed', async () => {
    expect(await withMap(map)).toMatch(/,name-\w{16},Kai,/);
    await expect(withMap(`${map}Orion;${VEGA}`)).rejects.toThrow(
      /players.csv, line 5: "Orion" already has another id/,
    );
  });
});

describe('a second run', () => {
  const changed = SAMPLE.replaceAll('188', '200');

  it('finds everything there, however the rows are sorted', async () => {
    await importInto(league, SAMPLE);
    const [header, ...rows] = SAMPLE.trimEnd().split('\n');
    const again = await importInto(league, [header, ...rows.toReversed()].join('\n'));
    expect(again).toMatchObject({ added: 0, unchanged: 3, games: [], members: [] });
  });

  it('overwrites only when asked', async () => {
    await importInto(league, SAMPLE);
    await expect(importInto(league, changed)).rejects.toThrow(
      /line 2: the server already has a different game 1/,
    );
    expect(await exportOf(league)).toBe(await roundTrip(SAMPLE));
    expect(await importInto(league, changed, { overwrite: true })).toMatchObject({
      replaced: 1,
      unchanged: 2,
    });
    expect(await exportOf(league)).toBe(await roundTrip(changed));
  });

  it('never overwrites a game in play, even one that starts after the check', async () => {
    await setUp();
    const checked = await checkImport(league.sandbox.world, file(SAMPLE), { overwrite: true });
    const game = await league.start(trio);
    await expect(writeImport(league.sandbox.world, checked)).rejects.toThrow(/number 1 was taken/);
    await expect(importInto(league, SAMPLE, { overwrite: true })).rejects.toThrow(/still playing game 1/);
    expect((await game.state()).status).toBe('ongoing');
  });

  it('completes one that was interrupted, while play goes on', async () => {
    const source = await emptyLeague();
    await source.importGames(Array.from({ length: 250 }, (_, index) => record(index + 1, trio)));
    const sheet = await exportOf(source);
    const interrupt = (written: number) => {
      if (written > trio.length) throw new Error('Interrupted');
    };
    const checked = await checkImport(league.sandbox.world, file(sheet));
    await expect(writeImport(league.sandbox.world, checked, { onProgress: interrupt })).rejects.toThrow(
      'Interrupted',
    );

    await setUp();
    expect((await (await league.start(trio)).state()).start?.number).toBe(251);
    expect(await importInto(league, sheet)).toMatchObject({ added: 50, unchanged: 200 });
    expect(await exportOf(league)).toBe(sheet);
  });
});

describe('opening ratings', () => {
  const standings = `player_id,rating,player,rank,games,wins\n${orion.id},1450,Orion,4,30,12\n${vega.id},950,Vega,1,9,1\n`;

  it('come out as they went in, and games go on from them', async () => {
    await importInto(league, standings);
    expect(await ratingsOf(league)).toBe(standings);
    await setUp();
    await league.play(trio);
    expect(await league.read((view) => view.leaderboard(1)[0])).toMatchObject({
      rating: 1470,
      games: 31,
      wins: 13,
    });
    expect((await importInto(league, standings)).tallies.ratings).toMatchObject({ added: 0, unchanged: 2 });
  });

  it('replace no rating unasked', async () => {
    await league.importGames([record(1, trio)]);
    await expect(importInto(league, standings)).rejects.toThrow(/line 2: "Orion" is already rated 1039/);
    await importInto(league, standings, { overwrite: true });
    expect(await league.ratings([orion])).toEqual([1470]);
  });

  it('are checked like games', async () => {
    const damaged = `${standings.replace('950', '-5')}${orion.id},1200\n${kai.id},1000,Kai,2,1,5`;
    await expect(importInto(league, damaged)).rejects.toThrow(
      /line 3: rating is "-5"[^]*line 4: .* on line 2[^]*line 5: .* more wins/,
    );
  });
});

describe('an export', () => {
  it('carries a league that was played here to another, bans, void and cancelled games included', async () => {
    await setUp();
    const banning = await league.gather(trio);
    for (const nation of ['rome', 'zulus'] as const)
      await banning.send({ type: 'toggleBan', by: vega, nation });
    await league.finish(await league.begin(banning, trio, true), zoria);
    await (await league.start(trio)).send({ type: 'cancel', by: orion, confirmed: true });
    await (await league.play([kai, orion, vega])).send({ type: 'void', by: moderator, reason: 'Rehost' });
    await league.start(trio);

    const sheet = await exportOf(league);
    const rows = parse<Record<string, string>>(sheet, { columns: true }).filter(
      ({ player }) => player === 'Vega',
    );
    expect(rows.map(({ status, bans }) => [status, bans])).toEqual([
      ['finished', 'Rome|Zulus'],
      ['cancelled', ''],
      ['void', ''],
    ]);

    const other = await emptyLeague();
    await importInto(other, sheet);
    expect([await exportOf(other), await ratingsOf(other)]).toEqual([sheet, await ratingsOf(league)]);
    expect(await importInto(league, sheet)).toMatchObject({ unchanged: 3 });
  });

  it('carries opening ratings and seasons, and so imports into the same ratings', async () => {
    await setUp();
    await importInto(league, `player_id,rating,games,wins\n${orion.id},1650,30,12\n${kai.id},950,0,0`);
    await league.guild({ type: 'configureSeason', by: admin, season: 1, steepLosses: true });
    await league.play([vega, orion, zoria]);
    await importInto(
      league,
      fixture('places.csv').replaceAll('2026-', '2028-').replaceAll('2026,', '2026,1'),
    );
    await league.guild({ type: 'startSeason', by: admin });

    const other = await emptyLeague();
    await importInto(other, await exportOf(league));
    const tables = (view) => ({
      seasons: view.seasons.map(({ name, steepLosses }) => ({ name, steepLosses })),
      standings: [1, 2, 3, 'all'].map((scope) => view.standings(scope)),
    });
    expect(await other.read(tables)).toEqual(await league.read(tables));
    expect(await other.read((view) => view.standings(1)[0])).toMatchObject({ rating: 1607, games: 31 });
    expect(await exportOf(other)).toBe(await exportOf(league));
  });

  it.each(['=1+1', '+Orion', '-Orion-', '@Orion', "'=1", 'a;=1+1', '"=1"'])(
    'keeps the name %s from running, and reads it back',
    async (name) => {
      const players = [{ ...orion, name }, vega, zoria];
      await league.guild({
        type: 'importMembers',
        members: players.map((player) => ({ ...player, seasons: [1] })),
      });
      await league.importGames([record(1, players)]);
      const sheet = await exportOf(league);
      for (const text of [sheet, await ratingsOf(league)]) expect(text).not.toMatch(/[,;\n]"*[=+@-]/);

      const other = await emptyLeague();
      await importInto(other, sheet);
      expect(await other.read((view) => view.member(orion.id)?.name)).toBe(name);
    },
  );

  it('loses nothing of any text by defusing it', () => {
    const text = fc.string({ unit: fc.constantFrom(...`'"=;-a \t`.split('')) });
    fc.assert(
      fc.property(text, (each) => undefuse(defuse(each)) === each),
      { seed: 5, numRuns: 2000 },
    );
  });
});
