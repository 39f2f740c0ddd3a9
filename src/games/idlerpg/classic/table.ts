/** The shape of an `irpg.db`: which line is the header, and which field is which. */
import type { Slot } from '../../../../machines/idlerpg/rules/items.ts';
import { Problem } from '../../../runtime/problem.ts';
import { COLUMNS, type Column } from './columns.ts';
import { Fault, quote, type Findings } from './findings.ts';
import type { Line } from './lines.ts';

/** Bots from before alignments came in have no such column. */
const OPTIONAL: readonly Column[] = ['alignment'];

export type Row = (column: Column) => string;

/** One character in a file. */
export interface Entry {
  place: string;
  /** Throws a Fault if it does not fit the header. */
  row: () => Row;
}

export function squash(heading: string): string {
  return heading.toLowerCase().replaceAll(/[^a-z\d]/g, '');
}

function isHeader({ text }: Line): boolean {
  if (!/user.?name/i.test(text)) return false;
  const headings = text.split('\t').map(squash);
  return headings.includes('username') && headings.includes('level');
}

/** A name may begin with #, so a comment is told by having no fields. */
function isComment({ text }: Line): boolean {
  return text.trimStart().startsWith('#') && !text.trim().includes('\t');
}

/** A class may be in quotes of its own, so they come off only where a spreadsheet has quoted every field. */
export function splitFields(text: string): string[] {
  const fields = text.split('\t');
  const isAllQuoted = text.startsWith('"') && fields.every((field) => /^(".*")?$/s.test(field));
  return isAllQuoted ? fields.map((field) => field.slice(1, -1).replaceAll('""', '"')) : fields;
}

function locateColumns(
  header: Line,
  findings: Findings,
  slots: readonly Slot[],
): { places: Map<Column, number>; width: number } {
  const headings = header.text.trimEnd().split('\t');
  const places = new Map<Column, number>();
  headings.forEach((heading, place) => {
    const number = /^item(\d)$/.exec(squash(heading))?.[1];
    const column = number
      ? slots[Number(number)]
      : COLUMNS.find((known) => squash(known) === squash(heading));
    if (number === '0') findings.remark('The columns item0 to item9 are read as', slots.join(', '));
    if (column && places.has(column)) throw new Problem(`${header.place}: the header has "${column}" twice.`);
    if (column) places.set(column, place);
    else if (heading.trim()) findings.leaveOut('Columns with no counterpart', quote(heading.trim()));
  });
  const missing = COLUMNS.filter((column) => !places.has(column) && !OPTIONAL.includes(column));
  if (missing.length > 0)
    throw new Problem(`${header.place}: the header lacks ${missing.map(quote).join(', ')}.`);
  return { places, width: headings.length };
}

/** `slots` is what numbered item columns stand for. */
export function readTable(path: string, all: Line[], findings: Findings, slots: readonly Slot[]): Entry[] {
  if (all.length === 0) throw new Problem(`${path} is empty.`);
  if (!all.some(({ text }) => text.trim().includes('\t'))) {
    throw new Problem(
      `${path} is not an irpg.db, whose fields are separated by tabs: it has none. Use the bot's own file.`,
    );
  }
  const header = all.find(isHeader);
  const { places, width } = locateColumns(
    header ?? { place: path, number: 0, text: COLUMNS.join('\t') },
    findings,
    slots,
  );
  const needed = Math.max(...places.values()) + 1;
  const isTitle = ({ number, text }: Line): boolean =>
    number < (header?.number ?? 0) && text.trim().split('\t').length < 3;

  const rowOf = ({ text }: Line): Row => {
    const fields = splitFields(text);
    if (fields.length < needed || fields.slice(width).some((field) => field.trim() !== '')) {
      throw new Fault(
        `it has ${fields.length} fields, and ${header ? 'the header has' : 'should have'} ${width}`,
      );
    }
    return (column) => fields[places.get(column) ?? -1]?.trim() ?? '';
  };

  const lines = all.filter((line) => line.text !== header?.text && !isComment(line) && !isTitle(line));
  if (lines.length === 0) throw new Problem(`${path} has a header and no characters.`);
  return lines.map((line) => ({ place: line.place, row: () => rowOf(line) }));
}
