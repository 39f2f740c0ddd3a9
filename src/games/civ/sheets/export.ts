/** A league as a sheet, in the form that the import reads back. */
import { stringify } from 'csv-stringify/sync';
import type { GameRecord } from '../../../../machines/civ/game/types.ts';
import { nation } from '../../../../machines/civ/rules/nations.ts';
import { gameRecordOf } from '../../../../machines/civ/view/summary.ts';
import type { LeagueView } from '../../../../machines/civ/view/types.ts';
import { defuse } from './formulas.ts';
import { OPENING_STATUS, SEASON_STATUS, UNKNOWN_NATION, type Column } from './words.ts';

const HISTORY_COLUMNS: Column[] = [
  'game',
  'season',
  'mode',
  'type',
  'started',
  'finished',
  'player_id',
  'player',
  'nation',
  'winner',
  'victory',
  'turns',
  'status',
  'bans',
];
/** These follow, in a league that has anything to put in them. */
const RARE_COLUMNS: Column[] = [
  'place',
  'season_name',
  'steep_losses',
  'current_season',
  'rating',
  'games',
  'wins',
];
const RATING_COLUMNS: Column[] = ['player_id', 'rating', 'player', 'rank', 'games', 'wins'];

type Cells = Partial<Record<Column, string | number | null>>;

export interface Export {
  columns: Column[];
  rows: Cells[];
}

/** Every game that has ended, the lowest number first, and then all else that ratings depend on. */
export function historySheet(view: LeagueView): Export {
  const { games } = view.games();
  const records = games.toReversed().flatMap((game) => gameRecordOf(game) ?? []);
  const rows = [...records.flatMap(rowsOf), ...openingsOf(view)];
  const used = new Set(rows.map(({ season }) => season));
  for (const { number, name, steepLosses } of view.seasons)
    if (!used.has(number) && (name || steepLosses)) rows.push({ season: number, status: SEASON_STATUS });
  const isCurrentEmpty = !used.has(view.season);
  for (const row of rows) {
    const season = view.seasons[Number(row.season) - 1];
    if (season?.name) row.season_name = season.name;
    if (season?.steepLosses) row.steep_losses = 'yes';
    if (isCurrentEmpty) row.current_season = view.season;
  }
  const rare = RARE_COLUMNS.filter((column) => rows.some((row) => row[column] !== undefined));
  return { columns: [...HISTORY_COLUMNS, ...rare], rows };
}

export function ratingsSheet(view: LeagueView): Export {
  const rows = view
    .standings(view.season)
    .map(({ id, name, ...figures }) => ({ player_id: id, player: name, ...figures }));
  return { columns: RATING_COLUMNS, rows };
}

function rowsOf({
  number,
  season,
  mode,
  type,
  status,
  startedMs,
  endedMs,
  seats,
  result,
}: GameRecord): Cells[] {
  const [started, finished] = [isoTime(startedMs), isoTime(endedMs)];
  return seats.map((seat) => ({
    game: number,
    season,
    mode,
    type,
    started,
    finished,
    player_id: seat.id,
    player: seat.name,
    nation: seat.nation ? nation(seat.nation).en : (seat.modNation ?? (result ? UNKNOWN_NATION : '')),
    winner: result?.winnerIds.includes(seat.id) ? 'yes' : 'no',
    victory: result?.victory,
    turns: result?.turns,
    status,
    bans: seat.bans.map((ban) => nation(ban).en).join('|'),
    place: seat.place,
  }));
}

function openingsOf(view: LeagueView): Cells[] {
  return view
    .findMembers('', Infinity)
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .flatMap(({ id, name, opening }) =>
      opening ? { player_id: id, player: name, status: OPENING_STATUS, ...opening } : [],
    );
}

function isoTime(unixMs: number): string {
  return new Date(unixMs).toISOString().replace('.000Z', 'Z');
}

export function toCsv({ columns, rows }: Export): string {
  return stringify(rows, { header: true, columns, cast: { string: defuse }, quoted_match: /[;\t\r]/ });
}

/** Here an id is a text cell, which a spreadsheet will not round. Text is defused for whoever saves it as CSV. */
export async function toXlsx({ columns, rows }: Export): Promise<Buffer> {
  const { default: writeXlsxFile } = await import('write-excel-file/node');
  const cellsOf = (row: Cells): (string | number | null)[] =>
    columns
      .map((column) => row[column] ?? null)
      .map((cell) => (typeof cell === 'string' ? defuse(cell) : cell));
  return writeXlsxFile([columns, ...rows.map(cellsOf)], { sheet: 'League', stickyRowsCount: 1 }).toBuffer();
}
