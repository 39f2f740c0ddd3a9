import type { Character } from '../character.ts';
import { quietSeconds } from '../rules/achievements.ts';
import type { Rules } from '../rules/book.ts';
import { start, stoppedClock } from '../rules/clock.ts';
import { NO_GEAR } from '../rules/items.ts';
import { levelSeconds } from '../rules/levels.ts';

/** From the moment of the end, however late the broadcast comes. A silence goes on into the new season. */
export function freshStart(character: Character, rules: Rules, endedMs: number): Partial<Character> {
  const clock = stoppedClock(levelSeconds(0, rules));
  return {
    level: 0,
    clock: character.clock.sinceMs === undefined ? clock : start(clock, endedMs),
    gear: NO_GEAR,
    penalties: {},
    quietFrom: -quietSeconds(character, endedMs) || undefined,
  };
}
