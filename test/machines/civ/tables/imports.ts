/** History that is brought in: what the guild lets through, and what a game makes of its record. */
import { expect } from 'vitest';
import { START_WALL_MS } from '../../../support/walk.ts';
import { admin, kai, moderator, orion, record, stranger, trio } from '../cast.ts';
import {
  logged,
  drawn,
  leaderboardDrawn,
  named,
  ratingsChanged,
  refused,
  type LeagueRow,
  type LeagueTable,
} from './expectations.ts';
import { gameTable } from './game.ts';
import { guildTable } from './guild.ts';
import { create, guild } from './moves.ts';

const CANCELLED = { status: 'cancelled', result: null } as const;
const importGame = (number, changes = {}, overwrite = false) =>
  guild({ type: 'importGames', games: [record(number, trio, changes)], overwrite });

const beginImport = (lastNumber, season, details = {}) =>
  guild({ type: 'beginImport', lastNumber, season, ...details });
const undoImported = (address, importNumber = 1) =>
  guild({ type: 'undoImported', importNumber, addresses: [address] });
const endUndo = (importNumber = 1) => guild({ type: 'endUndo', importNumber });

const ENDED = {
  startedMs: Date.UTC(2025, 0, 1, 18),
  end: { atMs: Date.UTC(2025, 0, 1, 21) },
  title: '1 FFA Patch',
  season: 1,
  numbers: { Orion: 1, Vega: 2, Зоря: 3 },
  nations: { Orion: 'america', Vega: 'arabia', Зоря: 'assyria' },
};
const RESULT = 'Orion by science in 150';
const AS_PLAYED = {
  title: '1 FFA KEK',
  bans: { Orion: ['zulus'] },
  startedMs: START_WALL_MS,
  end: { by: 'Orion', atMs: START_WALL_MS },
  ready: ['Orion', 'Vega', 'Зоря'],
  numbers: expect.any(Object),
  nations: { Orion: 'rome', Vega: 'korea', Зоря: 'inca' },
  result: 'Vega by science in 150',
};
const OUTCOMES = [
  {
    changes: {},
    to: 'finished.counted',
    seen: { status: 'finished', result: RESULT, ratings: { Orion: 1039, Vega: 980, Зоря: 980 } },
  },
  { changes: { status: 'void' }, to: 'finished.void', seen: { status: 'void', result: RESULT, ratings: {} } },
  { changes: CANCELLED, to: 'cancelled', seen: { status: 'cancelled', result: undefined, ratings: {} } },
];

export const importedGames = gameTable([
  ...OUTCOMES.flatMap(({ changes, to, seen }): LeagueRow[] => [
    {
      name: 'nothing is posted',
      from: beginImport(1, 1),
      on: importGame(1, changes),
      actor: 'game/imported-1',
      to,
      expect: { ...ENDED, ...seen, players: ['Orion', 'Vega', 'Зоря'] },
    },
    {
      name: 'a game played here keeps its thread',
      from: to === 'cancelled' ? 'finished' : 'cancelled',
      on: importGame(1, changes, true),
      to,
      expect: { ...ENDED, ...seen, ...drawn, bans: {}, ready: [] },
    },
  ]),
  {
    name: 'taken back, it leaves nothing',
    from: ['newServer', beginImport(1, 1), importGame(1)],
    on: undoImported('game/imported-1'),
    actor: 'game/imported-1',
    to: 'withdrawn',
    expect: {
      status: 'gone',
      title: '',
      players: [],
      numbers: {},
      nations: {},
      ratings: {},
      season: undefined,
      startedMs: undefined,
      end: undefined,
      result: undefined,
      forgets: true,
    },
  },
  ...OUTCOMES.map(({ changes, to, seen }): LeagueRow => ({
    name: 'taken back, it is what it overwrote',
    from: [
      'newServer',
      importGame(1, changes),
      beginImport(1, 1),
      importGame(1, to === 'cancelled' ? {} : CANCELLED, true),
    ],
    on: undoImported('game/imported-1'),
    actor: 'game/imported-1',
    to,
    expect: to === 'finished.counted' || to === 'cancelled' ? seen : { status: 'void', result: RESULT },
  })),
  ...[
    {
      from: 'finished',
      to: 'finished.counted',
      seen: { status: 'finished', ratings: { Orion: 980, Vega: 1039, Зоря: 980 } },
    },
    { from: 'void', to: 'finished.void', seen: { status: 'void' } },
  ].map(({ from, to, seen }): LeagueRow => ({
    name: 'taken back, a game played here is drawn as it was',
    from: [from, beginImport(1, 1), importGame(1, CANCELLED, true)],
    on: undoImported('game/g'),
    to,
    expect: { ...drawn, ...AS_PLAYED, ...seen },
  })),
  {
    name: 'an earlier import stays',
    from: ['newServer', beginImport(1, 1), importGame(1), beginImport(1, 1)],
    on: { type: 'undoImport', importNumber: 2 },
    actor: 'game/imported-1',
    expect: {},
  },
  {
    name: 'it has no thread',
    from: [beginImport(1, 1), importGame(1)],
    on: { type: 'refresh', by: orion },
    actor: 'game/imported-1',
    expect: refused('noThread'),
  },
]);

const STEEP = { seasonDetails: [{ number: 1, steepLosses: true }] };
const taken = { tells: { type: 'numbersTaken', numbers: [1] } };
const member = { ...named(kai), seasons: [1] };

export const imports = guildTable([
  {
    name: 'sets numbers and seasons aside',
    from: 'newServer',
    on: beginImport(247, 3),
    expect: { lastNumber: 247, season: 3 },
  },
  { name: 'never goes back', from: ['server', beginImport(247, 3)], on: beginImport(5, 1), expect: {} },
  {
    from: 'newServer',
    on: { type: 'importMembers', members: [member] },
    expect: { sends: { to: `member/${kai.id}`, type: 'import', record: member } },
  },
  {
    from: beginImport(7, 1),
    on: importGame(7),
    expect: {
      games: { 7: 'finished' },
      sends: [
        { to: 'game/imported-7', type: 'created' },
        { to: 'game/imported-7', type: 'import' },
      ],
    },
  },
  { name: 'a number that is taken', from: 'cancelled', on: importGame(1), expect: taken },
  {
    name: 'told to overwrite',
    from: 'cancelled',
    on: importGame(1, {}, true),
    expect: { ...drawn, games: { 1: 'finished' }, sends: { to: 'game/g', type: 'import' } },
  },
  { name: 'never over a game in play', from: 'ongoing', on: importGame(1, {}, true), expect: taken },

  { from: 'server', on: { type: 'requestSheet', by: moderator }, expect: {} },
  {
    name: 'by a member',
    from: 'server',
    on: { type: 'requestSheet', by: stranger },
    expect: refused('noAccess'),
  },
  {
    name: 'by a moderator, on a server with a log',
    from: ['server', 'logging'],
    on: guild({ type: 'beginImport', lastNumber: 0, season: 1, by: moderator }),
    expect: { delivers: logged('imported', moderator) },
  },
  {
    name: 'by a moderator, on a server with a log',
    from: ['server', 'logging', beginImport(0, 1)],
    on: guild({ type: 'endUndo', importNumber: 1, by: moderator }),
    expect: { delivers: logged('importUndone', moderator), sends: ratingsChanged(0) },
  },
  {
    name: 'what a sheet says of a season',
    from: 'newServer',
    on: beginImport(0, 1, STEEP),
    expect: { steepSeasons: [1] },
  },
  {
    from: ['newServer', beginImport(7, 1), importGame(7)],
    on: undoImported('game/imported-7'),
    expect: { games: {}, sends: { to: 'game/imported-7', type: 'undoImport', importNumber: 1 } },
  },
  {
    name: 'numbers and seasons go back',
    from: [
      'server',
      guild({ type: 'placeLeaderboard', by: admin, channelId: 'top' }),
      beginImport(247, 3, STEEP),
    ],
    on: endUndo(),
    expect: { ...leaderboardDrawn, lastNumber: 0, season: 1, steepSeasons: [], sends: ratingsChanged(0) },
  },
  {
    name: 'but not past a game that is left',
    from: ['newServer', beginImport(247, 3), importGame(7, { season: 2 })],
    on: endUndo(),
    expect: { lastNumber: 7, season: 2, sends: ratingsChanged(0) },
  },
  ...[undoImported('game/imported-7'), endUndo()].flatMap((on): LeagueRow[] => [
    {
      name: 'an earlier import',
      from: ['newServer', beginImport(1, 1), beginImport(1, 1)],
      on,
      expect: refused('noImport'),
    },
    {
      name: 'a second time',
      from: ['newServer', beginImport(1, 1), endUndo()],
      on,
      expect: refused('noImport'),
    },
  ]),
]);

const OPENING = { season: 2, rating: 1200, games: 9, wins: 0 };
const bringOrion = [
  beginImport(0, 2),
  guild({ type: 'importMembers', members: [{ ...named(orion), seasons: [2], opening: OPENING }] }),
];

export const importedMembers: LeagueTable = {
  actor: `member/${orion.id}`,
  observe: ({ view }) => {
    const { name = 'nobody', seasons = [], opening = null } = view.member(orion.id) ?? {};
    return { name, seasons, opening };
  },
  rows: [
    {
      name: 'known from it alone',
      from: ['server', ...bringOrion],
      on: { type: 'undoImport', importNumber: 1 },
      to: 'forgotten',
      expect: { name: 'nobody', seasons: [], opening: null, forgets: true },
    },
    {
      name: 'known before it',
      from: ['alone', ...bringOrion],
      on: { type: 'undoImport', importNumber: 1 },
      expect: { seasons: [1], opening: null },
    },
    {
      name: 'in a gathering since',
      from: ['server', ...bringOrion, create('FFA')],
      on: { type: 'undoImport', importNumber: 1 },
      expect: { seasons: [], opening: null },
    },
    {
      name: 'another import',
      from: ['server', ...bringOrion],
      on: { type: 'undoImport', importNumber: 2 },
      expect: {},
    },
  ],
};
