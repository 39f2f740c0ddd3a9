import { HOUR_MS } from './limits.ts';

const WEEK_MS = 7 * 24 * HOUR_MS;
const OFFSET = /GMT([+-])(\d\d):(\d\d)/;

export function isTimeZone(name: string): boolean {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone !== undefined;
  } catch {
    return false;
  }
}

/** Tells the local weekday and hour of many moments. Intl is slow, so it is asked once a week where it can be. */
export class LocalCalendar {
  readonly timeZone: string;
  readonly #format: Intl.DateTimeFormat;
  readonly #offsetsByWeek = new Map<number, number>();

  constructor(timeZone: string) {
    this.timeZone = timeZone;
    this.#format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  }

  /** Monday is weekday 0. */
  at(unixMs: number): { weekday: number; hour: number } {
    const week = Math.floor(unixMs / WEEK_MS);
    const usualMs = this.#weekOffsetMs(week);
    const doClocksChange = usualMs !== this.#weekOffsetMs(week + 1);
    const hours = Math.floor((unixMs + (doClocksChange ? this.#offsetMs(unixMs) : usualMs)) / HOUR_MS);
    // Unix time began on a Thursday.
    return { weekday: (Math.floor(hours / 24) + 3) % 7, hour: hours % 24 };
  }

  #weekOffsetMs(week: number): number {
    const offsetMs = this.#offsetsByWeek.get(week) ?? this.#offsetMs(week * WEEK_MS);
    this.#offsetsByWeek.set(week, offsetMs);
    return offsetMs;
  }

  #offsetMs(unixMs: number): number {
    const [, sign, hours = 0, minutes = 0] = OFFSET.exec(this.#format.format(unixMs)) ?? [];
    return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  }
}
