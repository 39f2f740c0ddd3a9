/** From a sheet's rows to games. */
import type { GameRecord } from '../../../../machines/civ/game/types.ts';
import { GAME_TYPES, MODE_LIMITS, MODES, type GameType } from '../../../../machines/civ/rules/modes.ts';
import { MAX_TURNS, RECORDED_VICTORIES, type Result } from '../../../../machines/civ/rules/result.ts';
import { nationNamed } from '../locales/spellings.ts';
import { readBans, readInteger, readName, readWord, unknownNation } from './cells.ts';
import { quote, type Findings } from './findings.ts';
import type { GameRows } from './game-rows.ts';
import { GameTimes, type Calendar } from './game-times.ts';
import { groupByGame } from './grouping.ts';
import { hasMarks, readOutcome, sortOutResults } from './outcomes.ts';
import type { Roster } from './roster.ts';
import { readSeason } from './seasons.ts';
import type { Needs, Table } from './table.ts';
import {
  isBlank,
  modeNamed,
  statusNamed,
  typeNamed,
  unknownNamed,
  victoryNamed,
  type Column,
} from './words.ts';

/** The most that Civilization V seats in a network game. */
const MAX_SEATS = 12;

/** Who played, who won and a date. */
export const HISTORY_NEEDS: Needs = [
  ['player', 'player_id'],
  ['winner', 'result', 'place', 'winner_name'],
  ['date', 'started', 'finished'],
];

export interface SheetGame extends Omit<GameRecord, 'number' | 'season'> {
  line: number;
  /** Undefined in a sheet without numbers. */
  number: number | undefined;
  /** A number or a name. Undefined in a sheet without seasons. */
  season: number | string | undefined;
}

type SheetSeat = GameRecord['seats'][number];

interface Reader {
  findings: Findings;
  roster: Roster;
  times: GameTimes;
  hasSeasons: boolean;
  areMarks: boolean;
}

export function readHistory(
  { rows }: Table,
  roster: Roster,
  calendar: Calendar,
  findings: Findings,
): SheetGame[] {
  sortOutResults(rows);
  const times = new GameTimes(rows, calendar);
  const hasSeasons = rows.some(({ cells }) => !isBlank(cells.season ?? ''));
  const reader = { findings, roster, times, hasSeasons, areMarks: hasMarks(rows) };

  const grouped = groupByGame(rows, findings);
  // A game that lacks a row would be blamed for lacking a player or a winner, which is not the cause.
  const hasLostRows = findings.errorCount > 0;
  const games = grouped.flatMap((each) => {
    const game = readGame(each, reader);
    if (game && !hasLostRows) checkLineUp(game, each);
    return game ?? [];
  });

  const withoutMode = grouped.filter((game) => !game.has('mode')).length;
  if (withoutMode > 0) findings.assume((say) => say('assumedMode', { count: withoutMode }));
  times.noteAssumptions(findings);
  noteUnknowns(games, findings);
  return games;
}

function readGame(game: GameRows, reader: Reader): SheetGame | undefined {
  const { findings, roster } = reader;
  const { number, line } = game;
  const errorsBefore = findings.errorCount;

  const status =
    game.optional('status', (text) =>
      readWord('status', text, statusNamed, ['finished', 'cancelled', 'void']),
    ) ?? 'finished';
  const season = reader.hasSeasons ? game.required('season', readSeason) : undefined;
  const mode =
    game.optional('mode', (text) => readWord('mode', text, modeNamed, MODES)) ??
    (game.rows.length === 2 ? 'Duel' : 'FFA');
  const type = unlessUnknown(game, 'type', (text) => readWord('type', text, typeNamed, GAME_TYPES));
  const times = reader.times.read(game, status === 'cancelled');
  const seats = game.rows.flatMap(
    (row) =>
      findings.attempt(row.line, () => {
        const { nation = '', bans = '' } = row.cells;
        return {
          row,
          person: { ...roster.personOf(row), ...readNation(nation, type), bans: readBans(bans) },
        };
      }) ?? [],
  );
  const ending = status === 'cancelled' ? null : readEnding(game);
  if (seats.length < game.rows.length) return undefined;

  const { winnerIds, places } = readOutcome(seats, reader.areMarks, findings);
  if (!ending && winnerIds.length > 0) game.error((say) => say('cancelledWinner'));
  if (findings.errorCount > errorsBefore || !times) return undefined;
  return {
    line,
    number,
    season,
    mode,
    type,
    status,
    ...times,
    result: ending && { winnerIds, ...ending },
    seats: seats.map(({ person }) =>
      places.has(person.id) ? { ...person, place: places.get(person.id) } : person,
    ),
  };
}

function unlessUnknown<T>(game: GameRows, column: Column, read: (text: string) => T): T | null {
  return game.optional(column, (text) => (unknownNamed(text) ? null : read(text))) ?? null;
}

function readNation(text: string, type: GameType | null): Pick<SheetSeat, 'nation' | 'modNation'> {
  const nation = nationNamed(text);
  if (nation) return { nation };
  if (isBlank(text) || unknownNamed(text)) return { nation: null };
  // Lekmod adds dozens of nations of its own.
  return type === 'LEK' ? { nation: null, modNation: readName(text) } : unknownNation(text);
}

function readEnding(game: GameRows): Omit<Result, 'winnerIds'> {
  return {
    victory: unlessUnknown(game, 'victory', (text) =>
      readWord('victory', text, victoryNamed, RECORDED_VICTORIES),
    ),
    turns: unlessUnknown(game, 'turns', (text) => readInteger('turns', text, 1, MAX_TURNS)),
  };
}

function checkLineUp({ mode, seats, result }: SheetGame, rows: GameRows): void {
  const twice = seats.find((seat, index) => seats.findIndex(({ id }) => id === seat.id) !== index);
  if (twice)
    return rows.error((say) =>
      say('seatedTwice', { game: rows.name(say), name: quote(twice.name), id: twice.id }),
    );

  const count = seats.length;
  const { minPlayers: min, maxPlayers: max } = MODE_LIMITS[mode];
  if (count < 2 || count > (mode === 'Duel' ? max : MAX_SEATS))
    return rows.error((say) => say('badSize', { game: rows.name(say), mode, count }));
  if (count < min || count > max)
    rows.warn((say) => say('oddSize', { game: rows.name(say), mode, count, min, max }));

  const winners = result?.winnerIds.length;
  if (winners === 0) rows.error((say) => say('noWinner', { game: rows.name(say) }));
  else if (winners && winners > 1 && mode !== 'Teams')
    rows.error((say) => say('severalWinners', { game: rows.name(say), count: winners }));
  else if (winners === count) rows.error((say) => say('onlyWinners', { game: rows.name(say) }));

  for (const { modNation } of seats)
    if (modNation) rows.warn((say) => say('modNation', { text: quote(modNation) }));
}

function noteUnknowns(games: readonly SheetGame[], findings: Findings): void {
  const finished = games.filter(({ result }) => result);
  const unknowns = [
    ['assumedType', games.filter(({ type }) => type === null)],
    [
      'assumedNation',
      finished.flatMap(({ seats }) => seats.filter((seat) => !seat.nation && !seat.modNation)),
    ],
    ['assumedVictory', finished.filter(({ result }) => result?.victory === null)],
    ['assumedTurns', finished.filter(({ result }) => result?.turns === null)],
  ] as const;
  for (const [key, { length: count }] of unknowns)
    if (count > 0) findings.assume((say) => say(key, { count }));
}
