/** A league as CSV, in the form that the import reads back. */
import { stringify } from 'csv-stringify/sync';
import type { GameRecord } from '../../../../machines/civ/game/types.ts';
import { nation } from '../../../../machines/civ/rules/nations.ts';
import { gameRecordOf } from '../../../../machines/civ/view/summary.ts';
import type { LeagueView } from '../../../../machines/civ/view/types.ts';
import { defuse } from './formulas.ts';
import { UNKNOWN_NATION, type Column } from './words.ts';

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
const RATING_COLUMNS: Column[] = ['player_id', 'rating', 'player', 'rank', 'games', 'wins'];

type Cells = Partial<Record<Column, string | number | null>>;

/** Every game that has ended, the lowest number first. */
export function historyCsv(view: LeagueView): string {
  const { games } = view.games({}, { offset: 0, limit: Infinity });
  const records = games.toReversed().flatMap((game) => gameRecordOf(game) ?? []);
  return csv(HISTORY_COLUMNS, records.flatMap(rowsOf));
}

export function ratingsCsv(view: LeagueView): string {
  const rows = view
    .standings(view.season)
    .map(({ id, name, ...figures }) => ({ player_id: id, player: name, ...figures }));
  return csv(RATING_COLUMNS, rows);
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
  }));
}

function isoTime(unixMs: number): string {
  return new Date(unixMs).toISOString().replace('.000Z', 'Z');
}

function csv(columns: Column[], rows: Cells[]): string {
  return stringify(rows, { header: true, columns, cast: { string: defuse }, quoted_match: /[;\t\r]/ });
}
