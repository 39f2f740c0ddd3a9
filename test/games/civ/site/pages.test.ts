import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { civ } from '../../../../machines/civ/index.ts';
import { PLAY_WINDOW_MS } from '../../../../machines/civ/rules/limits.ts';
import { GAMES_PER_PAGE } from '../../../../src/games/civ/site/overview.tsx';
import { importGames, madeUpGames, setUp } from './history.ts';
import { openStage } from './stage.ts';

let stage, stranger, vega, past, overdue, current, villain;
beforeAll(async () => {
  stage = await openStage({ settings: { language: 'uk', name: '<i>League</i>' } });
  villain = stage.guild.join('<img src=x onerror=alert(1)>');
  const players = [villain, stage.orion, stage.vega, stage.kai, stage.bystander, stage.moderator];
  past = madeUpGames(players, 45, stage.app.now());
  Object.assign(past[0], { mode: 'Teams', type: 'LEK' });
  Object.assign(past[0].seats[0], { nation: null, modNation: 'Vatican' });
  Object.assign(past[1], { status: 'cancelled', result: null });
  Object.assign(past[2], { status: 'void' });
  await importGames(stage.world, players, past);

  overdue = await stage.startGame({ players: [villain, stage.vega, stage.kai] });
  stage.advance(PLAY_WINDOW_MS);
  current = await stage.startGame();
  [stranger, vega] = [await stage.visit(), await stage.visit(stage.vega)];
});
afterAll(() => stage.close());

const numbers = async (query) =>
  (await stranger.api(`${stage.path}?${query}`)).games.map(({ number }) => number);
const page = async (path, client = stranger) => (await client.request(stage.path + path)).text;

describe('the overview', () => {
  test('pages through every game, the newest first', async () => {
    const pages = await Promise.all([1, 2, 3, 4].map((each) => numbers(`page=${each}`)));
    expect(pages[0]).toHaveLength(GAMES_PER_PAGE);
    expect(pages.flat()).toEqual(Array.from({ length: 47 }, (_, age) => 47 - age));
  });

  test('tells a game in progress from one without a result', async () => {
    expect(await numbers('status=ongoing')).toEqual([current.number]);
    expect(await numbers('status=noResult')).toEqual([overdue.number]);
    expect(await page(`/games/${overdue.number}`)).toContain('Без результату');
    expect(await page(`/games/${current.number}`)).not.toContain('Без результату');
  });

  test('combines filters', async () => {
    const fits = ({ season, mode, seats }) =>
      season === 1 && mode === 'FFA' && seats.some(({ name }) => name === 'Mira');
    const expected = past.filter(fits).map(({ number }) => number);
    expect(await numbers('season=1&mode=ffa&player=+mira+&status=&type=')).toEqual(expected.toReversed());
    expect(await numbers('status=cancelled')).toEqual([2]);
    expect(await numbers('player=Nobody')).toEqual([]);
  });

  test('shows old Teams and LEK games', async () => {
    expect(await page('?mode=Teams&type=LEK')).toMatch(/>№1<.*Teams \d LEK.*Vatican/);
  });

  test('shows my latest games once I am logged in', async () => {
    expect(await page('', vega)).toMatch(/Мої останні ігри.*Гра №47.*Гра №46/);
    expect(await page('')).not.toContain('Мої останні ігри');
  });
});

test('each season has its leaderboard, with the ratings of the profiles', async () => {
  const ratings = new Set();
  for (const season of ['1', '2', 'all']) {
    const { players } = await stranger.api(`${stage.path}/leaderboard?season=${season}`);
    const { stats, ratingHistory } = await vega.api(
      `${stage.path}/players/${players[0].id}?season=${season}`,
    );

    expect(players.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 6]);
    expect([stats.position, stats.rating, ratingHistory.at(-1).rating]).toEqual([
      1,
      players[0].rating,
      players[0].rating,
    ]);
    ratings.add(stats.rating);
  }
  expect(ratings.size).toBe(3);
});

test('the home page has the season’s first five', async () => {
  const { players } = await stranger.api(`${stage.path}/leaderboard`);
  const { text } = await stranger.request('/');
  expect(text.match(/(?<=\/players\/)\d+/g)).toEqual(players.slice(0, 5).map(({ id }) => id));
  expect(text).not.toMatch(/<img src=x|<i>/);
});

test('the home page neither lists nor loads a league that has its site off', async () => {
  const hidden = stage.app.runtime.world(civ, stage.discord.createGuild().id);
  await setUp(hidden, { name: 'Behind closed doors', site: false });
  await hidden.queue.idle();
  hidden.queue.unload();
  expect((await stranger.request('/')).text).not.toContain('Behind closed doors');
  expect(hidden.queue.isLoaded).toBe(false);
});

test('nation statistics leave out Teams, cancelled and void games, and can be reordered', async () => {
  const { games, nations } = await stranger.api(`${stage.path}/nations?season=all&sort=bans`);
  const bans = past.slice(3).flatMap(({ seats }) => seats.flatMap((seat) => seat.bans));
  const counts = nations.map(({ nation }) => bans.filter((each) => each === nation).length);

  expect(games).toBe(42);
  expect(nations.map((each) => each.bans)).toEqual(counts);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
});

test('names stay text on every page', async () => {
  for (const path of [
    '',
    '/leaderboard',
    `/games/${overdue.number}`,
    `/players/${villain.id}`,
    `?player=${villain.name}`,
  ]) {
    const html = await page(path, vega);
    expect(html, path).toContain('&lt;img src=x');
    expect(html, path).not.toMatch(/<img src=x|<i>/);
  }
});

test('the visitor’s language comes before the server’s', async () => {
  const english = await stranger.request(stage.path, { headers: { 'accept-language': 'en-US,en' } });
  expect(english.text).toContain('Games overview');
  expect(await page('')).toContain('Огляд ігор');
});

test.each([
  ['?mode=Chess', 400, 'FFA, Duel, Teams'],
  ['/leaderboard?season=3', 400, 'від 1 до 2'],
  ['/nations?sort=__proto__', 400, 'picks, bans, winRate'],
  ['/games/999', 404, 'немає гри з таким номером'],
  ['/players/5', 404, 'У цього гравця ще немає ігор на сайті.'],
])('%s is explained', async (path, status, words) => {
  expect(await vega.request(stage.path + path)).toMatchObject({
    status,
    text: expect.stringContaining(words),
  });
});
