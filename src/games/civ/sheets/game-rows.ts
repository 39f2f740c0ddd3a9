import type { Phrase, Say } from '../locales/sheets/index.ts';
import { quote, type Findings } from './findings.ts';
import type { Row } from './table.ts';
import { isBlank, type Column } from './words.ts';

/** Far more than any game seats. It keeps the checks that compare a game's rows quick. */
const MAX_ROWS_PER_GAME = 100;

/** A row for each seat of one game. What is true of the whole game may stand in any of them, as merged cells leave it. */
export class GameRows {
  /** Undefined in a sheet without numbers. */
  readonly number: number | undefined;
  readonly line: number;
  readonly rows: Row[] = [];
  readonly #findings: Findings;

  constructor(number: number | undefined, line: number, findings: Findings) {
    this.number = number;
    this.line = line;
    this.#findings = findings;
  }

  /** How a message names this game. */
  name(say: Say): string {
    return this.number === undefined ? say('thisGame') : say('game', { number: this.number });
  }

  add(row: Row): void {
    const { line, cells, seats } = row;
    for (const seat of seats?.length
      ? seats.map((each) => ({ line, cells: { ...cells, ...each } }))
      : [row]) {
      if (this.rows.push(seat) > MAX_ROWS_PER_GAME)
        this.#findings.fatal(line, (say) =>
          say('tooManyRows', { game: this.name(say), limit: MAX_ROWS_PER_GAME }),
        );
    }
  }

  has(column: Column): boolean {
    return this.rows.some(({ cells }) => !isBlank(cells[column] ?? ''));
  }

  /** The value on which all the rows that have one agree. */
  optional<T>(column: Column, read: (text: string) => T): T | undefined {
    const [first, ...others] = this.#spellings(column).map(({ line, text }) => ({
      line,
      text,
      value: this.#findings.attempt(line, () => read(text)),
    }));
    if (first?.value === undefined) return undefined;
    const other = others.find(({ value }) => value !== undefined && value !== first.value);
    if (other) {
      const conflict = { column, text: quote(other.text), first: quote(first.text), line: first.line };
      this.#findings.error(other.line, (say) => say('disagrees', { game: this.name(say), ...conflict }));
    }
    return first.value;
  }

  required<T>(column: Column, read: (text: string) => T): T | undefined {
    if (!this.has(column)) this.error((say) => say('lacksValue', { game: this.name(say), column }));
    return this.optional(column, read);
  }

  error(phrase: Phrase): void {
    this.#findings.error(this.line, phrase);
  }

  warn(phrase: Phrase): void {
    this.#findings.warn(this.line, phrase);
  }

  #spellings(column: Column): { line: number; text: string }[] {
    const lines = new Map<string, number>();
    for (const { line, cells } of this.rows) {
      const text = cells[column];
      if (text !== undefined && !lines.has(text)) lines.set(text, line);
    }
    return [...lines].filter(([text]) => !isBlank(text)).map(([text, line]) => ({ line, text }));
  }
}
