/** Changes to the wait for the next level. */
import { whoIs } from '../character.ts';
import type { Cause, ClockChange } from '../facts.ts';
import { shiftFor } from '../rules/clock-totals.ts';
import { secondsLeft, type Clock } from '../rules/clock.ts';
import { percentOf } from '../rules/growth.ts';
import type { PlayerActionArgs } from './types.ts';

export interface MovedClock {
  clock: Clock;
  shift: ClockChange;
}

/** The one way to change a wait, so that ledger and totals miss nothing. A broadcast counts from when it was made. */
export function moveClock(
  { context, event, effects }: PlayerActionArgs,
  cause: Cause,
  by: number,
  other?: string,
): MovedClock {
  const { clock, seconds } = shiftFor(cause, context.clock, by, event.dueMs);
  const left = secondsLeft(clock, event.dueMs);
  effects.record('ledger', {
    wallMs: event.wallMs,
    cause,
    seconds,
    secondsLeft: left,
    ...(other && { other }),
  });
  return { clock, shift: { who: whoIs(context), seconds, secondsLeft: left } };
}

export function scaleClock(
  args: PlayerActionArgs,
  cause: Cause,
  percent: number,
  other?: string,
): MovedClock {
  const left = secondsLeft(args.context.clock, args.event.dueMs);
  return moveClock(args, cause, percentOf(left, percent), other);
}
