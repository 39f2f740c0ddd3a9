/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { locale } from './words.ts';

const region = locale === 'en' ? 'en-GB' : locale;

/** By the letters of Discord's timestamp styles. */
const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};
const formats = new Map(
  Object.entries(STYLES).map(([style, options]) => [style, new Intl.DateTimeFormat(region, options)]),
);
const relative = new Intl.RelativeTimeFormat(region, { numeric: 'auto' });

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function fromNow(atMs: number): string {
  const seconds = (atMs - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return relative.format(Math.round(seconds / length), unit);
}

export function Time({ atMs, style }: { atMs: number; style: string }): VNode | null {
  const date = new Date(atMs);
  if (Number.isNaN(date.getTime())) return null;
  return (
    <time dateTime={date.toISOString()} title={formats.get('F')?.format(date)}>
      {formats.get(style)?.format(date) ?? fromNow(atMs)}
    </time>
  );
}
