import { readInteger } from './cells.ts';
import { quote, type Findings } from './findings.ts';
import type { Row } from './table.ts';
import { isBlank, type Column } from './words.ts';

const MAX_GAME_NUMBER = 999_999;
/** Far more than any game seats. It keeps the checks that compare a game's rows quick. */
const MAX_ROWS_PER_GAME = 100;

/** The rows of one game. What is true of the whole game may stand in any of them, as merged cells leave it. */
export class GameRows {
  readonly number: number;
  readonly line: number;
  readonly rows: Row[] = [];
  readonly #findings: Findings;

  constructor(number: number, line: number, findings: Findings) {
    this.number = number;
    this.line = line;
    this.#findings = findings;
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
      const conflict = `${column} ${quote(other.text)} here, but ${quote(first.text)} on line ${first.line}`;
      this.#findings.error(other.line, `game ${this.number} has ${conflict}.`);
    }
    return first.value;
  }

  required<T>(column: Column, read: (text: string) => T): T | undefined {
    const isGiven = this.rows.some(({ cells }) => !isBlank(cells[column] ?? ''));
    if (!isGiven) this.#findings.error(this.line, `game ${this.number} has nothing under "${column}".`);
    return this.optional(column, read);
  }

  #spellings(column: Column): { line: number; text: string }[] {
    return this.rows
      .map(({ line, cells }) => ({ line, text: cells[column] ?? '' }))
      .filter(
        ({ text }, index, all) => all.findIndex((each) => each.text === text) === index && !isBlank(text),
      );
  }
}

/** A row without a number goes on with the game above it. */
export function groupByGame(rows: readonly Row[], findings: Findings): GameRows[] {
  const games = new Map<number, GameRows>();
  let game: GameRows | undefined;
  for (const row of rows) {
    const { line, cells } = row;
    if (isRemark(row)) {
      findings.warn(line, `skipped ${quote(Object.values(cells).join(' '))}, which is not a seat.`);
      continue;
    }
    const text = cells.game;
    if (text !== undefined) {
      const number = findings.attempt(line, () => readInteger('game', text, 1, MAX_GAME_NUMBER));
      game = number === undefined ? undefined : (games.get(number) ?? new GameRows(number, line, findings));
    } else if (!game) {
      findings.error(line, 'the row has no game number.');
    }
    if (!game) continue;
    games.set(game.number, game);
    if (game.rows.push(row) > MAX_ROWS_PER_GAME)
      findings.fatal(line, `game ${game.number} has over ${MAX_ROWS_PER_GAME} rows.`);
  }
  return [...games.values()];
}

/** A subheading, a total or a note: it has neither a game's number nor anything of a seat. */
function isRemark({ cells }: Row): boolean {
  const hasSeat = cells.player_id !== undefined || cells.player !== undefined || cells.nation !== undefined;
  return !hasSeat && !/^\d+$/.test(cells.game ?? '');
}
