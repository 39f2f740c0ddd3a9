/** What the rule book says that a run should come to. */
import { BOOK, DAY_SECONDS, DEFAULT_RULES } from '../../../../machines/idlerpg/rules/book.ts';
import { levelSeconds } from '../../../../machines/idlerpg/rules/levels.ts';
import { eventsPerDay } from '../../../../machines/idlerpg/rules/random-events.ts';
import type { Run } from './play.ts';
import type { Happening } from './tally.ts';

/** The level that waiting alone brings. */
export function plainLevel(days: number): number {
  let level = 0;
  for (let left = days * DAY_SECONDS; left >= levelSeconds(level, DEFAULT_RULES); level++) {
    left -= levelSeconds(level, DEFAULT_RULES);
  }
  return level;
}

function levelUpBattles(level: number): number {
  const novice = Math.min(level, BOOK.battle.alwaysFromLevel - 1);
  return novice / BOOK.battle.noviceOdds + (level - novice);
}

/** Mean counts over the whole run, for the events whose rate the book states. */
export function expectedCounts({ crowd, days, levels }: Run): Partial<Record<Happening, number>> {
  const perDay = eventsPerDay(crowd, DEFAULT_RULES);
  if (crowd.all < 2 * BOOK.teamBattle.teamSize) perDay.teamBattle = 0;
  if (crowd.good < 2) perDay.prayer = 0;
  const cells = (DEFAULT_RULES.mapWidth + 1) * (DEFAULT_RULES.mapHeight + 1);
  return {
    ...Object.fromEntries(Object.entries(perDay).map(([omen, rate]) => [omen, rate * days])),
    // Each of N(N − 1) / 2 pairs shares a cell for one second in `cells`, and then fights with chance 1 / N.
    collision: (((crowd.all - 1) / 2) * days * DAY_SECONDS) / cells,
    levelUpBattle: crowd.all < 2 ? 0 : levels.reduce((sum, level) => sum + levelUpBattles(level), 0),
  };
}
