/** Dates and times as people and spreadsheets write them. */
import { DateTime, Info, type TokenParser } from 'luxon';
import { BadCell, quote } from './findings.ts';
import type { DateOrder } from './options.ts';

const FIRST_YEAR = 1990;
const LAST_YEAR = 2199;
const MAX_LENGTH = 60;

const BEFORE_CLOCK = /(?:T|,? (?:at |о )?)(?=\d\d?:)/i;
/** Days since the end of 1899, which is what a date cell holds once it has lost its format. */
const SERIAL = /^\d{5}(?:[.,]\d+)?$/;

/** A month's name is cut to three letters, in which its cases and abbreviations agree. */
const ENGLISH_MONTHS = Info.months('short', { locale: 'en-US' });
const UKRAINIAN_MONTHS = Info.months('long', { locale: 'uk' }).map((month) => month.slice(0, 3));

const parsers = (...formats: string[]): TokenParser[] =>
  formats.map((format) => DateTime.buildFormatParser(format, { locale: 'en-US' }));

const CLEAR_DATES = parsers('yyyy M d', 'd MMM yy', 'MMM d yyyy');
const DATES_IN_ORDER: Record<DateOrder, TokenParser[]> = { dmy: parsers('d M yy'), mdy: parsers('M d yy') };
const CLOCKS = ['H:mm', 'H:mm:ss', 'H:mm:ss.u'].flatMap((clock) => [clock, `${clock.toLowerCase()}a`]);
const LOCAL_TIMES = parsers(...CLOCKS.map((clock) => `yyyy-MM-dd ${clock}`));
const ZONED_TIMES = parsers(...CLOCKS.flatMap((clock) => [`yyyy-MM-dd ${clock}Z`, `yyyy-MM-dd ${clock}ZZZ`]));

/** The order that a file's dates prove, by a first or a second number above 12. */
export function detectDateOrder(texts: readonly string[]): DateOrder | undefined {
  const orders = new Set<DateOrder>();
  for (const text of texts) {
    const [, first, second] = /^(\d{1,2})[-/](\d{1,2})[-/]/.exec(text) ?? [];
    if (Number(first) > 12) orders.add('dmy');
    if (Number(second) > 12) orders.add('mdy');
  }
  return orders.size === 1 ? [...orders][0] : undefined;
}

export interface Time {
  unixMs: number;
  hasZone: boolean;
  /** The clocks went back, so this time came twice. `unixMs` is the first. */
  isRepeated: boolean;
}

/** What a calendar and a clock showed, held in UTC unless the text names its zone. */
interface Written {
  time: DateTime;
  precision: 'day' | 'clock' | 'zone';
}

/** A time without a zone is in `timeZone`. Dotted dates are always day first; `order` is for slashes and dashes. */
export function readTime(text: string, timeZone: string, order: DateOrder | undefined): Time {
  if (/^#+$/.test(text)) throw new BadCell((say) => say('narrowColumn', { text: quote(text) }));
  const written = text.length > MAX_LENGTH ? undefined : readWritten(text.replaceAll(/\s+/g, ' '), order);
  if (!written || written.time.year < FIRST_YEAR || written.time.year > LAST_YEAR) {
    throw new BadCell((say) => say('badTime', { text: quote(text) }));
  }
  if (written.precision === 'zone')
    return { unixMs: written.time.toMillis(), hasZone: true, isRepeated: false };

  const time = written.time.setZone(timeZone, { keepLocalTime: true });
  if (written.precision === 'clock' && time.hour !== written.time.hour) {
    throw new BadCell((say) => say('skippedTime', { text: quote(text), timeZone }));
  }
  const readings = time.getPossibleOffsets().map((reading) => reading.toMillis());
  return { unixMs: Math.min(...readings), hasZone: false, isRepeated: readings.length > 1 };
}

function readWritten(text: string, order: DateOrder | undefined): Written | undefined {
  if (SERIAL.test(text)) {
    const seconds = Math.round(Number(text.replace(',', '.')) * 86_400);
    return { time: DateTime.utc(1899, 12, 30).plus({ seconds }), precision: 'clock' };
  }
  const [dateText = '', ...clocks] = text.split(BEFORE_CLOCK);
  const date = readDate(dateText, order);
  if (!date || clocks.length === 0) return date && { time: date, precision: 'day' };

  const clock = clocks
    .join('T')
    .replaceAll(/ |\.(?!\d)/g, '')
    .replace(',', '.')
    .replace(/(?:Z|UTC|GMT)$/i, '+0')
    .replace(/UTC|GMT/i, '');
  if (/am/i.test(clock) && Number.parseInt(clock) > 12) return undefined;
  const isZoned = /[+-]/.test(clock);
  const time = parse(`${date.toISODate()} ${clock}`, isZoned ? ZONED_TIMES : LOCAL_TIMES);
  return time && { time, precision: isZoned ? 'zone' : 'clock' };
}

function readDate(text: string, order: DateOrder | undefined): DateTime | undefined {
  const plain = text
    .replace(/ ?р\.?$/, '')
    .replace(/\p{L}+/u, monthInEnglish)
    .replaceAll(/[-./, ]+/g, ' ');
  const clear = parse(plain, CLEAR_DATES);
  if (clear) return clear;
  const known = text.includes('.') ? 'dmy' : order;
  if (known) return parse(plain, DATES_IN_ORDER[known]);

  const [dayFirst, monthFirst] = [parse(plain, DATES_IN_ORDER.dmy), parse(plain, DATES_IN_ORDER.mdy)];
  if (!monthFirst || dayFirst?.equals(monthFirst)) return dayFirst;
  throw new BadCell((say) => say('ambiguousDate', { text: quote(text) }));
}

function monthInEnglish(name: string): string {
  const stem = name.slice(0, 3).toLowerCase();
  return ENGLISH_MONTHS[UKRAINIAN_MONTHS.indexOf(stem)] ?? stem;
}

function parse(text: string, formats: TokenParser[]): DateTime | undefined {
  for (const format of formats) {
    const time = DateTime.fromFormatParser(text, format, { locale: 'en-US', zone: 'utc', setZone: true });
    if (time.isValid) return time;
  }
  return undefined;
}
