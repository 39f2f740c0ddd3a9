import { beforeEach, describe, expect, it } from 'vitest';
import type { Caller } from '../../../machines/civ/rules/authority.ts';
import type { NationId } from '../../../machines/civ/rules/nations.ts';
import { HOUR_MS, kai, moderator, orion, stranger, trio, vega, zoria } from './cast.ts';
import { openLeague, type TestLeague } from './league.ts';

let league: TestLeague;
let game: ReturnType<TestLeague['game']>;

beforeEach(async () => {
  league = await openLeague();
  game = await league.start(trio);
});

const pick = (by: Caller, player: Caller, nation: NationId) =>
  game.send({ type: 'pick', by, playerId: player.id, nation });
const askToSwap = (by: Caller, other: Caller) => game.send({ type: 'requestSwap', by, playerId: other.id });
const cancel = (by: Caller) => game.send({ type: 'cancel', by, confirmed: true });
const finish = (by: Caller, changes = {}) =>
  game.send({ type: 'finish', by, winnerId: vega.id, victory: 'culture', turns: 188, ...changes });

describe('a pick', () => {
  it('is one of the three that the draft dealt, and can change', async () => {
    game = await league.start(trio, true);
    const [own, others] = [(await game.seat(orion)).options, (await game.seat(vega)).options];
    expect(await pick(orion, orion, others[0]!)).toBe('nationNotOffered');
    await pick(orion, orion, own[0]!);
    await pick(orion, orion, own[2]!);
    expect((await game.seat(orion)).nation).toBe(own[2]);
  });

  it('without a draft is any nation that nobody else has', async () => {
    expect(await Promise.all([pick(orion, orion, 'rome'), pick(vega, vega, 'rome')])).toEqual([
      'done',
      'nationTaken',
    ]);
    await pick(orion, orion, 'korea');
    expect(await pick(vega, vega, 'rome')).toBe('done');
  });

  it('can be filled in by another player, but changed only by its owner or a moderator', async () => {
    expect(await pick(stranger, vega, 'rome')).toBe('noAccess');
    expect(await pick(orion, vega, 'rome')).toBe('done');
    expect(await pick(orion, vega, 'korea')).toBe('noAccess');
    expect(await pick(moderator, vega, 'spain')).toBe('done');
    expect(await pick(moderator, kai, 'india')).toBe('notAPlayer');
    expect((await game.seat(vega)).nation).toBe('spain');
  });

  it('is made from a picker whose pages end', async () => {
    await game.send({ type: 'turnPicker', by: vega, page: 4 });
    expect((await game.state()).pickerPage).toBe(3);
  });
});

describe('a swap', () => {
  it('trades numbers and options once both have asked, and clears both picks', async () => {
    game = await league.start(trio, true);
    await league.pickAll(game);
    const [first, second, third] = (await game.state()).seats;
    const [one, other] = [first!, third!].map(({ id }) => trio.find((player) => player.id === id)!);

    await askToSwap(one!, other!);
    expect((await game.state()).seats.map(({ id }) => id)).toEqual([first!.id, second!.id, third!.id]);
    await askToSwap(other!, one!);
    expect((await game.state()).seats).toEqual([
      { ...third, options: first!.options, nation: null },
      second,
      { ...first, options: third!.options, nation: null },
    ]);
    expect(await game.notices()).toEqual(['swapRequested', 'swapped']);
  });

  it('does not happen on a request that was withdrawn', async () => {
    await askToSwap(orion, vega);
    await askToSwap(orion, vega);
    await askToSwap(vega, orion);
    expect(await game.notices()).toEqual(['swapRequested', 'swapRequested']);
  });

  it('ends requests for the seats that moved', async () => {
    await askToSwap(zoria, vega);
    await askToSwap(orion, vega);
    await askToSwap(vega, orion);
    expect((await game.seat(zoria)).swapWithId).toBeNull();
  });

  it('is between two players of an FFA game', async () => {
    expect(await askToSwap(orion, orion)).toBe('swapWithSelf');
    expect(await askToSwap(orion, kai)).toBe('notAPlayer');
    expect(await askToSwap(moderator, orion)).toBe('notSeated');
    game = await league.start([orion, vega]);
    expect(await askToSwap(orion, vega)).toBe('swapOnlyInFfa');
  });

  it('cannot pile notices up while Discord is away', async () => {
    for (let swaps = 0; swaps < 30; swaps++) {
      await askToSwap(orion, vega);
      await askToSwap(vega, orion);
    }
    expect(await game.notices()).toHaveLength(20);
  });
});

describe('finishing', () => {
  it('waits until everyone has a nation', async () => {
    await pick(orion, orion, 'rome');
    await pick(vega, vega, 'korea');
    expect(await finish(orion)).toBe('nationsMissing');
  });

  it.each([
    [{ winnerId: kai.id }, 'winnerNotAPlayer'],
    [{ victory: 'time' }, 'badVictory'],
    [{ turns: 0 }, 'badTurns'],
    [{ turns: 10_000 }, 'badTurns'],
    [{ turns: 1.5 }, 'badTurns'],
    [{ by: stranger }, 'noAccess'],
    [{ by: moderator, turns: 9999 }, 'done'],
  ])('with %j is %s', async (changes, answer) => {
    await league.pickAll(game);
    expect(await finish(orion, changes)).toBe(answer);
  });

  it('records the result and who gave it, and rates an FFA game once', async () => {
    await league.pickAll(game);
    expect(await Promise.all([finish(orion), finish(vega), cancel(zoria)])).toEqual([
      'done',
      'alreadyEnded',
      'alreadyEnded',
    ]);
    expect(await game.state()).toMatchObject({
      status: 'finished',
      result: { winnerIds: [vega.id], victory: 'culture', turns: 188 },
    });
    expect(await league.read((view) => view.posts(game.id).notices)).toMatchObject([
      { type: 'finished', by: { id: orion.id, name: 'Orion' } },
    ]);
    const changes = await league.read((view) => view.ratingChanges(1));
    expect(changes).toContainEqual({ id: vega.id, name: 'Vega', before: 1000, after: 1039 });
    expect(await league.ratings(trio)).toEqual([980, 1039, 980]);
    expect(await pick(orion, orion, 'zulus')).toBe('alreadyEnded');
  });

  it('rates no Duel', async () => {
    await league.play([orion, vega]);
    expect(await league.ratings([orion, vega])).toEqual([1000, 1000]);
    expect(await league.read((view) => view.ratingChanges(2))).toEqual([]);
  });

  it('rates games in the order of finishing', async () => {
    await league.play([orion, vega, kai]);
    await league.finish(game, vega);
    const changes = await league.read((view) => view.ratingChanges(1));
    expect(changes).toContainEqual({ id: vega.id, name: 'Vega', before: 980, after: 1025 });
  });

  it('rates a game in the season of its start', async () => {
    await league.guild({ type: 'startSeason', by: moderator });
    await league.finish(game, orion);
    const byScope = await Promise.all(
      ([1, 2, 'all'] as const).map((scope) => league.ratings([orion], scope)),
    );
    expect(byScope.flat()).toEqual([1039, 1000, 1039]);
  });
});

describe('cancelling', () => {
  it('asks first', async () => {
    await game.send({ type: 'cancel', by: vega, confirmed: false });
    expect(league.sandbox.facts.at(-1)).toEqual({ type: 'confirmationNeeded' });
    expect((await game.state()).status).toBe('ongoing');
  });

  it('is for players and moderators, keeps the number and counts nowhere', async () => {
    await league.pickAll(game);
    expect([await cancel(stranger), await cancel(moderator), await finish(orion)]).toEqual([
      'noAccess',
      'done',
      'alreadyEnded',
    ]);
    expect(await game.state()).toMatchObject({
      status: 'cancelled',
      start: { number: 1 },
      end: { by: { id: moderator.id } },
    });
    expect(await league.read((view) => view.playerStats(orion.id, 1))).toMatchObject({
      games: 0,
      rating: 1000,
    });
  });
});

it('lets a player publish the lobby for 48 hours, and tells the thread of each lobby once', async () => {
  const publish = (by: Caller) =>
    game.send({ type: 'publishLobby', by, lobby: { lobbyId: '7', steamId: by.id } });
  await league.sandbox.advance(48 * HOUR_MS - 1);
  expect([await publish(moderator), await publish(vega), await publish(orion)]).toEqual([
    'noAccess',
    'done',
    'done',
  ]);
  expect(await game.notices()).toEqual(['lobbyPublished']);
  await league.sandbox.advance(1);
  expect(await publish(vega)).toBe('lobbyWindowClosed');
});

it('is found by its number and its thread, and drawn again on request', async () => {
  const find = () => league.read((view) => [view.gameByNumber(1)?.id, view.gameByThread('thread')?.id]);
  await league.posts(game.id, {
    type: 'posted',
    name: 'thread',
    post: { channelId: 'history', messageId: 'thread' },
  });
  expect(await find()).toEqual([game.id, game.id]);

  await league.sandbox.deliveries();
  await league.posts(game.id, { type: 'posted', name: 'thread', post: null });
  expect(await find()).toEqual([game.id, undefined]);
  expect(await league.sandbox.deliveries()).toEqual([]);
  await game.send({ type: 'refresh', by: zoria });
  expect(await league.sandbox.deliveries()).toEqual([{ type: 'game', gameId: game.id }]);
});

it('has no step in its history, and no change, for where a card was posted', async () => {
  const seen = async () => [await game.state(), await league.sandbox.world.history(`game/${game.id}`)];
  const before = await seen();
  await league.posts(game.id, {
    type: 'posted',
    name: 'gameCard',
    post: { channelId: 'thread', messageId: 'card' },
  });
  expect(await league.read((view) => view.posts(game.id).messages)).toHaveProperty('gameCard');
  expect(await seen()).toEqual(before);
  expect(await league.sandbox.world.history(`posts/${game.id}`)).toEqual([]);
});
