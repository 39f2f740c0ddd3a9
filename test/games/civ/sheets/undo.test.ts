import { beforeEach, expect, it } from 'vitest';
import { checkImport, writeImport } from '../../../../src/games/civ/sheets/import.ts';
import { planUndo, writeUndo } from '../../../../src/games/civ/sheets/undo.ts';
import { admin, orion, SETTINGS, trio, vega } from '../../../machines/civ/cast.ts';
import { emptyLeague, exportOf, file, fixture, importInto, SAMPLE } from './sheet.ts';

let league;
beforeEach(async () => {
  league = await emptyLeague();
  await league.guild({ type: 'setup', by: admin, settings: SETTINGS });
});

const everything = () =>
  league.read((view) => ({
    lastNumber: view.lastNumber,
    seasons: view.seasons,
    members: view.findMembers('', Infinity),
    games: view.games({}, { offset: 0, limit: Infinity }).games.map(({ id }) => view.game(id)),
    standings: view.standings('all'),
  }));

async function undo() {
  const plan = await league.read(planUndo);
  expect(await writeUndo(league.sandbox.world, plan)).toBe(true);
  return plan.counts;
}

it("an imported game's history is one step, its import", async () => {
  await importInto(league, SAMPLE);
  const history = await league.sandbox.world.history('game/imported-1');
  expect(history).toMatchObject([{ event: { type: 'import' }, value: { finished: 'counted' } }]);
  expect(history[0].changes).not.toHaveProperty('creatorId');
});

it('taking an import back leaves nothing of it, and it can be imported again', async () => {
  const before = await everything();
  const sheet = fixture('places.csv').replaceAll('Spring 2026,2', 'Summer 2026,2480');
  await importInto(league, sheet);
  const exported = await exportOf(league);
  await importInto(league, sheet);

  expect(await undo()).toEqual({ removed: 2, restored: 0, corrected: 0, ratings: 0 });
  expect(await everything()).toEqual(before);
  expect(await league.sandbox.world.history('game/imported-1')).toEqual([]);
  expect(await league.read(planUndo)).toBeUndefined();
  await importInto(league, sheet);
  expect(await exportOf(league)).toBe(exported);
});

it('what it overwrote comes back as it was played, and earlier imports stay', async () => {
  await league.finish(await league.begin(await league.gather(trio), trio, true), vega);
  await importInto(league, 'Date,Winner,Loser\n01.02.2026,A,B');
  const { games, members, ...before } = await everything();
  await importInto(league, SAMPLE.replaceAll('\n3,1', '\n3,2'), { overwrite: true });

  expect(await undo()).toMatchObject({ removed: 1, restored: 2 });
  const after = await everything();
  expect(after).toMatchObject({ ...before, members: members.map(({ id, seasons }) => ({ id, seasons })) });
  expect(after.games).toEqual(games.map((game) => ({ ...game, imported: undefined })));
});

it('opening ratings go back to what they were', async () => {
  await importInto(league, `player_id,rating\n${orion.id},1450`);
  await importInto(league, `player_id,rating\n${orion.id},145\n${vega.id},950`, { overwrite: true });
  expect(await undo()).toMatchObject({ ratings: 2 });
  expect((await everything()).standings).toMatchObject([{ id: orion.id, rating: 1450 }]);
});

it('a game that has been played since keeps its number, its season and its players', async () => {
  await importInto(league, SAMPLE.replaceAll('\n3,1', '\n3,2'));
  await league.play(trio);
  await undo();
  const { lastNumber, seasons, standings, members } = await everything();
  expect([lastNumber, seasons.length, standings.map(({ rating }) => rating)]).toEqual([
    4,
    2,
    [1039, 980, 980],
  ]);
  expect(Object.fromEntries(members.map(({ id, seasons }) => [id, seasons]))).toEqual(
    Object.fromEntries(trio.map(({ id }) => [id, [2]])),
  );
});

it('an import that was interrupted and run again has no gap in its numbers, and is taken back whole', async () => {
  const before = await everything();
  const sheet = `Date,Winner,Loser\n${'01.02.2026,A,B\n'.repeat(201)}`;
  const interrupt = (written) => {
    if (written > 2) throw new Error('Interrupted');
  };
  const { world } = league.sandbox;
  await expect(
    writeImport(world, await checkImport(world, file(sheet)), { onProgress: interrupt }),
  ).rejects.toThrow('Interrupted');
  expect(await importInto(league, sheet)).toMatchObject({ added: 1, lastNumber: 201 });
  await undo();
  expect(await everything()).toEqual(before);
});

it('an import that another has followed is left alone', async () => {
  await importInto(league, SAMPLE);
  const stale = await league.read(planUndo);
  await importInto(league, 'Date,Winner,Loser\n01.04.2026,A,B');
  expect(await writeUndo(league.sandbox.world, stale)).toBe(false);
  expect((await everything()).games).toHaveLength(4);
});

it('a sheet that comes after a merge follows it, and is taken back like any other', async () => {
  const sheet = (...rows) => ['game,date,winner,loser', ...rows].join('\n');
  await importInto(league, sheet('1,2026-01-05,Ada,Bo'));
  const [ada] = await league.read((view) => view.findMembers('Ada', 1));
  await league.member(ada, { type: 'merge', by: admin, heir: orion, confirmed: true });
  const before = await everything();

  const { assumptions } = await importInto(league, sheet('1,2026-01-05,Ada,Bo', '2,2026-01-06,Bo,ada'));
  const { games, members } = await everything();
  expect(games.map(({ seats }) => seats.some(({ id }) => id === orion.id))).toEqual([true, true]);
  expect(members.map(({ name }) => name)).toEqual(['Bo', 'Orion']);
  expect(assumptions.join()).not.toMatch(/Ada/i);
  await expect(importInto(league, sheet(`3,2026-01-07,Ada,${orion.id}`))).rejects.toThrow(/twice/);

  await undo();
  expect((await everything()).games).toEqual(before.games);
});
