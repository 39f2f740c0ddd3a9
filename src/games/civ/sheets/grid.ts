/** A sheet as rows of text, whichever kind of file it came in. */
import { fieldsOf } from './header.ts';

export const MAX_LINES_ABOVE_HEADER = 50;
export const MAX_LINES = 500_000;

export interface GridRow {
  line: number;
  texts: string[];
}

export interface Grid {
  header: GridRow;
  rows: GridRow[];
}

/** The first of the rows that name the most known columns. */
export function findHeader<Row extends GridRow>(candidates: readonly Row[]): Row | undefined {
  const scored = candidates.map((row) => {
    const known = fieldsOf(row.texts).flatMap((field) => (field ? `${field.column} ${field.seat?.key}` : []));
    return { row, known: new Set(known).size };
  });
  return scored.filter(({ known }) => known >= 2).toSorted((a, b) => b.known - a.known)[0]?.row;
}

export function tidy(text: string): string {
  return text.replaceAll(/[\u200B\u2060]/g, '').trim();
}
