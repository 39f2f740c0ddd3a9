import { changesInOrder, type ClockTotals } from '../../../../machines/idlerpg/rules/clock-totals.ts';
import { formatDuration, type Locale } from '../../../platform/wording/index.ts';
import { causeText } from './site/causes.ts';

/** A clock added up on one line, to the second. */
export function describeClockSum(
  locale: Locale,
  level: number,
  totals: ClockTotals,
  secondsLeft: number,
): string {
  const label = causeText[locale];
  const exactly = (seconds: number): string => formatDuration(locale, Math.abs(seconds), { units: 4 });
  return [
    `${label('asked', { level })}: ${exactly(totals.levelSeconds)}.`,
    ...changesInOrder(totals).map(([part, by]) => `${label(part)}: ${by < 0 ? '−' : '+'}${exactly(by)}.`),
    `${label('waited')}: −${exactly(totals.waitedSeconds)}.`,
    `${label('left')}: ${exactly(secondsLeft)}.`,
  ].join(' ');
}
