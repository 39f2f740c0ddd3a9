/** From an .xlsx workbook to the rows of its sheets. */
import { buffer } from 'node:stream/consumers';
import readXlsxFile from 'read-excel-file/universal';
import { fromBufferPromise, type Entry } from 'yauzl';
import { messageOf, Problem } from '../../../runtime/problem.ts';
import { examples, quote, type Findings } from './findings.ts';
import { findHeader, MAX_LINES, MAX_LINES_ABOVE_HEADER, tidy, type Grid } from './grid.ts';

export const MAX_UNPACKED_MIB = 128;
/** The library fills in every cell up to a sheet's last row and column, however few hold anything. */
const CELLS_PER_MIB = 156_250;
const LAST_ROW = 1_048_576;

const ZIP_SIGNATURE = '504b0304';
const XLS_SIGNATURE = 'd0cf11e0';
/** A row's or a cell's address, and the rest of its tag. */
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)(\d+)["']([^<>]{0,200})/g;

export interface Tab {
  name: string;
  /** Undefined if it has no header. */
  grid: Grid | undefined;
}

export function isWorkbook(bytes: Buffer): boolean {
  return [ZIP_SIGNATURE, XLS_SIGNATURE].includes(bytes.toString('hex', 0, 4));
}

export async function readWorkbook(
  bytes: Buffer,
  findings: Findings,
  limitMib = MAX_UNPACKED_MIB,
): Promise<Tab[]> {
  if (bytes.toString('hex', 0, 4) === XLS_SIGNATURE) findings.fatal(0, (say) => say('oldWorkbook'));
  const sheets = await checkSize(bytes, findings, limitMib)
    .then(() => readXlsxFile(new Uint8Array(bytes).buffer, { parseNumber: numberText }))
    .catch((error: unknown) => {
      if (error instanceof Problem) throw error;
      return findings.fatal(0, (say) => say('badWorkbook', { cause: quote(messageOf(error)) }));
    });
  // A tab that holds only a chart has no data.
  return sheets.map(({ sheet: name, data = [] }: { sheet: string; data?: unknown[][] }) => {
    if (data.length > MAX_LINES) findings.fatal(0, (say) => say('tooManyLines', { limit: MAX_LINES }));
    const rows = data.map((cells, index) => ({ line: index + 1, texts: cells.map(cellText) }));
    const header = findHeader(rows.slice(0, MAX_LINES_ABOVE_HEADER));
    return { name, grid: header && { header, rows: rows.slice(header.line) } };
  });
}

/** The sizes that the archive claims are added up first. yauzl then stops at a part that outgrows its claim. */
async function checkSize(bytes: Buffer, findings: Findings, limit: number): Promise<void> {
  const archive = await fromBufferPromise(bytes);
  const parts: Entry[] = [];
  let size = 0;
  for await (const part of archive.eachEntry()) {
    size += part.uncompressedSize;
    if (size > limit * 2 ** 20) findings.fatal(0, (say) => say('workbookTooLarge', { limit }));
    parts.push(part);
  }
  let cells = 0;
  for (const part of parts) {
    const content = await buffer(await archive.openReadStreamPromise(part));
    // The library knows this mark only as "1", and would read every date four years early.
    if (content.includes('date1904="true"')) throw new RangeError('its dates count from 1904');
    if (content.includes('sheetData'))
      cells += survey(content.toString('latin1'), cells, limit * CELLS_PER_MIB, findings);
  }
}

/** Counts the cells that a sheet spans, and names those whose errors the library reads as nothing. */
function survey(xml: string, cellsBefore: number, limit: number, findings: Findings): number {
  const errors: string[] = [];
  let [height, width] = [0, 0];
  for (const [, letters = '', digits = '', rest = ''] of xml.matchAll(ADDRESS)) {
    const cell = letters + digits;
    const isFilled = letters !== '' && !rest.endsWith('/');
    if (isFilled)
      [height, width] = [Math.max(height, Number(digits)), Math.max(width, columnNumber(letters))];
    if (cellsBefore + height * width > limit || Number(digits) > LAST_ROW)
      findings.fatal(0, (say) => say('workbookTooWide', { cell: quote(cell), limit }));
    if (rest.includes('t="e"')) errors.push(cell);
  }
  if (errors.length > 0) findings.warn(0, (say) => say('errorCells', { cells: examples(errors) }));
  return height * width;
}

function columnNumber(letters: string): number {
  return Array.from(letters).reduce((number, letter) => number * 26 + Number.parseInt(letter, 36) - 9, 0);
}

/** An id that was stored as a number has lost its last digits, and must not pass for someone else's. */
function numberText(digits: string): string {
  const number = Number(digits);
  return Number.isSafeInteger(Math.trunc(number)) ? String(number) : number.toExponential();
}

/** A date cell has no zone: the library gives what it shows as if that were UTC. */
function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return cell === null ? '' : tidy(String(cell as string | boolean));
  const shown = new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON() ?? String(cell);
  const [date, clock] = [shown.slice(0, 10), shown.slice(11, 19)];
  if (cell.getUTCFullYear() < 1905) return clock;
  return clock === '00:00:00' ? date : `${date} ${clock}`;
}
