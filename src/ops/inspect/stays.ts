import { statePaths } from '../../platform/console/wording.ts';
import type { ActorReport } from './report.ts';

/** An unbroken time in one leaf state, on the wall clock. */
export interface Stay {
  state: string;
  fromMs: number;
  /** Absent while it lasts. */
  toMs?: number;
  /** The step with which it began, or the oldest that is kept. */
  stepKey?: string;
}

/** Oldest first. A state that a routine step entered, which left no record, counts from now. */
export function staysOf({ history, state, hasEnded }: ActorReport, nowMs: number): Stay[] {
  const stays: Stay[] = [];
  const present = { after: state, wallMs: nowMs, key: undefined };
  for (const { after, wallMs, key } of [...history.toReversed(), ...(hasEnded ? [] : [present])]) {
    const entered = new Set(statePaths(after));
    for (const stay of stays) {
      if (stay.toMs === undefined && !entered.delete(stay.state)) stay.toMs = wallMs;
    }
    stays.push(...[...entered].map((path) => ({ state: path, fromMs: wallMs, stepKey: key })));
  }
  if (hasEnded) for (const stay of stays) stay.toMs ??= stay.fromMs;
  return stays;
}
