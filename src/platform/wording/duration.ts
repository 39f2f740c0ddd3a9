import { defineCatalogue } from './catalogue.ts';
import type { Locale } from './locale.ts';

const UNITS = [
  ['days', 86_400],
  ['hours', 3_600],
  ['minutes', 60],
  ['seconds', 1],
] as const;

const words = defineCatalogue({
  en: {
    days: '{count, plural, one {# day} other {# days}}',
    hours: '{count, plural, one {# hour} other {# hours}}',
    minutes: '{count, plural, one {# minute} other {# minutes}}',
    seconds: '{count, plural, one {# second} other {# seconds}}',
  },
  uk: {
    days: '{count, plural, one {# день} few {# дні} other {# днів}}',
    hours: '{count, plural, one {# годин{ending}} few {# години} other {# годин}}',
    minutes: '{count, plural, one {# хвилин{ending}} few {# хвилини} other {# хвилин}}',
    seconds: '{count, plural, one {# секунд{ending}} few {# секунди} other {# секунд}}',
  },
});

export interface DurationStyle {
  /** How many units to count, from the largest. The rest is rounded down. */
  units?: number;
  /** For Ukrainian: «через 1 годину» rather than «лишилась 1 година». */
  accusative?: boolean;
}

/** `2 days 3 hours`, `2 дні 3 години`. */
export function formatDuration(
  locale: Locale,
  seconds: number,
  { units = 2, accusative = false }: DurationStyle = {},
): string {
  let left = Math.max(0, Math.floor(seconds));
  const largest = UNITS.findIndex(([, size]) => left >= size || size === 1);
  const parts = [];
  for (const [unit, size] of UNITS.slice(largest, largest + units)) {
    const values = { count: Math.floor(left / size), ending: accusative ? 'у' : 'а' };
    if (values.count > 0 || parts.length === 0) parts.push(words[locale](unit, values));
    left %= size;
  }
  return parts.join(' ');
}
