/** What each heading means. In a sheet with a row for each game, some belong to one of its seats. */
import { columnNamed, isNumberSign, positionNamed, seatWordNamed, sideNamed, type Column } from './words.ts';

export interface SeatHeading {
  key: string;
  /** What standing under this heading says of a player. */
  outcome?: { place: string } | { winner: 'yes' | 'no' };
  /** One cell holds several names. */
  isList?: boolean;
}

export interface Field {
  column: Column;
  seat?: SeatHeading;
}

type Fields = (Field | undefined)[];

const SEAT_COLUMNS: readonly Column[] = [
  'player',
  'player_id',
  'nation',
  'bans',
  'place',
  'winner',
  'result',
];
const WINNER: SeatHeading = { key: 'winner', outcome: { winner: 'yes' } };
const LOSER: SeatHeading = { key: 'loser', outcome: { winner: 'no' } };

const SIDES: Record<NonNullable<ReturnType<typeof sideNamed>>, Field> = {
  players: { column: 'player', seat: { key: 'players', isList: true } },
  loser: { column: 'player', seat: LOSER },
  losers: { column: 'player', seat: { ...LOSER, isList: true } },
  loser_nation: { column: 'nation', seat: LOSER },
  loser_id: { column: 'player_id', seat: LOSER },
  winner_nation: { column: 'nation', seat: WINNER },
  winner_id: { column: 'player_id', seat: WINNER },
};

/** Undefined for a column that is ignored. */
export function fieldsOf(names: readonly string[]): Fields {
  const fields = names.map(fieldNamed);
  const players = fields.filter((field) => field?.column === 'player');
  const plain = players.filter((field) => !field?.seat).length;
  const hasSeatColumns = plain > 1 || (plain === 0 && players.length > 0 && !has(fields, 'player_id'));
  const shaped = hasSeatColumns ? bySeat(fields) : fields.map((field) => (field?.seat ? undefined : field));
  return withoutSpares(shaped, names);
}

function has(fields: Fields, ...columns: Column[]): boolean {
  return fields.some((field) => field && !field.seat && columns.includes(field.column));
}

function fieldNamed(name: string): Field | undefined {
  if (name.length > 60) return undefined;
  const [column, side] = [columnNamed(name), sideNamed(name)];
  if (column) return { column };
  if (side) return SIDES[side];

  const [, before = '', key = '', after = ''] = /^(\D*)(\d\d?)(\D*)$/.exec(name) ?? [];
  const word = seatWordNamed(before + after) ?? columnNamed(before + after);
  if (word === 'ordinal') return { column: 'player', seat: { key, outcome: { place: key } } };
  if (word === 'loser') return { column: 'player', seat: { ...LOSER, key } };
  return word && SEAT_COLUMNS.includes(word) ? { column: word, seat: { key } } : undefined;
}

/** A heading with no number, such as Civ, goes with the player to its left. */
function bySeat(given: Fields): Fields {
  const seats = given.flatMap((field) => (field?.column === 'player' ? [field.seat] : []));
  const isWinnerApart = seats.every(
    (seat) => seat?.outcome && !('place' in seat.outcome && seat.key === '1'),
  );
  let seat: SeatHeading | undefined;
  const fields = given.map((field, index): Field | undefined => {
    if (!field) return undefined;
    const isWinner = !field.seat && (field.column === 'winner' || field.column === 'winner_name');
    if (isWinner && !isWinnerApart) return { column: 'winner_name' };
    if (isWinner) return { column: 'player', seat: (seat = WINNER) };
    if (field.column === 'player')
      return { column: 'player', seat: (seat = field.seat ?? { key: `@${index}` }) };
    if (field.seat || !SEAT_COLUMNS.includes(field.column)) return field;
    if (field.column === 'result' && given.filter((each) => each?.column === 'result').length === 1)
      return has(given, 'winner', 'winner_name') ? undefined : { column: 'winner_name' };
    return seat && !seat.isList ? { ...field, seat } : undefined;
  });
  const keys = new Set(
    fields.map((field) => field?.column === 'player' && !field.seat?.isList && field.seat?.key),
  );
  return fields.map((field) =>
    !field?.seat || field.column === 'player' || keys.has(field.seat.key) ? field : undefined,
  );
}

/** Loose headings count only where the sheet has nothing more exact. */
function withoutSpares(fields: Fields, names: readonly string[]): Fields {
  const hasWinner = has(fields, 'winner', 'winner_name');
  const hasOutcome = hasWinner || has(fields, 'result', 'place') || fields.some((field) => field?.seat);
  const isHistory = hasWinner || !has(fields, 'rating');
  const needsNumbers = isHistory && hasOutcome && !has(fields, 'game');
  const hasDate = has(fields, 'date');
  return fields.map((field, index) => {
    const name = names[index] ?? '';
    if (isHistory && !hasOutcome && positionNamed(name)) return { column: 'place' };
    if (needsNumbers && isNumberSign(name)) return { column: 'game' };
    const isSpare = (field?.column === 'result' && hasWinner) || (field?.column === 'clock' && !hasDate);
    return isSpare && !field.seat ? undefined : field;
  });
}
