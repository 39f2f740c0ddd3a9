import { formats } from '../../../wording/formats.ts';

const TICK_MS = 250;
const RELATIVE_UNITS = [
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
  ['second', 1],
] as const;

const locale = document.documentElement.lang === 'uk' ? 'uk' : 'en';
const tag = locale === 'uk' ? 'uk' : 'en-GB';
const local = new Intl.DateTimeFormat(tag, { dateStyle: 'medium', timeStyle: 'medium' });
const day = new Intl.DateTimeFormat(tag, { dateStyle: 'medium' });
const relative = new Intl.RelativeTimeFormat(tag, { numeric: 'auto', style: 'short' });

function fromNow(unixMs: number): string {
  const seconds = (unixMs - Date.now()) / 1000;
  const [unit, size] = RELATIVE_UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? ['second', 1];
  return relative.format(Math.trunc(seconds / size), unit);
}

function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Brings countdowns and dates up to the moment. A countdown starts when it is first seen here. */
export function showClocks(root: ParentNode): void {
  for (const countdown of root.querySelectorAll<HTMLElement>('.countdown')) {
    const { dataset } = countdown;
    const elapsedSeconds = (Date.now() - Number((dataset.sinceMs ??= String(Date.now())))) / 1000;
    const seconds = Math.ceil(Number(dataset.seconds) - elapsedSeconds * Number(dataset.rate));
    write(countdown, formats[locale].clock(seconds));
  }
  for (const time of root.querySelectorAll<HTMLTimeElement>('time[data-show]')) {
    const unixMs = Date.parse(time.dateTime);
    time.title ||= local.format(unixMs);
    if (time.dataset.show === 'day') write(time, day.format(unixMs));
    else write(time, time.dataset.show === 'relative' ? fromNow(unixMs) : time.title);
  }
}

export function startClocks(): void {
  showClocks(document);
  setInterval(() => showClocks(document), TICK_MS);
}
