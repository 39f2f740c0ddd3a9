/** History that is brought in: what the guild lets through, and what a game makes of its record. */
import { kai, orion, record, trio } from '../cast.ts';
import { drawn, named, refused, type LeagueRow } from './expectations.ts';
import { gameTable } from './game.ts';
import { guildTable } from './guild.ts';
import { guild } from './moves.ts';

const CANCELLED = { status: 'cancelled', result: null } as const;
const beginImport = (lastNumber, season) => guild({ type: 'beginImport', lastNumber, season });
const importGame = (number, changes = {}, overwrite = false) =>
  guild({ type: 'importGames', games: [record(number, trio, changes)], overwrite });

const ENDED = {
  startedMs: Date.UTC(2025, 0, 1, 18),
  end: { atMs: Date.UTC(2025, 0, 1, 21) },
  title: '1 FFA Patch',
  season: 1,
  numbers: { Orion: 1, Vega: 2, Зоря: 3 },
  nations: { Orion: 'america', Vega: 'arabia', Зоря: 'assyria' },
};
const RESULT = 'Orion by science in 150';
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
    name: 'it has no thread',
    from: [beginImport(1, 1), importGame(1)],
    on: { type: 'refresh', by: orion },
    actor: 'game/imported-1',
    expect: refused('noThread'),
  },
]);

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
]);
