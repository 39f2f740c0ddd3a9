/** The help page's tables, worked out by the functions that the game itself calls. */
import { BOOK, type Rules } from '../../../../machines/idlerpg/rules/book.ts';
import { UNIQUES } from '../../../../machines/idlerpg/rules/items.ts';
import {
  lastCompoundedLevel,
  levelSeconds,
  secondsToReach,
} from '../../../../machines/idlerpg/rules/levels.ts';
import { PENALTIES, penaltySeconds, type Penalty } from '../../../../machines/idlerpg/rules/penalties.ts';

const SAMPLE_LEVELS = [1, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
export const PENALTY_LEVELS = [10, 30, 50];
export const SAMPLE_MESSAGE_LENGTH = 40;

/** The shared numbers, and among them those that this realm has set. */
type Book = Omit<typeof BOOK, 'level'> &
  Pick<Rules, 'everyDays' | 'quest'> & {
    level: Record<keyof typeof BOOK.level, number>;
    penalty: Rules['penalties'];
  };

function bookOf(rules: Rules): Book {
  return {
    ...BOOK,
    level: { ...BOOK.level, lastCompounded: lastCompoundedLevel(rules) },
    penalty: rules.penalties,
    everyDays: rules.everyDays,
    quest: { ...BOOK.quest, ...rules.quest },
  };
}

export interface Rulebook {
  rules: Rules;
  book: Book;
  uniques: typeof UNIQUES;
  levels: { level: number; secondsToNext: number; secondsFromStart: number }[];
  penalties: { kind: Penalty; base: number; secondsAtLevel: Record<number, number> }[];
}

export function rulebookOf(rules: Rules): Rulebook {
  const levels = SAMPLE_LEVELS.map((level) => ({
    level,
    secondsToNext: levelSeconds(level, rules),
    secondsFromStart: secondsToReach(level, rules),
  }));
  const penalties = PENALTIES.map((kind) => {
    const base = rules.penalties[kind] * (kind === 'message' ? SAMPLE_MESSAGE_LENGTH : 1);
    const costs = PENALTY_LEVELS.map((level) => [level, penaltySeconds(base, level, rules)] as const);
    return { kind, base, secondsAtLevel: Object.fromEntries(costs) };
  });
  return { rules, book: bookOf(rules), uniques: UNIQUES, levels, penalties };
}
