import { BOOK, type Rules } from './book.ts';
import { MAX_CLOCK_SECONDS } from './clock.ts';
import { compound } from './growth.ts';

/** The wait from this level to the next. */
export function levelSeconds(level: number, rules: Rules): number {
  const { lastCompounded, thenSeconds } = BOOK.level;
  const place = rules.levelCurve === 'classic' ? level + 1 : level;
  const steps = Math.max(0, Math.min(place, lastCompounded) - 1);
  const beyond = Math.max(0, place - lastCompounded);
  const seconds = compound(rules.baseSeconds, rules.levelStep, steps) + beyond * thenSeconds;
  return Math.min(seconds, MAX_CLOCK_SECONDS);
}

/** Past this level the wait grows by a day instead of a share. */
export function lastCompoundedLevel({ levelCurve }: Rules): number {
  return BOOK.level.lastCompounded - (levelCurve === 'classic' ? 1 : 0);
}

/** The wait from level 0 to this one, with no penalties and no luck. */
export function secondsToReach(level: number, rules: Rules): number {
  let seconds = 0;
  for (let passed = 0; passed < level; passed++) seconds += levelSeconds(passed, rules);
  return seconds;
}
