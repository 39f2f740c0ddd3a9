/** From a sheet's text to its rows: the separator, the header and the lines that are not data. */
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { quote, type Findings } from './findings.ts';
import { columnNamed, isNumberSign, type Column } from './words.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const MAX_LINES_ABOVE_HEADER = 50;
const MAX_LINES = 500_000;
const MAX_LINE_LENGTH = 65_536;

const LENIENT: Options = {
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: '\n',
};

export interface Row {
  line: number;
  /** Trimmed. Empty cells are left out. */
  cells: Partial<Record<Column, string>>;
}

export interface Table {
  headerLine: number;
  columns: ReadonlySet<Column>;
  rows: Row[];
}

interface Header {
  line: number;
  separator: string;
  names: string[];
  columns: (Column | undefined)[];
}

export function readTable(text: string, findings: Findings): Table {
  const lines = linesOf(text, findings);
  const header =
    findHeader(lines) ??
    findings.fatal(
      0,
      `there is no header in the first ${MAX_LINES_ABOVE_HEADER} lines. One row has to name the columns, such as player and player_id.`,
    );
  const columns = header.columns.filter((column) => column !== undefined);
  const twice = columns.find((column, index) => columns.indexOf(column) !== index);
  if (twice) findings.fatal(header.line, `two columns are both "${twice}". Rename or remove one.`);

  const ignored = header.names.filter((name, index) => name !== '' && !header.columns[index]);
  if (ignored.length > 0) findings.warn(header.line, `ignored the columns ${ignored.map(quote).join(', ')}.`);
  return { headerLine: header.line, columns: new Set(columns), rows: readRows(lines, header, findings) };
}

/** Each entry is a column, or several of which one will do. */
export function requireColumns(
  { columns, headerLine }: Table,
  wanted: (Column | Column[])[],
  findings: Findings,
): void {
  const missing = wanted
    .map((each) => [each].flat())
    .filter((any) => !any.some((column) => columns.has(column)));
  if (missing.length > 0) {
    findings.fatal(headerLine, `the header lacks ${missing.map((any) => any.join(' or ')).join(', ')}.`);
  }
}

function linesOf(text: string, findings: Findings): string[] {
  if (text === '') findings.fatal(0, 'the file is empty.');
  const lines = text.split('\n', MAX_LINES + 1);
  if (lines.length > MAX_LINES)
    findings.fatal(0, `the file has over ${MAX_LINES} lines. Import it in parts.`);
  const tooLong = lines.findIndex(({ length }) => length > MAX_LINE_LENGTH);
  if (tooLong >= 0) findings.fatal(tooLong + 1, `this line has over ${MAX_LINE_LENGTH} characters.`);
  return lines;
}

/** The line and separator that yield the most known column names. */
function findHeader(lines: string[]): Header | undefined {
  const known = ({ columns }: Header): number => new Set(columns.filter(Boolean)).size;
  return lines
    .slice(0, MAX_LINES_ABOVE_HEADER)
    .flatMap((line, index) =>
      SEPARATORS.map((separator) => {
        const names = splitLine(line, separator).map(tidy);
        return { line: index + 1, separator, names, columns: columnsOf(names) };
      }),
    )
    .filter((header) => known(header) >= 2)
    .toSorted((a, b) => known(b) - known(a))[0];
}

function columnsOf(names: string[]): Header['columns'] {
  const columns = names.map(columnNamed);
  const needsNumbers = columns.includes('winner') && !columns.includes('game');
  return columns.map((column, index) => (needsNumbers && isNumberSign(names[index] ?? '') ? 'game' : column));
}

function splitLine(line: string, separator: string): string[] {
  try {
    return parse(line, { ...LENIENT, delimiter: separator })[0] ?? [];
  } catch {
    // A title need not be CSV.
    return [];
  }
}

function readRows(lines: string[], header: Header, findings: Findings): Row[] {
  const rows: Row[] = [];
  let line = header.line + 1;
  const take = (fields: string[]): null => {
    const row = rowOf(fields, line, header, findings);
    if (row) rows.push(row);
    line += fields.join('').split('\n').length;
    return null;
  };
  try {
    parse(lines.slice(header.line).join('\n'), { ...LENIENT, delimiter: header.separator, on_record: take });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    findings.fatal(line, 'a quotation mark opens here and is never closed.');
  }
  return rows;
}

function rowOf(fields: string[], line: number, header: Header, findings: Findings): Row | undefined {
  const texts = fields.map(tidy);
  const width = texts.findLastIndex((text) => text !== '') + 1;
  if (width === 0 || isHeaderAgain(texts, header)) return undefined;
  if (width > header.names.length) {
    const advice = `Put quotation marks around any cell that contains ${header.separator === '\t' ? 'a tab' : quote(header.separator)}.`;
    findings.error(line, `this row has ${width} cells and the header ${header.names.length}. ${advice}`);
    return undefined;
  }
  const cells: Row['cells'] = {};
  for (const [index, column] of header.columns.entries()) {
    const text = texts[index];
    if (column && text) cells[column] = text;
  }
  return { line, cells };
}

/** Sheets that were pasted together repeat their header. */
function isHeaderAgain(texts: string[], { names }: Header): boolean {
  return names.every((name, index) => name.toLowerCase() === (texts[index] ?? '').toLowerCase());
}

/** A space after the separator hides a cell's quotation marks from the parser. */
function tidy(field: string): string {
  const text = field.replaceAll(/[\u200B\u2060]/g, '').trim();
  const isPaddedQuote = field.startsWith(' ') && /^"[^]*"$/.test(text);
  return isPaddedQuote ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}
