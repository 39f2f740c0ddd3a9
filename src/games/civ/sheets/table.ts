/** From rows of text to cells by column. */
import { quote, type Findings } from './findings.ts';
import type { Grid, GridRow } from './grid.ts';
import { fieldsOf, type Field } from './header.ts';
import { isBlank, isNumberSign, type Column } from './words.ts';

const BETWEEN_NAMES = /[,;\n]|\svs\.?\s/i;

/** Trimmed. Empty cells are left out. */
export type Cells = Partial<Record<Column, string>>;

export interface Row {
  line: number;
  cells: Cells;
  /** In a sheet with a row for each game. */
  seats?: Cells[];
  followsGap?: boolean;
}

export interface Table {
  headerLine: number;
  columns: ReadonlySet<Column>;
  rows: Row[];
}

export function columnsOf({ header }: Grid): Set<Column> {
  return new Set(
    fieldsOf(header.texts).flatMap((field) =>
      field ? [field.column, ...(Object.keys(field.seat?.outcome ?? {}) as Column[])] : [],
    ),
  );
}

export function readTable(grid: Grid, findings: Findings): Table {
  const { header } = grid;
  const fields = fieldsOf(header.texts);
  const known = fields.filter((field) => field !== undefined);
  const twice = known.find((field) => known.find((each) => isSameField(each, field)) !== field);
  if (twice) findings.fatal(header.line, (say) => say('columnTwice', twice));
  const ignored = header.texts.filter((name, index) => name !== '' && !fields[index]);
  if (ignored.length > 0)
    findings.warn(header.line, (say) => say('ignoredColumns', { columns: ignored.map(quote).join(', ') }));

  // Leagues number their rows ahead of the games.
  const isGap = (row: GridRow | undefined): boolean =>
    !row ||
    row.texts.every((text, index) => text === '' || fields[index]?.column === 'game') ||
    isHeaderAgain(row, header);
  const hasSeats = known.some(({ seat }) => seat);
  const rows = grid.rows.flatMap((row, index): Row[] => {
    if (isGap(row)) return [];
    const seats = hasSeats ? seatsOf(row, fields) : undefined;
    return [{ line: row.line, cells: cellsOf(row, fields), seats, followsGap: isGap(grid.rows[index - 1]) }];
  });

  const numberHeading = header.texts[fields.findIndex((field) => field?.column === 'game')] ?? '';
  const countsRows = !hasSeats && new Set(rows.map(({ cells }) => cells.game ?? '')).size === rows.length;
  if (isNumberSign(numberHeading) && countsRows && rows.every(({ cells }) => cells.game))
    for (const { cells } of rows) delete cells.game;
  return { headerLine: header.line, columns: columnsOf(grid), rows };
}

/** Each entry is a column, or several of which one will do. */
export type Needs = readonly (Column | readonly Column[])[];

export function missingColumns(columns: ReadonlySet<Column>, needs: Needs): Column[][] {
  return needs.map((each) => [each].flat()).filter((any) => !any.some((column) => columns.has(column)));
}

export function requireColumns({ columns, headerLine }: Table, needs: Needs, findings: Findings): void {
  const missing = missingColumns(columns, needs);
  if (missing.length === 0) return;
  findings.fatal(headerLine, (say) =>
    say('lacksColumns', { columns: missing.map((any) => any.join(say('or'))).join(', ') }),
  );
}

function isSameField(one: Field, other: Field): boolean {
  return one.column === other.column && one.seat?.key === other.seat?.key;
}

function cellsOf({ texts }: GridRow, fields: (Field | undefined)[], seatKey?: string): Cells {
  const cells: Cells = {};
  for (const [index, field] of fields.entries()) {
    const text = texts[index];
    if (field && text && field.seat?.key === seatKey) cells[field.column] = text;
  }
  return cells;
}

function seatsOf(row: GridRow, fields: (Field | undefined)[]): Cells[] {
  return fields.flatMap((field): Cells[] => {
    if (field?.column !== 'player' || !field.seat) return [];
    const { key, outcome, isList } = field.seat;
    const cells = cellsOf(row, fields, key);
    if (Object.values(cells).every(isBlank)) return [];
    if (!isList) return [{ ...cells, ...outcome }];
    const names = (cells.player ?? '').split(BETWEEN_NAMES).map((name) => name.trim());
    return names.filter(Boolean).map((player) => ({ player, ...outcome }));
  });
}

/** Sheets that were pasted together repeat their header. */
function isHeaderAgain({ texts }: GridRow, header: GridRow): boolean {
  return header.texts.every((name, index) => name.toLowerCase() === (texts[index] ?? '').toLowerCase());
}
