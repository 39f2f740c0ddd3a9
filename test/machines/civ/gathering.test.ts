import { beforeEach, describe, expect, it } from 'vitest';
import type { Caller } from '../../../machines/civ/rules/authority.ts';
import {
  admin,
  HOUR_MS,
  kai,
  MINUTE_MS,
  moderator,
  orion,
  person,
  SETTINGS,
  stranger,
  trio,
  vega,
  zoria,
} from './cast.ts';
import { openLeague, type TestLeague } from './league.ts';

const CARD = { channelId: 'gatherings', messageId: 'card' };

let league: TestLeague;
beforeEach(async () => void (league = await openLeague()));

describe('creating a game', () => {
  let serial = 0;
  const create = (by: Caller, changes = {}) =>
    league.guild({
      type: 'createGame',
      by,
      gameId: `new${++serial}`,
      mode: 'FFA',
      gameType: 'KEK',
      ...changes,
    });

  it('seats its creator and draws its card, with no number yet', async () => {
    const game = await league.gather([orion]);
    expect(await game.state()).toMatchObject({ status: 'gathering', start: null, seats: [{ id: orion.id }] });
    expect(await league.sandbox.deliveries()).toEqual([{ type: 'game', gameId: game.id }]);
  });

  it('needs a server that is set up', async () => {
    league = await openLeague(null);
    expect(await create(orion)).toBe('notSetUp');
  });

  it('refuses Teams and LEK', async () => {
    expect(await create(orion, { mode: 'Teams' })).toBe('notPlayable');
    expect(await create(orion, { gameType: 'LEK' })).toBe('notPlayable');
  });

  it('allows a member 3 open gatherings', async () => {
    const first = await league.gather(trio);
    expect([await create(orion), await create(orion), await create(orion)]).toEqual([
      'done',
      'done',
      'tooManyOwnGatherings',
    ]);
    await league.begin(first, trio);
    expect(await create(orion)).toBe('done');
  });

  it('allows a server 25', async () => {
    for (let number = 1; number <= 25; number++) expect(await create(person(number))).toBe('done');
    expect(await create(person(26))).toBe('tooManyGatherings');
  });
});

describe('seats', () => {
  it('are taken and left with one button', async () => {
    const game = await league.gather([orion, vega], 'FFA');
    await game.send({ type: 'toggleSeat', by: vega });
    expect((await game.state()).seats.map(({ id }) => id)).toEqual([orion.id]);
  });

  it.each([
    ['FFA', 6],
    ['Duel', 2],
  ] as const)('in %s are %i, and the last goes to the first who asks', async (mode, size) => {
    const game = await league.gather(
      Array.from({ length: size - 1 }, (_, index) => person(10 + index)),
      mode,
    );
    const presses = [kai, zoria].map((by) => game.send({ type: 'toggleSeat', by }));
    expect(await Promise.all(presses)).toEqual(['done', 'lobbyFull']);
    expect((await game.state()).seats).toHaveLength(size);
  });

  it('can be emptied by a player or a moderator', async () => {
    const game = await league.gather(trio);
    expect(await game.send({ type: 'kick', by: vega, playerId: orion.id })).toBe('done');
    expect(await game.send({ type: 'kick', by: moderator, playerId: zoria.id })).toBe('done');
    expect(await game.send({ type: 'kick', by: vega, playerId: zoria.id })).toBe('notAPlayer');
    expect((await game.state()).seats.map(({ id }) => id)).toEqual([vega.id]);
  });
});

it.each([
  { type: 'toggleReady' },
  { type: 'kick', playerId: vega.id },
  { type: 'notify' },
  { type: 'discard' },
  { type: 'touch' },
  { type: 'refresh' },
  { type: 'setLobby', text: 'steam://joinlobby/8930/1/2' },
  { type: 'start', withDraft: true },
] as const)('keeps $type to players and moderators', async (press) => {
  const game = await league.gather(trio);
  const before = await game.state();
  expect(await game.send({ ...press, by: stranger })).toBe('noAccess');
  expect(await game.state()).toEqual(before);
});

describe('the start', () => {
  it('waits for enough players, all of them ready', async () => {
    const game = await league.gather([orion, vega], 'FFA');
    const start = () => game.send({ type: 'start', by: moderator, withDraft: false });
    for (const by of [orion, vega]) await game.send({ type: 'toggleReady', by });
    expect(await start()).toBe('tooFewPlayers');

    await game.send({ type: 'toggleSeat', by: zoria });
    await game.send({ type: 'toggleReady', by: zoria });
    await game.send({ type: 'toggleReady', by: zoria });
    expect(await game.send({ type: 'toggleReady', by: moderator })).toBe('notSeated');
    expect(await start()).toBe('notAllReady');

    await game.send({ type: 'toggleReady', by: zoria });
    expect(await Promise.all([start(), start()])).toEqual(['done', 'alreadyStarted']);
  });

  it('numbers games in the order of starting, with no gap for a discarded one', async () => {
    const [early, discarded] = [await league.gather(trio), await league.gather(trio)];
    const late = await league.start([kai, stranger]);
    await discarded.send({ type: 'discard', by: moderator });
    await league.begin(early, trio);
    expect([(await late.state()).start?.number, (await early.state()).start?.number]).toEqual([1, 2]);
  });

  it('puts the game in the season of that moment', async () => {
    const game = await league.gather(trio);
    await league.guild({ type: 'startSeason', by: moderator });
    await league.begin(game, trio);
    expect((await game.state()).start?.season).toBe(2);
    expect(await league.read((view) => view.playerStats(vega.id, 2).position)).toBe(1);
  });

  it('shuffles the seats', async () => {
    const orders = new Set();
    for (let round = 0; round < 40; round++) {
      orders.add((await (await league.start(trio)).state()).seats.map(({ name }) => name).join());
    }
    expect(orders.size).toBe(6);
  });

  it('fixes the line-up, and the game no longer expires', async () => {
    const game = await league.start(trio);
    expect(await game.send({ type: 'toggleSeat', by: vega })).toBe('alreadyStarted');
    expect(await game.send({ type: 'kick', by: moderator, playerId: vega.id })).toBe('alreadyStarted');
    expect(await game.send({ type: 'discard', by: moderator })).toBe('alreadyStarted');
    await league.sandbox.advance(1000 * HOUR_MS);
    expect(await game.state()).toMatchObject({ status: 'ongoing', seats: { length: 3 } });
  });
});

describe('a gathering dissolves, and its messages are removed,', () => {
  const call = { ...CARD, messageId: 'call' };

  it.each([
    ['when it is discarded', { type: 'discard', by: orion }],
    ['when its last player leaves', { type: 'toggleSeat', by: orion }],
    ['when its last player is kicked', { type: 'kick', by: moderator, playerId: orion.id }],
  ] as const)('%s', async (_, press) => {
    const game = await league.gather([orion]);
    await league.posts(game.id, { type: 'posted', name: 'gatheringCard', post: CARD });
    await league.posts(game.id, { type: 'posted', name: 'call', post: call });
    await league.sandbox.deliveries();
    await game.send(press);
    expect(await league.sandbox.deliveries()).toEqual(
      [CARD, call].map((post) => ({ type: 'removePost', post })),
    );
    expect(await game.send({ type: 'toggleSeat', by: vega })).toBe('missing');
  });

  it('three hours after the last press, even a refused one', async () => {
    const game = await league.gather(trio);
    await league.sandbox.advance(2 * HOUR_MS);
    await game.send({ type: 'toggleReady', by: stranger });
    await league.sandbox.advance(3 * HOUR_MS - 1);
    await league.posts(game.id, { type: 'posted', name: 'gatheringCard', post: CARD });
    await game.send({ type: 'redraw' });
    expect((await game.state()).status).toBe('gathering');
    await league.sandbox.deliveries();

    await league.sandbox.advance(1);
    expect(await game.state()).toBeUndefined();
    expect(await league.sandbox.deliveries()).toEqual([{ type: 'removePost', post: CARD }]);
  });
});

describe('notifying', () => {
  it('calls for players at most once in 10 minutes', async () => {
    const game = await league.gather(trio);
    const untilMs = league.sandbox.wallMs + 10 * MINUTE_MS;
    await game.send({ type: 'notify', by: orion });
    await league.sandbox.advance(10 * MINUTE_MS - 1);
    await game.send({ type: 'notify', by: vega });
    expect(league.sandbox.facts.at(-1)).toEqual({ type: 'refused', reason: 'notifyCooldown', untilMs });

    await league.sandbox.advance(1);
    await game.send({ type: 'notify', by: vega });
    const onlyTheLatest = [{ id: 2, type: 'playersWanted', by: { id: vega.id } }];
    expect(await league.read((view) => view.posts(game.id).notices)).toMatchObject(onlyTheLatest);
    await league.posts(game.id, { type: 'noticePosted', id: 1 });
    expect(await league.read((view) => view.posts(game.id).notices)).toMatchObject(onlyTheLatest);
  });

  it('needs a role to notify', async () => {
    await league.guild({ type: 'setup', by: admin, settings: { ...SETTINGS, notifyRoleId: null } });
    expect(await (await league.gather(trio)).send({ type: 'notify', by: orion })).toBe('notifyNotSetUp');
  });
});

it('carries a Steam link into the game, where a new one replaces it', async () => {
  const game = await league.gather(trio);
  expect(await game.send({ type: 'setLobby', by: vega, text: 'steam://run/570' })).toBe('badLobbyLink');
  await game.send({ type: 'setLobby', by: vega, text: 'steam://joinlobby/8930/11/22' });
  await league.begin(game, trio);
  expect((await game.state()).lobby).toEqual({ lobbyId: '11', steamId: '22' });
  await game.send({ type: 'setLobby', by: zoria, text: 'нове: steam://joinlobby/8930/33/44' });
  expect((await game.state()).lobby).toEqual({ lobbyId: '33', steamId: '44' });
});
