/** When a game began and ended, from whichever columns the sheet has. */
import { quote, type Findings } from './findings.ts';
import type { GameRows } from './game-rows.ts';
import type { DateOrder } from './options.ts';
import type { Row } from './table.ts';
import { detectDateOrder, readTime } from './times.ts';

const CLOCK_ALONE = /^\d\d?:\d\d/;

export interface Calendar {
  timeZone: string;
  dateOrder: DateOrder | undefined;
  nowMs: number;
}

export class GameTimes {
  readonly #calendar: Calendar;
  readonly #provenOrder: DateOrder | undefined;
  #hasLocalTimes = false;
  #withOneDate = 0;

  constructor(rows: readonly Row[], calendar: Calendar) {
    const texts = rows.flatMap(({ cells }) => [cells.date ?? '', cells.started ?? '', cells.finished ?? '']);
    this.#provenOrder = calendar.dateOrder ? undefined : detectDateOrder(texts);
    this.#calendar = { ...calendar, dateOrder: calendar.dateOrder ?? this.#provenOrder };
  }

  read(game: GameRows, isCancelled: boolean): { startedMs: number; endedMs: number } | undefined {
    const date = game.rows.find(({ cells }) => cells.date)?.cells.date;
    const read = (text: string): number =>
      this.#readOne(game, date && CLOCK_ALONE.test(text) ? `${date} ${text}` : text);
    const start = (['started', 'clock', 'date'] as const).find((column) => game.has(column));
    const hasEnd = game.has('finished');
    if (!start && !hasEnd) game.error((say) => say('lacksValue', { game: game.name(say), column: 'date' }));

    // A column called Time may as well hold how long the game took, or its whole date.
    const isClock =
      start === 'clock' && game.rows.every(({ cells }) => !cells.clock || CLOCK_ALONE.test(cells.clock));
    const startedMs = start && game.optional(start === 'clock' && !isClock ? 'date' : start, read);
    const endedMs = hasEnd ? game.optional('finished', read) : startedMs;
    if (endedMs === undefined || (start && startedMs === undefined)) return undefined;

    if (!(start && hasEnd) && !isCancelled) this.#withOneDate++;
    if (endedMs < (startedMs ?? endedMs))
      game.error((say) => say('endsBeforeStart', { game: game.name(say) }));
    if (endedMs > this.#calendar.nowMs) game.warn((say) => say('inFuture', { game: game.name(say) }));
    return { startedMs: startedMs ?? endedMs, endedMs };
  }

  noteAssumptions(findings: Findings): void {
    const order = this.#provenOrder;
    if (this.#withOneDate > 0) findings.assume((say) => say('assumedOneDate', { count: this.#withOneDate }));
    if (this.#hasLocalTimes)
      findings.assume((say) => say('assumedTimeZone', { timeZone: this.#calendar.timeZone }));
    if (order) findings.assume((say) => say('assumedDateOrder', { order }));
  }

  #readOne(game: GameRows, text: string): number {
    const { timeZone, dateOrder } = this.#calendar;
    const { unixMs, hasZone, isRepeated } = readTime(text, timeZone, dateOrder);
    this.#hasLocalTimes ||= !hasZone;
    if (isRepeated) game.warn((say) => say('repeatedTime', { text: quote(text), timeZone }));
    return unixMs;
  }
}
