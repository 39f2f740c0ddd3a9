/** The shape of an `irpg.db`: which line is the header, and which field is which. */
import { Problem } from '../../../runtime/problem.ts';
import { COLUMNS, type Column } from './columns.ts';
import { Fault, quote, type Findings } from './findings.ts';
import type { Line } from './lines.ts';

/** Bots from before alignments came in have no such column. */
const OPTIONAL: readonly Column[] = ['alignment'];

export type Row = (column: Column) => string;

export interface Table {
  lines: Line[];
  /** Throws a Fault if the line does not fit the header. */
  rowOf: (line: Line) => Row;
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

function locateColumns(header: Line, findings: Findings): { places: Map<Column, number>; width: number } {
  const headings = header.text.trimEnd().split('\t');
  const places = new Map<Column, number>();
  headings.forEach((heading, place) => {
    const column = COLUMNS.find((known) => squash(known) === squash(heading));
    if (column && places.has(column)) throw new Problem(`${header.place}: the header has "${column}" twice.`);
    if (column) places.set(column, place);
    else if (heading.trim())
      findings.remark('Columns with no counterpart are left out', quote(heading.trim()));
  });
  const missing = COLUMNS.filter((column) => !places.has(column) && !OPTIONAL.includes(column));
  if (missing.length > 0)
    throw new Problem(`${header.place}: the header lacks ${missing.map(quote).join(', ')}.`);
  return { places, width: headings.length };
}

export function readTable(path: string, all: Line[], findings: Findings): Table {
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
  );
  const needed = Math.max(...places.values()) + 1;
  const isTitle = ({ number, text }: Line): boolean =>
    number < (header?.number ?? 0) && text.trim().split('\t').length < 3;

  return {
    lines: all.filter((line) => line.text !== header?.text && !isComment(line) && !isTitle(line)),
    rowOf({ text }) {
      const fields = splitFields(text);
      if (fields.length < needed || fields.slice(width).some((field) => field.trim() !== '')) {
        throw new Fault(
          `it has ${fields.length} fields, and ${header ? 'the header has' : 'should have'} ${width}`,
        );
      }
      return (column) => fields[places.get(column) ?? -1]?.trim() ?? '';
    },
  };
}
