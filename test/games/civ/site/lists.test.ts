import { afterAll, beforeAll, expect, test } from 'vitest';
import { civ } from '../../../../machines/civ/index.ts';
import { importGames, madeUpGames, setUp } from './history.ts';
import { openStage } from './stage.ts';

let stage, visitor;
beforeAll(async () => {
  stage = await openStage();
  visitor = await stage.visit();
  const players = [
    stage.orion,
    stage.vega,
    stage.kai,
    ...['Vegan', 'Kai', 'Rigel'].map((name) => stage.guild.join(name)),
  ];
  const games = madeUpGames(players, 45, stage.app.now());
  await importGames(
    stage.world,
    players,
    games.map((game) => (game.number % 3 === 0 ? { ...game, status: 'void' } : game)),
  );
  await (await stage.startGame()).pickAll();
});
afterAll(() => stage.close());

test("a nation's link leads to as many games as it has picks", async () => {
  const path = `${stage.path}/nations?season=all`;
  const links = (await visitor.request(path)).text.matchAll(/href="([^"]*\?nation=(\w+)[^"]*)"/g);
  const listed = {};
  for (const [, link, nation] of links)
    listed[nation] = (await visitor.api(link.replaceAll('&amp;', '&'))).total;
  const picked = (await visitor.api(path)).nations.filter(({ picks }) => picks > 0);
  expect(listed).toMatchObject(Object.fromEntries(picked.map(({ nation, picks }) => [nation, picks])));
});

test('the player filter takes part of a name, a shared name or an @name', async () => {
  const total = async (player) => (await visitor.api(`${stage.path}?player=${player}`)).total;
  const gamesOf = (...names) =>
    stage.world.read(
      ({ view }) =>
        view
          .games({}, { offset: 0, limit: 100 })
          .games.filter(({ seats }) => seats.some(({ name }) => names.includes(name))).length,
    );
  expect(await total('veg')).toBe(await gamesOf('Vega', 'Vegan'));
  expect(await total('@vegan')).toBe(await gamesOf('Vegan'));
  expect(await total('Kai')).toBe(await gamesOf('Kai'));
  expect(await total('nobody')).toBe(0);
});

test('a page past the last leads to the last, and a program gets an empty one', async () => {
  expect((await visitor.request(`${stage.path}?season=all&page=9`)).location).toBe('?season=all&page=3');
  expect((await visitor.request(`${stage.path}/leaderboard?page=2`)).location).toBe('?page=1');
  expect((await visitor.api(`${stage.path}?page=9`)).games).toEqual([]);
});

test('the home page lists the busiest of many leagues without loading one, and the rest follow', async () => {
  const worlds = Array.from({ length: 14 }, (_, index) => stage.app.runtime.world(civ, `90${index + 10}`));
  for (const [index, world] of worlds.entries())
    await setUp(world, { name: `League ${index}`, site: index < 13 });
  for (const world of [stage.world, ...worlds]) world.queue.unload();
  const names = async (path) =>
    [...(await visitor.request(path)).text.matchAll(/<h2>(\w*) ?League ?(\d*)/g)].map(
      ([, name, number]) => name + number,
    );

  expect(await names('/')).toEqual(['Dnipro', '0', '1', '2', '3', '4', '5', '6', '7', '8']);
  expect((await visitor.request('/')).text).toContain('46 games on record');
  expect(await names('/leagues?page=2')).toEqual(['9', '10', '11', '12']);
  expect([stage.world, ...worlds].filter(({ queue }) => queue.isLoaded)).toEqual([]);

  await setUp(worlds[0], { site: false });
  await setUp(worlds[13], { name: 'League 13' });
  expect(await names('/')).not.toContain('0');
  stage.advance(1000);
  await expect.poll(() => names('/leagues?page=2')).toEqual(['10', '11', '12', '13']);
});
