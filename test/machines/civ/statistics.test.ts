import { beforeEach, describe, expect, it } from 'vitest';
import type { GameRecord } from '../../../machines/civ/game/types.ts';
import type { Caller } from '../../../machines/civ/rules/authority.ts';
import type { NationId } from '../../../machines/civ/rules/nations.ts';
import type { Victory } from '../../../machines/civ/rules/result.ts';
import type { GameFilter, Scope } from '../../../machines/civ/view/types.ts';
import { HOUR_MS, kai, moderator, orion, person, record, stranger, trio, vega, zoria } from './cast.ts';
import { openLeague, type TestLeague } from './league.ts';

let league: TestLeague;
beforeEach(async () => void (league = await openLeague()));

const stats = (player: Caller, scope: Scope = 1) => league.read((view) => view.playerStats(player.id, scope));
const times = <T>(count: number, item: T) => Array.from({ length: count }, () => item);
/** Each line-up is a game, which its first player won. */
const history = (lineUps: Caller[][]) =>
  league.importGames(lineUps.map((players, index) => record(index + 1, players)));

function orionPlays(number: number, nation: NationId, victory?: Victory): GameRecord {
  const game = record(number, victory ? [orion, vega] : [vega, orion]);
  const seats = game.seats.map((seat) => (seat.id === orion.id ? { ...seat, nation } : seat));
  return { ...game, seats, result: { ...game.result!, victory: victory ?? 'science' } };
}

describe('the record', () => {
  it('of a newcomer is rank 2 (1000), with no position', async () => {
    await league.play(trio);
    expect(await stats(stranger)).toMatchObject({
      title: 'settler',
      rank: 2,
      rating: 1000,
      position: null,
      games: 0,
      winRate: 0,
      streak: null,
    });
  });

  it('counts finished FFA games and Duels, where the leaderboard counts rated games', async () => {
    await league.importGames([
      record(1, trio),
      record(2, [vega, orion]),
      record(3, trio, { status: 'cancelled', result: null }),
      record(4, trio, { mode: 'Teams' }),
    ]);
    await league.start(trio);
    expect(await stats(orion)).toMatchObject({ games: 2, wins: 1, winRate: 0.5 });
    expect(await league.read((view) => view.leaderboard(1)[0])).toMatchObject({
      id: orion.id,
      games: 1,
      wins: 1,
    });
  });

  it('has the current streak and the longest one of wins', async () => {
    await history([...times(3, [orion, vega]), [vega, orion], [orion, vega], ...times(2, [vega, orion])]);
    expect(await stats(orion)).toMatchObject({ streak: { won: false, length: 2 }, bestStreak: 3 });
    expect(await stats(vega)).toMatchObject({ streak: { won: true, length: 2 }, bestStreak: 2 });
  });

  it('starts afresh each season, while the global one goes on', async () => {
    await league.play(trio);
    await league.guild({ type: 'startSeason', by: moderator });
    expect(await stats(orion, 2)).toMatchObject({ games: 0, rating: 1000, position: null, title: 'settler' });
    await league.play(trio);
    expect(await stats(orion, 2)).toMatchObject({ games: 1, rating: 1039 });
    expect(await stats(orion, 'all')).toMatchObject({ games: 2, rating: 1065, title: 'chieftain' });
  });
});

describe('a position', () => {
  it('is among all who signed up, leavers too, and shared by equal ratings', async () => {
    await league.play(trio);
    await (await league.gather([kai])).send({ type: 'discard', by: kai });
    await league.member(orion, { type: 'left' });
    const positions = await Promise.all(
      [orion, kai, vega, zoria].map(async (player) => (await stats(player)).position),
    );
    expect(positions).toEqual([1, 2, 3, 3]);
    expect(await league.read((view) => view.leaderboard(1).map(({ name }) => name))).toEqual([
      'Vega',
      'Зоря',
    ]);
  });

  it('on the leaderboard is one of 15, and comes back with a member who returns', async () => {
    await history(Array.from({ length: 6 }, (_, game) => [10, 20, 30].map((base) => person(base + game))));
    const names = () => league.read((view) => view.leaderboard(1).map(({ name }) => name));
    await league.member(person(10), { type: 'left' });
    expect(await names()).toHaveLength(15);
    await league.member(person(10), { type: 'seen', name: 'Back again' });
    expect((await names())[0]).toBe('Back again');
  });
});

it('takes a member who left for back when they sign up, and not when their game starts', async () => {
  const hasLeft = () => league.read((view) => view.member(vega.id)?.hasLeft);
  const game = await league.gather(trio);
  await league.member(vega, { type: 'left' });
  await league.begin(game, trio);
  expect(await hasLeft()).toBe(true);
  await league.gather([orion, vega]);
  expect(await hasLeft()).toBe(false);
});

describe('style', () => {
  it('names the most played nation, and the best of those played three times', async () => {
    const outings: [NationId, Victory?][] = [
      ['rome', 'science'],
      ['rome'],
      ['rome'],
      ['rome'],
      ['korea', 'science'],
      ['korea', 'culture'],
      ['korea'],
      ['inca', 'science'],
    ];
    await league.importGames(outings.map((outing, index) => orionPlays(index + 1, ...outing)));
    expect(await stats(orion)).toMatchObject({
      favouriteNation: { nation: 'rome', games: 4, winRate: 0.25 },
      bestNation: { nation: 'korea', games: 3, wins: 2 },
      victories: [
        { victory: 'science', share: 0.75 },
        { victory: 'culture', share: 0.25 },
      ],
    });
  });

  it('has no best nation before that', async () => {
    await history(times(2, trio));
    expect(await stats(orion)).toMatchObject({ favouriteNation: { games: 2 }, bestNation: null });
  });
});

describe('relations', () => {
  it('need five games together', async () => {
    await history(times(4, trio));
    expect(await stats(orion)).toMatchObject({ partner: null, nemesis: null, victim: null });
  });

  it('name a partner, a nemesis and a victim', async () => {
    await history([
      ...times(2, [orion, kai, vega]),
      ...times(5, [kai, orion, vega]),
      ...times(4, [orion, zoria, vega]),
      [zoria, orion],
      ...times(5, [vega, orion]),
    ]);
    expect(await stats(orion)).toMatchObject({
      partner: { name: 'Vega', games: 16, winRate: 6 / 16 },
      nemesis: { name: 'Kai', wins: 2, losses: 5 },
      victim: { name: 'Зоря', wins: 4, losses: 1 },
    });
  });

  it('make no rival of an even score, or of games that a third player won', async () => {
    await history([
      ...times(3, [orion, vega]),
      ...times(3, [vega, orion]),
      ...times(4, [kai, orion, zoria]),
      [orion, zoria],
    ]);
    expect(await stats(orion)).toMatchObject({ partner: { name: 'Vega' }, nemesis: null, victim: null });
  });
});

it('measures achievements, and takes them back with a result', async () => {
  const progress = async () =>
    Object.fromEntries((await stats(orion)).achievements.map((each) => [each.achievement, each.progress]));
  const six = [orion, vega, zoria, kai, person(5), person(6)];
  const won = (victory: Victory, turns: number) => ({ result: { winnerIds: [orion.id], victory, turns } });
  await league.importGames([
    record(1, six, won('culture', 250)),
    record(2, [orion, vega], won('domination', 100)),
  ]);
  expect(await progress()).toEqual({
    firstWin: 1,
    veteran: 2,
    conqueror: 2,
    unstoppable: 2,
    allRounder: 2,
    globetrotter: 1,
    specialist: 2,
    duellist: 1,
    fullHouse: 1,
    blitz: 1,
    marathon: 1,
    elite: 1098,
  });
  await league.game('imported-2').send({ type: 'void', by: moderator, reason: 'Never played' });
  expect(await progress()).toMatchObject({ blitz: 0, duellist: 0, marathon: 1 });
});

it("sums up nations, and the times of games in the server's zone", async () => {
  const first = record(1, trio, { startedMs: Date.UTC(2025, 0, 5, 22), endedMs: Date.UTC(2025, 0, 5, 23) });
  first.seats[1]!.bans = ['rome'];
  await league.importGames([first, record(2, [vega, orion]), record(3, trio, { mode: 'Teams' })]);
  const { nations, byWeekday, byHour, ...totals } = await league.read((view) => view.leagueStats('all'));
  expect(nations.slice(0, 4)).toEqual([
    { nation: 'america', picks: 2, bans: 0, wins: 2, winRate: 1 },
    { nation: 'arabia', picks: 2, bans: 0, wins: 0, winRate: 0 },
    { nation: 'assyria', picks: 1, bans: 0, wins: 0, winRate: 0 },
    { nation: 'rome', picks: 0, bans: 1, wins: 0, winRate: 0 },
  ]);
  expect(byWeekday).toEqual([1, 0, 0, 1, 0, 0, 0]);
  expect([byHour[0], byHour[20]]).toEqual([1, 1]);
  expect(totals).toMatchObject({
    games: 2,
    victories: { science: 2 },
    averageDurationMs: 2 * HOUR_MS,
    averageTurns: 150,
  });
});

it('lists games newest first, by filter and by page', async () => {
  const list = (filter: GameFilter, offset = 0, limit = 9) =>
    league.read((view) => view.games(filter, { offset, limit }).games.map(({ number }) => number));
  await league.importGames([
    record(1, trio, { mode: 'Teams', type: 'LEK' }),
    record(2, [kai, orion], { season: 2 }),
  ]);
  await league.start(trio);
  await league.gather([kai]);
  const nowMs = league.sandbox.wallMs;

  expect([await list({}), await list({}, 1, 1)]).toEqual([[3, 2, 1], [2]]);
  expect([await list({ type: 'LEK' }), await list({ mode: 'Duel' }), await list({ season: 2 })]).toEqual([
    [1],
    [2],
    [3, 2],
  ]);
  expect([await list({ playerId: vega.id }), await list({ playerId: orion.id, nation: 'america' })]).toEqual([
    [3, 1],
    [1],
  ]);
  expect(await list({ status: 'ongoing', startedSinceMs: nowMs })).toEqual([3]);
  expect(await list({ status: 'ongoing', startedBeforeMs: nowMs })).toEqual([]);
  expect(await league.read((view) => view.findMembers('ЗОР', 5).map(({ id }) => id))).toEqual([zoria.id]);
});
