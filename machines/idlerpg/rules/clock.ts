import { DAY_SECONDS } from './book.ts';

/** However many wars a character loses, the wait stays a number that a timer can hold. */
export const MAX_CLOCK_SECONDS = 100 * 365 * DAY_SECONDS;

/** The wait for the next level: a balance, and the moment since which it has been running down. */
export interface Clock {
  leftMs: number;
  idledMs: number;
  /** On the realm's clock. Absent while this one is stopped. */
  sinceMs?: number;
}

export function stoppedClock(seconds: number, idledSeconds = 0): Clock {
  return { leftMs: seconds * 1000, idledMs: idledSeconds * 1000 };
}

export function stop({ leftMs, idledMs, sinceMs }: Clock, nowMs: number): Clock {
  const elapsedMs = Math.min(Math.max(0, nowMs - (sinceMs ?? nowMs)), leftMs);
  return { leftMs: leftMs - elapsedMs, idledMs: idledMs + elapsedMs };
}

export function start(clock: Clock, nowMs: number): Clock {
  return { ...stop(clock, nowMs), sinceMs: nowMs };
}

/** Lengthens or shortens the wait, though never past its end. */
export function shift(clock: Clock, seconds: number, nowMs: number): Clock {
  const { leftMs } = stop(clock, nowMs);
  const shiftedMs = Math.min(Math.max(0, leftMs + seconds * 1000), MAX_CLOCK_SECONDS * 1000);
  return { ...clock, leftMs: clock.leftMs + shiftedMs - leftMs };
}

export function deadlineMs({ leftMs, sinceMs = Infinity }: Clock): number {
  return sinceMs + leftMs;
}

export function secondsLeft(clock: Clock, nowMs: number): number {
  return Math.floor(stop(clock, nowMs).leftMs / 1000);
}

export function secondsIdled(clock: Clock, nowMs: number): number {
  return Math.floor(stop(clock, nowMs).idledMs / 1000);
}
