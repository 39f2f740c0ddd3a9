import { beforeEach, describe, expect, it } from 'vitest';
import type { Caller } from '../../../machines/civ/rules/authority.ts';
import {
  admin,
  HOUR_MS,
  MINUTE_MS,
  moderator,
  orion,
  record,
  SETTINGS,
  stranger,
  trio,
  vega,
} from './cast.ts';
import { openLeague, type TestLeague } from './league.ts';

let league: TestLeague;
beforeEach(async () => void (league = await openLeague()));

describe('setup', () => {
  const setup = (by: Caller, changes = {}) =>
    league.guild({ type: 'setup', by, settings: { ...SETTINGS, ...changes } });

  it('is for administrators, with a real time zone and web links', async () => {
    expect(await setup(moderator)).toBe('noAccess');
    expect(await setup(admin, { timeZone: 'Kyiv' })).toBe('badTimeZone');
    expect(await setup(admin, { links: { ...SETTINGS.links, lek: 'javascript:alert(1)' } })).toBe('badLink');
    expect(await league.read((view) => view.settings)).toEqual(SETTINGS);
  });

  it('changes who is a moderator at once, and redraws the open gatherings', async () => {
    const game = await league.gather(trio);
    await league.sandbox.deliveries();
    await setup(admin, { moderatorRoleId: null });
    expect(await league.sandbox.deliveries()).toEqual([{ type: 'game', gameId: game.id }]);
    expect([
      await game.send({ type: 'discard', by: moderator }),
      await game.send({ type: 'discard', by: admin }),
    ]).toEqual(['noAccess', 'done']);
  });
});

it.each([
  { type: 'requestPanel' },
  { type: 'startSeason' },
  { type: 'configureSeason', season: 1, steepLosses: true },
  { type: 'placeLeaderboard', channelId: 'top' },
  { type: 'removeLeaderboard' },
] as const)('keeps $type to moderators', async (request) => {
  expect([
    await league.guild({ ...request, by: stranger }),
    await league.guild({ ...request, by: moderator }),
  ]).toEqual(['noAccess', 'done']);
});

describe('a season', () => {
  const open = (season: number, rating: number) => {
    const opening = { season, rating, games: 10, wins: 4 };
    return league.guild({ type: 'importMembers', members: [{ ...vega, seasons: [season], opening }] });
  };

  it('is recomputed when its losses become steep, and no other is', async () => {
    const configure = (season: number, steepLosses: boolean) =>
      league.guild({ type: 'configureSeason', by: moderator, season, steepLosses });
    await open(1, 1800);
    await league.play(trio);
    await league.guild({ type: 'startSeason', by: moderator });
    expect([await configure(2, true), await configure(3, true)]).toEqual(['done', 'unknownSeason']);
    expect(await league.ratings([vega], 1)).toEqual([1767]);
    await configure(1, true);
    expect([await league.ratings([vega], 1), await league.ratings([vega], 'all')]).toEqual([[1751], [1751]]);
  });

  it('with opening ratings carries them into all time, unless earlier games are known', async () => {
    await league.importGames([record(2, [orion, vega], { season: 2 })]);
    await open(2, 1300);
    expect(await league.ratings([vega], 'all')).toEqual([1300]);
    await league.importGames([record(1, trio)]);
    expect([await league.ratings([vega], 2), await league.ratings([vega], 'all')]).toEqual([[1300], [980]]);
  });
});

describe('the leaderboard', () => {
  const post = { channelId: 'top', messageId: 'board' };
  beforeEach(async () => {
    await league.guild({ type: 'placeLeaderboard', by: moderator, channelId: 'top' });
    expect(await league.sandbox.deliveries()).toEqual([{ type: 'leaderboard' }]);
    await league.posts('leaderboard', { type: 'posted', name: 'leaderboard', post });
  });

  it('is drawn every hour', async () => {
    for (let hour = 0; hour < 3; hour++) {
      await league.sandbox.advance(HOUR_MS - 1);
      expect(await league.sandbox.deliveries()).toEqual([]);
      await league.sandbox.advance(1);
      expect(await league.sandbox.deliveries()).toEqual([{ type: 'leaderboard' }]);
    }
  });

  it('remembers its old message when it moves', async () => {
    await league.guild({ type: 'placeLeaderboard', by: moderator, channelId: 'elsewhere' });
    expect(
      await league.read((view) => [view.leaderboardChannelId, view.posts('leaderboard').messages]),
    ).toEqual(['elsewhere', { leaderboard: post }]);
    expect(await league.sandbox.deliveries()).toEqual([{ type: 'leaderboard' }]);
  });

  it('leaves no message behind when it is removed, not even one that was on its way', async () => {
    const late = { ...post, messageId: 'late' };
    await league.guild({ type: 'removeLeaderboard', by: moderator });
    await league.posts('leaderboard', { type: 'posted', name: 'leaderboard', post: late });
    await league.sandbox.advance(2 * HOUR_MS);
    expect(await league.sandbox.deliveries()).toEqual([
      { type: 'removePost', post },
      { type: 'removePost', post: late },
    ]);
  });
});

describe('a statistics card', () => {
  const opening = { by: orion, menuId: 'card', language: 'uk', secret: 'first' } as const;
  const screen = () => league.read((view) => view.menu('card')?.screen);
  const showStyle = (by: Caller) => league.menu('card', { type: 'showTab', by, tab: 'style', secret: 'tab' });

  it('opens on the record of the season, and anyone can turn a public one', async () => {
    await league.guild({ type: 'openStats', player: vega, isPrivate: false, ...opening });
    expect(await screen()).toEqual({
      type: 'stats',
      player: { id: vega.id, name: 'Vega' },
      tab: 'record',
      period: 'season',
    });
    await showStyle(stranger);
    await league.menu('card', { type: 'showPeriod', by: vega, period: 'global', secret: 'period' });
    expect(await screen()).toMatchObject({ tab: 'style', period: 'global' });
  });

  it("is its owner's alone when private", async () => {
    await league.guild({ type: 'openStats', player: vega, isPrivate: true, ...opening });
    expect([await showStyle(vega), await showStyle(orion)]).toEqual(['noAccess', 'done']);
  });

  it('comes of a list of players, and closes as it stands three minutes after its last press', async () => {
    await league.guild({ type: 'openPlayerList', ...opening });
    await league.sandbox.advance(3 * MINUTE_MS - 1);
    await league.menu('card', { type: 'choosePlayer', by: orion, player: vega, secret: 'choice' });
    await league.sandbox.advance(3 * MINUTE_MS - 1);
    await showStyle(orion);
    await league.sandbox.advance(3 * MINUTE_MS);
    expect(await league.sandbox.deliveries()).toMatchObject([
      { type: 'closeMenu', secret: 'tab', menu: { screen: { player: { id: vega.id }, tab: 'style' } } },
    ]);
    expect(await showStyle(orion)).toBe('missing');
  });

  it('is one of at most 20 menus that a member has open', async () => {
    const open = (index: number) =>
      league.guild({ type: 'openPlayerList', ...opening, menuId: `list${index}` });
    const answers = await Promise.all(Array.from({ length: 21 }, (_, index) => open(index)));
    expect(answers.slice(-2)).toEqual(['done', 'tooManyMenus']);
    expect(await league.guild({ type: 'openPlayerList', ...opening, by: vega })).toBe('done');
  });
});

it('imports over no game unasked, and never over one in play', async () => {
  await league.play(trio);
  await league.start(trio);
  const games = [record(1, [vega, orion]), record(2, trio)];
  await league.guild({ type: 'importGames', games, overwrite: false });
  expect(league.sandbox.facts.at(-1)).toEqual({ type: 'numbersTaken', numbers: [1, 2] });
  await league.guild({ type: 'importGames', games, overwrite: true });
  expect(league.sandbox.facts.at(-1)).toEqual({ type: 'numbersTaken', numbers: [2] });
  expect(await league.read((view) => view.summary(1))).toMatchObject({ id: 'g1', mode: 'Duel' });
});
