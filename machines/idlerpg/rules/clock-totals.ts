/** What a clock is made of, since its level began. */
import type { Cause } from '../facts.ts';
import type { Rules } from './book.ts';
import { secondsLeft, shift, type Clock } from './clock.ts';
import { levelSeconds } from './levels.ts';

/** `unknown` is what no total covers: it came before they were kept, with an import, or from earlier rules. */
export type ClockPart = Cause | 'unknown';

/** The level's wait, plus the changes, minus the time waited, is what the clock shows. */
export interface ClockTotals {
  levelSeconds: number;
  waitedSeconds: number;
  changes: Partial<Record<ClockPart, number>>;
}

/** Shifts a clock, and adds to the cause's total the whole seconds by which it moved. */
export function shiftFor(
  cause: Cause,
  before: Clock,
  by: number,
  nowMs: number,
): { clock: Clock; seconds: number } {
  const clock = shift(before, by, nowMs);
  const movedMs = clock.leftMs - before.leftMs;
  const seconds = Math.trunc(movedMs / 1000) || 0;
  if (seconds !== 0) clock.changes = { ...before.changes, [cause]: (before.changes?.[cause] ?? 0) + seconds };
  // A shift that met an end of the clock also took a part of a second.
  if (movedMs !== seconds * 1000) clock.waitedMs = (before.waitedMs ?? 0) + seconds * 1000 - movedMs;
  return { clock, seconds };
}

export function totalsOf(
  { clock, level }: { clock: Clock; level: number },
  rules: Rules,
  nowMs: number,
): ClockTotals {
  const asked = levelSeconds(level, rules);
  const known = Object.values(clock.changes ?? {}).reduce((sum, seconds) => sum + seconds, asked);
  const whole = Math.floor((clock.leftMs + (clock.waitedMs ?? 0)) / 1000);
  return {
    levelSeconds: asked,
    waitedSeconds: whole - secondsLeft(clock, nowMs),
    changes: { ...clock.changes, ...(whole !== known && { unknown: whole - known }) },
  };
}

/** The one that added most comes first, and what is unknown last. */
export function changesInOrder({ changes }: ClockTotals): [ClockPart, number][] {
  const rank = ([part, seconds]: [string, number]): number => (part === 'unknown' ? -Infinity : seconds);
  return Object.entries(changes).sort((a, b) => rank(b) - rank(a)) as [ClockPart, number][];
}
