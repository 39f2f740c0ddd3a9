/** Dates and times as people and spreadsheets write them. */
import { DateTime, FixedOffsetZone, Info, type DateObjectUnits, type Zone } from 'luxon';
import { BadCell, quote } from './findings.ts';
import type { DateOrder } from './options.ts';

const FIRST_YEAR = 1990;
const LAST_YEAR = 2199;
const MAX_LENGTH = 60;

const CLOCK =
  /(?:T|,?\s+(?:at |о )?)(?<hour>\d{1,2}):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?\s*(?:(?<half>[ap])\.?m\.?)?\s*(?<zone>Z|UTC|GMT|(?:UTC|GMT)?[+-]\d\d?(?::?\d\d)?)?$/i;
const YEAR_FIRST = /^(\d{4})[-./](\d{1,2})[-./](\d{1,2})$/;
const YEAR_LAST = /^(\d{1,2})([-./])(\d{1,2})\2(\d{4}|\d\d)$/;
const DAY_THEN_MONTH = /^(?<day>\d{1,2})[-\s](?<month>\p{L}+)\.?,?[-\s](?<year>\d{4}|\d\d)(?:\s?р\.?)?$/u;
const MONTH_THEN_DAY = /^(?<month>\p{L}+)\.?\s(?<day>\d{1,2}),?\s(?<year>\d{4})$/u;
/** Days since the end of 1899, which is what a date cell holds once it has lost its format. */
const SERIAL = /^\d{5}(?:[.,]\d+)?$/;

const MONTH_STEMS = ['en', 'uk'].map((locale) =>
  Info.months('long', { locale }).map((month) => month.slice(0, 3).toLowerCase()),
);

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
  /** The clocks went back, so this time came twice. `unixMs` is the first. */
  isRepeated: boolean;
}

/** A time without a zone is in `timeZone`. Dotted dates are always day first; `order` is for slashes and dashes. */
export function readTime(text: string, timeZone: string, order: DateOrder | undefined): Time {
  if (/^#+$/.test(text))
    throw new BadCell(`the time is ${quote(text)}: widen the column and save the sheet again.`);
  const parts = text.length > MAX_LENGTH ? undefined : partsOf(text.replaceAll(/\s+/g, ' '), order);
  const time = parts && DateTime.fromObject(parts.units, { zone: parts.zone ?? timeZone });
  if (!parts || !time?.isValid || time.year < FIRST_YEAR || time.year > LAST_YEAR) {
    throw new BadCell(`${quote(text)} is not a time. Write it as 2026-03-14 18:00 or 14.03.2026 18:00.`);
  }
  if (parts.units.hour !== undefined && time.hour !== parts.units.hour % 24) {
    throw new BadCell(
      `there was no ${quote(text)} in ${timeZone}, where the clocks went forward that night.`,
    );
  }
  const readings = time.getPossibleOffsets().map((reading) => reading.toMillis());
  return { unixMs: Math.min(...readings), isRepeated: readings.length > 1 };
}

function partsOf(
  text: string,
  order: DateOrder | undefined,
): { units: DateObjectUnits; zone?: Zone } | undefined {
  if (SERIAL.test(text)) {
    const seconds = Math.round(Number(text.replace(',', '.')) * 86_400);
    return { units: DateTime.utc(1899, 12, 30).plus({ seconds }).toObject() };
  }
  const clock = CLOCK.exec(text);
  const date = dateOf(text.slice(0, clock?.index), order);
  if (!date || !clock?.groups) return date && { units: date };

  const { hour, minute, second = 0, fraction = 0, half, zone } = clock.groups;
  if (half && Number(hour) > 12) return undefined;
  const units = {
    ...date,
    hour: half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour),
    minute: Number(minute),
    second: Number(second),
    millisecond: Number(`${fraction}00`.slice(0, 3)),
  };
  return { units, zone: zone === undefined ? undefined : fixedZone(zone) };
}

function fixedZone(text: string): Zone {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d?):?(\d\d)?$/.exec(text) ?? [];
  return FixedOffsetZone.instance((sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)));
}

function dateOf(text: string, order: DateOrder | undefined): DateObjectUnits | undefined {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return units(iso[1], iso[2], iso[3]);

  const named = (DAY_THEN_MONTH.exec(text) ?? MONTH_THEN_DAY.exec(text))?.groups;
  if (named) return units(named['year'], monthNamed(named['month'] ?? ''), named['day']);

  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year === undefined) return undefined;
  const isClear = separator === '.' || Number(first) > 12 || Number(first) === Number(second);
  if (!order && !isClear) {
    throw new BadCell(
      `the date ${quote(text)} may have the day or the month first. Give --date-order dmy or --date-order mdy.`,
    );
  }
  return order === 'mdy' && separator !== '.' ? units(year, first, second) : units(year, second, first);
}

function monthNamed(name: string): number {
  return Math.max(...MONTH_STEMS.map((stems) => stems.indexOf(name.slice(0, 3).toLowerCase()))) + 1;
}

function units(year = '', month: string | number = '', day = ''): DateObjectUnits {
  return { year: Number(year.padStart(4, '20')), month: Number(month), day: Number(day) };
}
