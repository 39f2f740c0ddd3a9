import type { StateValue } from 'xstate';

/** A world of this many actors takes about 50 ms to load, which is as long as an answer should take. */
export const LARGE_WORLD_ACTORS = 1000;

/** How many actors of each kind are in each state, which is given as JSON. */
export type Census = Record<string, Record<string, number>>;

export function count(census: Census, kind: string, value: StateValue, change: number): void {
  const counts = (census[kind] ??= {});
  const state = JSON.stringify(value);
  counts[state] = (counts[state] ?? 0) + change;
  if (counts[state] === 0) delete counts[state];
}

export function isLarge(census: Census): boolean {
  const counts = Object.values(census).flatMap((states) => Object.values(states));
  return counts.reduce((sum, actors) => sum + actors, 0) >= LARGE_WORLD_ACTORS;
}
