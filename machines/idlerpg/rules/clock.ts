import type { Cause } from '../facts.ts';
import { DAY_SECONDS } from './book.ts';

/** However many wars a character loses, the wait stays a number that a timer can hold. */
export const MAX_CLOCK_SECONDS = 100 * 365 * DAY_SECONDS;

/** The wait for the next level: a balance, and the moment since which it has been running down. */
export interface Clock {
  leftMs: number;
  idledMs: number;
  /** On the realm's clock. Absent while this one is stopped. */
  sinceMs?: number;
  /** How much of this level's wait had passed by `sinceMs`, or by the time the clock stopped. */
  waitedMs?: number;
  /** The seconds that each cause has added at this level. */
  changes?: Partial<Record<Cause, number>>;
}

export function stoppedClock(seconds: number, idledSeconds = 0): Clock {
  return { leftMs: seconds * 1000, idledMs: idledSeconds * 1000 };
}

function runMs({ leftMs, sinceMs }: Clock, nowMs: number): number {
  return Math.min(Math.max(0, nowMs - (sinceMs ?? nowMs)), leftMs);
}

export function stop(running: Clock, nowMs: number): Clock {
  const { sinceMs: _, ...clock } = running;
  const { leftMs, idledMs, waitedMs = 0 } = clock;
  const elapsedMs = runMs(running, nowMs);
  if (elapsedMs === 0) return clock;
  return {
    ...clock,
    leftMs: leftMs - elapsedMs,
    idledMs: idledMs + elapsedMs,
    waitedMs: waitedMs + elapsedMs,
  };
}

export function start(clock: Clock, nowMs: number): Clock {
  return { ...stop(clock, nowMs), sinceMs: nowMs };
}

/** Lengthens or shortens the wait, though never past its end. */
export function shift(clock: Clock, seconds: number, nowMs: number): Clock {
  const leftMs = clock.leftMs - runMs(clock, nowMs);
  const shiftedMs = Math.min(Math.max(0, leftMs + seconds * 1000), MAX_CLOCK_SECONDS * 1000);
  return { ...clock, leftMs: clock.leftMs + shiftedMs - leftMs };
}

export function deadlineMs({ leftMs, sinceMs = Infinity }: Clock): number {
  return sinceMs + leftMs;
}

export function secondsLeft(clock: Clock, nowMs: number): number {
  return Math.floor((clock.leftMs - runMs(clock, nowMs)) / 1000);
}

export function secondsIdled(clock: Clock, nowMs: number): number {
  return Math.floor((clock.idledMs + runMs(clock, nowMs)) / 1000);
}
