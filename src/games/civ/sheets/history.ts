/** From a sheet's rows, one for each seat, to games. */
import type { GameRecord } from '../../../../machines/civ/game/types.ts';
import { MAX_SEASONS } from '../../../../machines/civ/rules/limits.ts';
import { GAME_TYPES, MODE_LIMITS, MODES, type GameType } from '../../../../machines/civ/rules/modes.ts';
import { MAX_TURNS, VICTORIES, type Result } from '../../../../machines/civ/rules/result.ts';
import { nationNamed } from '../locales/spellings.ts';
import { readBans, readInteger, readName, readWord, unknownNation } from './cells.ts';
import { BadCell, quote, type Findings } from './findings.ts';
import { groupByGame, type GameRows } from './game-rows.ts';
import type { DateOrder } from './options.ts';
import type { Roster } from './roster.ts';
import { requireColumns, type Row, type Table } from './table.ts';
import { detectDateOrder, readTime } from './times.ts';
import {
  answerNamed,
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
const REQUIRED: (Column | Column[])[] = [
  'game',
  'mode',
  'type',
  'started',
  'finished',
  ['player_id', 'player'],
  'nation',
  'winner',
  'victory',
  'turns',
];

export interface HistoryContext {
  findings: Findings;
  roster: Roster;
  timeZone: string;
  dateOrder: DateOrder | undefined;
  nowMs: number;
}

export interface SheetGame extends Omit<GameRecord, 'season'> {
  line: number;
  /** Undefined in a sheet without seasons. */
  season: number | undefined;
}

type SheetSeat = GameRecord['seats'][number];

export function readHistory(table: Table, given: HistoryContext): SheetGame[] {
  const { findings, roster } = given;
  requireColumns(table, REQUIRED, findings);
  roster.requireIds(table);
  const times = table.rows.flatMap(({ cells }) => [cells.started ?? '', cells.finished ?? '']);
  const context = { ...given, dateOrder: given.dateOrder ?? detectDateOrder(times) };

  const grouped = groupByGame(table.rows, findings);
  const hasLostRows = findings.errorCount > 0;
  const games = grouped.flatMap((rows) => readGame(rows, table, context) ?? []);
  // A game that lacks a row would be blamed for lacking a player or a winner, which is not the cause.
  for (const game of hasLostRows ? [] : games) findings.attempt(game.line, () => checkLineUp(game, findings));
  roster.checkIds();
  findings.throwIfAny();
  if (games.length === 0) findings.fatal(table.headerLine, 'there are no games below the header.');
  return games.toSorted((a, b) => a.number - b.number);
}

function readGame(game: GameRows, { columns }: Table, context: HistoryContext): SheetGame | undefined {
  const { findings } = context;
  const { number, line } = game;
  const errorsBefore = findings.errorCount;

  const status =
    game.optional('status', (text) =>
      readWord('status', text, statusNamed, ['finished', 'cancelled', 'void']),
    ) ?? 'finished';
  const season = columns.has('season')
    ? game.required('season', (text) => readInteger('season', text, 1, MAX_SEASONS))
    : undefined;
  const mode = game.required('mode', (text) => readWord('mode', text, modeNamed, MODES));
  const type = game.required('type', (text) => readWord('type', text, typeNamed, GAME_TYPES));
  const times = readTimes(game, status, context);
  const seats = game.rows.flatMap(
    (row) => findings.attempt(row.line, () => readSeat(row, type, status, context)) ?? [],
  );
  const result = status === 'cancelled' ? null : readResult(game, seats);
  if (findings.errorCount > errorsBefore || !mode || !type || !times || result === undefined)
    return undefined;

  return {
    line,
    number,
    season,
    mode,
    type,
    status,
    ...times,
    result,
    seats: seats.map(({ seat }) => seat),
  };
}

function readTimes(
  game: GameRows,
  status: GameRecord['status'],
  { findings, timeZone, dateOrder, nowMs }: HistoryContext,
): Pick<GameRecord, 'startedMs' | 'endedMs'> | undefined {
  const read = (text: string): number => {
    const { unixMs, isRepeated } = readTime(text, timeZone, dateOrder);
    if (isRepeated) findings.warn(game.line, `${quote(text)} came twice in ${timeZone}. Took the first.`);
    return unixMs;
  };
  const startedMs = game.required('started', read);
  const endedMs =
    status === 'cancelled' ? (game.optional('finished', read) ?? startedMs) : game.required('finished', read);
  if (startedMs === undefined || endedMs === undefined) return undefined;
  if (endedMs < startedMs) findings.error(game.line, `game ${game.number} finishes before it starts.`);
  if (endedMs > nowMs) findings.warn(game.line, `game ${game.number} finishes in the future.`);
  return { startedMs, endedMs };
}

function readSeat(
  row: Row,
  type: GameType | undefined,
  status: GameRecord['status'],
  { roster }: HistoryContext,
): { seat: SheetSeat; won: boolean } {
  const { nation = '', winner = '', bans = '' } = row.cells;
  const person = roster.personOf(row);
  if (isBlank(nation) && status !== 'cancelled') {
    throw new BadCell(`${quote(person.name)} has no nation. If nobody remembers it, write "unknown".`);
  }
  const won = !isBlank(winner) && readWord('winner', winner, answerNamed, ['yes', 'no']) === 'yes';
  if (won && status === 'cancelled')
    throw new BadCell(
      'a cancelled game has no winner. To keep a result that does not count, make its status void.',
    );
  return { seat: { ...person, ...readNation(nation, type), bans: readBans(bans) }, won };
}

function readNation(text: string, type: GameType | undefined): Pick<SheetSeat, 'nation' | 'modNation'> {
  const nation = nationNamed(text);
  if (nation) return { nation };
  if (isBlank(text) || unknownNamed(text)) return { nation: null };
  // Lekmod adds dozens of nations of its own.
  return type === 'LEK' ? { nation: null, modNation: readName(text) } : unknownNation(text);
}

function readResult(game: GameRows, seats: { seat: SheetSeat; won: boolean }[]): Result | undefined {
  const victory = game.required('victory', (text) => readWord('victory', text, victoryNamed, VICTORIES));
  const turns = game.required('turns', (text) => readInteger('turns', text, 1, MAX_TURNS));
  const winnerIds = seats.filter(({ won }) => won).map(({ seat }) => seat.id);
  return victory && turns ? { winnerIds, victory, turns } : undefined;
}

function checkLineUp({ line, number, mode, seats, result }: SheetGame, findings: Findings): void {
  const twice = seats.find((seat, index) => seats.findIndex(({ id }) => id === seat.id) !== index);
  if (twice)
    throw new BadCell(
      `game ${number} has ${quote(twice.name)} (${twice.id}) twice. Is a row repeated, or do two games share a number?`,
    );

  const size = `game ${number} is ${mode} with ${seats.length} ${seats.length === 1 ? 'player' : 'players'}`;
  const { minPlayers, maxPlayers } = MODE_LIMITS[mode];
  if (seats.length < 2 || seats.length > (mode === 'Duel' ? maxPlayers : MAX_SEATS))
    throw new BadCell(`${size}.`);
  if (seats.length < minPlayers || seats.length > maxPlayers)
    findings.warn(line, `${size}, where new games have ${minPlayers} to ${maxPlayers}.`);

  const winners = result?.winnerIds.length;
  if (winners === 0)
    throw new BadCell(`game ${number} has no winner. Mark one with "yes", or make its status cancelled.`);
  if (winners && winners > 1 && mode !== 'Teams')
    throw new BadCell(`game ${number} has ${winners} winners, and only Teams can have more than one.`);
  if (winners === seats.length) throw new BadCell(`game ${number} has only winners.`);

  for (const { modNation } of seats) {
    if (modNation)
      findings.warn(line, `${quote(modNation)} is not one of the 43 nations. Kept as one of LEK's own.`);
  }
}
