/** Merging and erasing: who may ask, what waits, and whose the games are afterwards. */
import { expect } from 'vitest';
import { START_WALL_MS } from '../../../support/walk.ts';
import { admin, DAY_MS, kai, moderator, orion, stranger, vega, zoria } from '../cast.ts';
import { drawn, logged, named, refused, type LeagueTable } from './expectations.ts';
import { gameTable } from './game.ts';
import {
  create,
  finish,
  game,
  guild,
  OPENING,
  setOptions,
  start,
  suspend,
  toggleReady,
  toggleSeat,
} from './moves.ts';
import { attach } from './saves.ts';

const VEGA = `member/${vega.id}` as const;
const STEAM_ID = '76561198000000002';
const ANONYMOUS = expect.stringMatching(/^👤 [\dA-F]{4}$/);

const toVega = (event) => ({ to: VEGA, event }) as const;
const erase = (by: unknown = vega) => toVega({ type: 'erase', by });
const keep = (by = vega) => toVega({ type: 'cancelErasure', by });
const merge = (heir = kai, changes = {}) =>
  toVega({ type: 'merge', by: moderator, heir: named(heir), confirmed: true, ...changes });
const pardon = (by = moderator) => toVega({ type: 'pardon', by });
const cancel = (id = 'g') =>
  ({ ...game({ type: 'cancel', by: admin, confirmed: true }), to: `game/${id}` }) as const;
const inGame = (id, { event }) => ({ to: `game/${id}`, event }) as const;
const news = ({ id }, changes = {}) =>
  ({ type: 'replacePlayer', playerId: id, heir: named(kai), ...changes }) as const;
const NAMED_CHEATING = { traces: { names: ['Cheating'], steamIds: [] } };
const ERASURE = { traces: { names: ['Vega'], steamIds: [] } };

/** The letters with which Vega's one game passes on. */
const handedOver = ['inherit', ...Array.from({ length: 5 }, () => 'replacePlayer'), 'ratingsChanged'];
const gone = { name: null, forgets: true };
const erased = {
  ...gone,
  players: [ANONYMOUS, 'Orion', 'Зоря'],
  sends: [...handedOver, 'left'],
  delivers: ['game', { type: 'erasure', erasure: { playerId: vega.id, ...ERASURE }, saveIds: [] }],
};
const merged = { ...gone, players: ['Kai', 'Orion', 'Зоря'], sends: handedOver, ...drawn };
const waits = { tells: 'erasureWaits', erasedInDays: 30, timers: { thirtyDays: 30 * DAY_MS } };

export const successions: LeagueTable = {
  actor: VEGA,
  observe: ({ view, nowMs }) => {
    const inDays = (atMs?: number) => (atMs ? (atMs - nowMs) / DAY_MS : null);
    const member = view.member(vega.id);
    const others = (name: string) => name === 'Orion' || name === 'Зоря';
    const players = view.game('g')?.seats.map(({ name }) => name) ?? [];
    return {
      name: member?.name ?? null,
      players: [...players.filter((name) => !others(name)), ...players.filter(others).sort()],
      erasedInDays: inDays(member?.erasureDueMs),
      freeInDays: inDays(view.suspension(vega.id, nowMs - 1)?.untilMs),
      reason: view.suspension(vega.id, nowMs - 1)?.reason ?? null,
      heirIsSuspended: view.suspension(kai.id, nowMs) !== undefined,
      othersRatings: [orion, zoria].map(({ id }) => view.playerStats(id, 1).rating),
    };
  },
  worlds: {
    waiting: ['ongoing', erase()],
    barred: ['finished', suspend(vega), erase()],
    kaisDuel: [
      create('Duel', 'duel', kai),
      ...[toggleSeat(vega), toggleReady(kai), toggleReady(vega), start(kai)].map((move) =>
        inGame('duel', move),
      ),
    ],
  },
  rows: [
    { from: 'finished', on: erase(), to: 'forgotten', expect: erased },
    { name: 'by the operator', from: 'finished', on: erase(null), to: 'forgotten', expect: erased },
    { name: 'by a moderator', from: 'finished', on: erase(admin), expect: refused('noAccess') },
    {
      name: 'their saves and Steam id go too',
      from: ['picked', attach(orion), toVega({ type: 'linkSteam', by: vega, steamId: STEAM_ID }), cancel()],
      on: erase(),
      to: 'forgotten',
      expect: {
        ...erased,
        delivers: ['game', { saveIds: ['save'], erasure: { traces: { steamIds: [STEAM_ID] } } }],
      },
    },
    {
      name: 'with no games, they leave no anonymous player',
      from: 'trio',
      on: erase(),
      to: 'forgotten',
      expect: {
        ...gone,
        players: ['Orion', 'Зоря'],
        sends: handedOver.slice(1),
        delivers: ['erasure', 'game'],
      },
    },

    {
      name: 'a game in play holds it up',
      from: 'ongoing',
      on: erase(),
      to: 'awaitingErasure',
      expect: waits,
    },
    {
      name: 'and takes them out of gatherings meanwhile',
      from: ['ongoing', create('Duel', 'other', vega)],
      on: erase(),
      to: 'awaitingErasure',
      expect: { ...waits, sends: { to: 'game/other', type: 'withdraw' } },
    },
    {
      name: 'the game ends while they are suspended',
      from: ['waiting', suspend(vega)],
      on: cancel(),
      to: 'barred',
      expect: { ...erased, erasedInDays: null, reason: null, timers: { term: 7 * DAY_MS } },
    },
    {
      name: 'the game is finished',
      from: ['picked', erase()],
      on: finish(orion),
      to: 'forgotten',
      expect: { ...erased, erasedInDays: null, othersRatings: [980, 980] },
    },
    { name: 'asked again', from: 'waiting', afterMs: DAY_MS, on: erase(), expect: { tells: 'erasureWaits' } },
    { name: 'by a moderator', from: 'waiting', on: erase(admin), expect: refused('noAccess') },
    {
      name: 'the game ends',
      from: 'waiting',
      on: cancel(),
      to: 'forgotten',
      expect: { ...erased, erasedInDays: null },
    },
    {
      name: 'one of two ends',
      from: ['waiting', 'kaisDuel'],
      on: cancel('duel'),
      expect: { delivers: 'game' },
    },
    { from: 'waiting', on: 'after thirtyDays', to: 'forgotten', expect: { ...erased, erasedInDays: null } },
    { from: 'waiting', on: keep(), to: 'kept', expect: { erasedInDays: null } },
    { name: 'by a moderator', from: 'waiting', on: keep(admin), expect: refused('noAccess') },
    { name: 'by a moderator', from: 'ongoing', on: keep(admin), expect: refused('noAccess') },
    { from: 'ongoing', on: keep(), expect: refused('noErasure') },

    {
      name: 'a suspension outlives it',
      from: ['finished', suspend(vega)],
      afterMs: DAY_MS,
      on: erase(),
      to: 'barred',
      expect: { ...erased, reason: null, freeInDays: 6, timers: { term: 6 * DAY_MS } },
    },
    { from: 'barred', on: 'after term', to: 'forgotten', expect: { forgets: true, freeInDays: null } },
    {
      from: ['barred', 'logging'],
      on: pardon(),
      to: 'forgotten',
      expect: { forgets: true, freeInDays: null, delivers: logged('pardoned', moderator) },
    },
    {
      name: 'once more',
      from: 'barred',
      on: erase(),
      expect: { forgets: true, sends: handedOver.slice(2), delivers: 'erasure' },
    },
    { name: 'by a moderator', from: 'barred', on: erase(admin), expect: refused('noAccess') },
    { name: 'their own', from: 'barred', on: pardon(vega), expect: refused('noAccess') },
    { name: 'their name is not taken again', from: 'barred', on: { type: 'seen', name: 'Vega' }, expect: {} },
    {
      name: 'nor by a second suspension',
      from: 'barred',
      on: suspend(vega, { days: 9 }),
      expect: { forgets: true, freeInDays: 9, timers: { term: 9 * DAY_MS } },
    },
    { name: 'by a player', from: 'barred', on: suspend(vega, { by: orion }), expect: refused('noAccess') },
    { name: 'no days', from: 'barred', on: suspend(vega, { days: 0 }), expect: refused('badDays') },
    { name: 'no reason', from: 'barred', on: suspend(vega, { reason: '' }), expect: refused('badReason') },
    ...[
      { type: 'enrolled', name: 'Vega', season: 1 },
      { type: 'import', record: { ...named(vega), seasons: [1] }, importNumber: 1 },
      {
        type: 'inherit',
        name: 'Vega',
        estate: { seasons: [], opening: null, steamId: null, suspensions: [] },
      },
    ].map((event) => ({
      from: 'barred',
      on: toVega(event),
      to: ['present', 'suspended', 'kept'],
      expect: { name: 'Vega', timers: { term: 7 * DAY_MS } },
    })),

    {
      name: 'it asks first',
      from: 'finished',
      on: merge(kai, { confirmed: false }),
      expect: { tells: 'confirmationNeeded' },
    },
    {
      from: ['finished', 'logging'],
      on: merge(),
      to: 'forgotten',
      expect: {
        ...merged,
        delivers: ['game', logged('merged', moderator, { player: named(vega), heir: named(kai) })],
      },
    },
    {
      name: 'a suspension holds for both accounts',
      from: ['finished', suspend(vega)],
      on: merge(),
      to: 'barred',
      expect: {
        ...merged,
        sends: [...handedOver, 'inheritSuspension'],
        reason: null,
        heirIsSuspended: true,
        timers: { term: 7 * DAY_MS },
      },
    },
    { name: 'by a player', from: 'finished', on: merge(kai, { by: vega }), expect: refused('noAccess') },
    { name: 'with themselves', from: 'finished', on: merge(vega), expect: refused('mergeWithSelf') },
    {
      name: 'with an opponent',
      from: 'cancelled',
      on: merge(orion),
      expect: refused('playedTogether', { number: 1 }),
    },
    {
      name: 'with someone who is offered a seat beside them',
      from: [
        'ongoing',
        setOptions({ substitutes: true }),
        game({ type: 'replace', by: admin, playerId: orion.id, substitute: named(kai) }),
      ],
      on: merge(),
      expect: refused('playedTogether', { number: 1 }),
    },
    { from: 'waiting', on: merge(), expect: refused('awaitsErasure') },
    { name: 'by a player', from: 'waiting', on: merge(kai, { by: stranger }), expect: refused('noAccess') },
  ],
};

const OPENING_RATING = { season: 1, rating: 1300, games: 9, wins: 0 };
const imported = (player, opening) =>
  guild({ type: 'importMembers', members: [{ ...named(player), seasons: [3], opening }] });

export const heirs: LeagueTable = {
  actor: `member/${kai.id}`,
  observe: ({ view, nowMs }) => {
    const { name, seasons, opening, steamId, suspensions = [] } = view.member(kai.id) ?? {};
    const suspension = view.suspension(kai.id, nowMs);
    return {
      name,
      seasons,
      steamId,
      opening: opening?.rating,
      record: suspensions.map(({ by, reason }) => `${by.name}: ${reason}`),
      freeInDays: suspension && (suspension.untilMs - nowMs) / DAY_MS,
    };
  },
  worlds: {
    both: ['finished', { to: `member/${kai.id}`, event: { type: 'enrolled', name: 'Kai', season: 2 } }],
  },
  rows: [
    {
      name: 'they get what the other had',
      from: [
        'both',
        imported(vega, OPENING_RATING),
        toVega({ type: 'linkSteam', by: vega, steamId: STEAM_ID }),
        suspend(vega),
      ],
      on: merge({ ...kai, name: 'Another' }),
      to: 'suspended',
      expect: {
        ...drawn,
        seasons: [1, 2, 3],
        opening: 1300,
        steamId: STEAM_ID,
        record: ['Moderator: Rage quit'],
        freeInDays: 7,
        timers: { term: 7 * DAY_MS },
      },
    },
    {
      name: 'their own opening rating and longer suspension stand',
      from: [
        'both',
        imported(vega, OPENING_RATING),
        imported(kai, { ...OPENING_RATING, rating: 900 }),
        suspend(kai, { days: 8, reason: 'Own' }),
        suspend(vega),
      ],
      on: merge(),
      expect: { ...drawn, seasons: [1, 2, 3], record: ['Moderator: Rage quit', 'Moderator: Own'] },
    },
    {
      name: 'a suspension takes them out of gatherings',
      from: ['both', create('Duel', 'other', kai)],
      on: { type: 'inheritSuspension', suspension: { untilMs: START_WALL_MS + DAY_MS, reason: null } },
      to: 'suspended',
      expect: { freeInDays: 1, timers: { term: DAY_MS }, sends: { to: 'game/other', type: 'withdraw' } },
    },
    {
      name: 'a name alone may be anyone',
      from: ['both', suspend(kai, { reason: 'Rude to Vega' })],
      on: news(vega, ERASURE),
      expect: {},
    },
    {
      name: 'the moderator who suspended them is erased',
      from: ['both', suspend(kai, { by: { ...vega, isAdmin: true }, reason: 'Rude to vega, and to Vegan' })],
      on: news(vega, { heir: { id: 'name-1', name: '👤 1' }, ...ERASURE }),
      expect: { record: ['👤 1: Rude to 👤 1, and to Vegan'] },
    },
  ],
};

const asKai = {
  players: ['Kai', 'Orion', 'Зоря'],
  ready: ['Kai', 'Orion', 'Зоря'],
  numbers: expect.objectContaining({ Kai: expect.any(Number) }),
};

export const gamesOfSuccessors = gameTable([
  {
    name: 'out of a gathering',
    from: 'trio',
    on: news(vega),
    expect: { ...drawn, players: ['Orion', 'Зоря'] },
  },
  {
    name: 'its last player',
    from: 'alone',
    on: news(orion),
    to: 'dissolved',
    expect: { status: 'gone', title: '', players: [], sends: 'removeAll', forgets: true },
  },
  { name: 'a stranger to it', from: 'trio', on: news(stranger), expect: {} },
  { name: 'a stranger named like its reason', from: 'void', on: news(stranger, NAMED_CHEATING), expect: {} },
  {
    name: 'a new account stays out where the old one was kicked',
    from: [
      'trio',
      setOptions({ hostsManage: true }),
      game({ type: 'kick', by: orion, playerId: vega.id }),
      merge(),
    ],
    on: toggleSeat(kai),
    expect: refused('kickedOut'),
  },
  {
    name: 'a merge keeps the saves',
    from: ['ongoing', attach(vega)],
    on: news(vega),
    expect: asKai,
  },
  {
    name: 'an erasure keeps only their picks',
    from: [
      'ongoing',
      attach(orion),
      game({ type: 'setLobby', by: orion, text: `steam://joinlobby/8930/1/${STEAM_ID}` }),
    ],
    on: news(vega, ERASURE),
    expect: { ...asKai, saves: [], saveSeats: [], lobby: 'steam://joinlobby/8930/1' },
  },
  {
    name: 'an erased moderator takes no saves along',
    from: ['ongoing', attach(orion), cancel()],
    on: news(admin, ERASURE),
    expect: { end: expect.objectContaining({ by: 'Kai' }) },
  },
]);

export const gatheringsOfSuccessors: LeagueTable = {
  actor: 'game/g',
  observe: ({ view }) => ({ keptOut: view.game('g')?.kickedIds }),
  rows: [
    {
      name: 'the new account is kept out in place of the old',
      from: ['trio', setOptions({ hostsManage: true }), game({ type: 'kick', by: orion, playerId: vega.id })],
      on: news(vega),
      expect: { ...drawn, keptOut: [kai.id] },
    },
  ],
};

export const noticesOfSuccessors: LeagueTable = {
  actor: 'posts/g',
  observe: ({ view }) => ({
    notices: view.posts('g').notices.map(({ by, correction }: any) => correction?.reason ?? by?.name),
  }),
  rows: [
    { from: 'cancelled', on: news(orion), expect: { notices: ['Kai'] } },
    { name: 'a stranger named like a reason', from: 'void', on: news(stranger, NAMED_CHEATING), expect: {} },
  ],
};

export const menusOfSuccessors: LeagueTable = {
  actor: 'menu/m',
  observe: ({ view }) => ({ screen: view.menu('m')?.screen }),
  rows: [
    {
      from: ['server', guild({ type: 'openStats', by: orion, player: vega, isPrivate: false, ...OPENING })],
      on: news(vega),
      expect: { screen: expect.objectContaining({ player: named(kai) }) },
    },
  ],
};
