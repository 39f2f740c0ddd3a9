import type { PlayerId } from '../character.ts';

export const PODIUM_PLACES = 3;
/** So many of a final table are in the hall of fame. Every other place is in its character's own log. */
export const FAME_PLACES = 20;

/** What ends a season. With neither, only the operator does. */
export interface SeasonLimits {
  /** On the realm's clock. */
  days?: number;
  level?: number;
}

/** A row of a final table. It holds no name, so erasing a character leaves none here. */
export interface Finalist {
  id: PlayerId;
  /** Tells the character from a later one with its id. */
  createdWallMs: number;
  level: number;
}

export function areSameLimits(some: SeasonLimits = {}, others: SeasonLimits = {}): boolean {
  return some.days === others.days && some.level === others.level;
}
