/** When random events come, and what they do. */
import type { Dice } from '../../kit/dice.ts';
import type { RandomEvent } from '../events.ts';
import type { Tale } from '../facts.ts';
import { BOOK, DAY_SECONDS, type Rules } from './book.ts';
import { percentOf } from './growth.ts';
import { itemsOf, MAX_ITEM_LEVEL, type Gear, type Item } from './items.ts';

/** How many characters are online. */
export interface OnlineCounts {
  all: number;
  good: number;
  evil: number;
}

export function eventsPerDay(
  { all, good, evil }: OnlineCounts,
  { everyDays }: Rules,
): Record<RandomEvent, number> {
  const rate = (heads: number, days: number): number => (days > 0 ? heads / days : 0);
  return {
    godsend: rate(all, everyDays.godsend),
    calamity: rate(all, everyDays.calamity),
    handOfGod: rate(all, everyDays.handOfGod),
    teamBattle: rate(all, everyDays.teamBattle),
    prayer: rate(good, everyDays.prayer),
    temptation: rate(evil, everyDays.temptation),
    war: rate(1, everyDays.war),
  };
}

const NEVER = { type: 'war', waitMs: Infinity } as const;

/** Each kind of event races the others with an exponential wait, and the first one happens. */
export function nextRandomEvent(
  online: OnlineCounts,
  rules: Rules,
  dice: Dice,
): { type: RandomEvent; waitMs: number } {
  return (Object.entries(eventsPerDay(online, rules)) as [RandomEvent, number][])
    .filter(([, perDay]) => perDay > 0)
    .map(([type, perDay]) => ({
      type,
      waitMs: Math.round((-Math.log(1 - dice.fraction()) / perDay) * DAY_SECONDS * 1000),
    }))
    .reduce((first, next) => (next.waitMs < first.waitMs ? next : first), NEVER);
}

export type Fortune = { percent: number } | { item: Item; formerLevel: number };

/** A godsend or a calamity changes the clock, or now and then an item on which a tenth makes a difference. */
export function rollFortune(kind: 'godsend' | 'calamity', gear: Gear, dice: Dice): Fortune {
  const { percent, itemOdds, itemPercent } = BOOK.fortune;
  const favour = kind === 'godsend' ? 1 : -1;
  const changed = ({ level }: Item): number =>
    Math.min(percentOf(level, 100 + favour * itemPercent), MAX_ITEM_LEVEL);
  const open = itemsOf(gear).filter((item) => changed(item) !== item.level);
  if (open.length === 0 || !dice.oneIn(itemOdds)) return { percent: -favour * dice.between(...percent) };

  const item = dice.pick(open);
  return { item: { ...item, level: changed(item) }, formerLevel: item.level };
}

/** The percentage by which the Hand of God moves a clock. */
export function rollHandOfGod(dice: Dice): number {
  const { percent, wrathOdds } = BOOK.handOfGod;
  return (dice.oneIn(wrathOdds) ? 1 : -1) * dice.between(...percent);
}

/** A multiple of every length up to 16, so that a short list of wordings is drawn from evenly. */
const VARIANTS = 720_720;

export function rollVariant(dice: Dice): number {
  return dice.below(VARIANTS);
}

export function rollTale(ownTexts: readonly string[], dice: Dice): Tale {
  return { variant: rollVariant(dice), ...(ownTexts.length > 0 && { text: dice.pick(ownTexts) }) };
}

/** Different members of a list, at a cost that does not depend on its length. */
export function drawSeveral<T>(count: number, from: readonly T[], dice: Dice): T[] {
  const drawn = new Set<T>();
  while (drawn.size < Math.min(count, from.length)) drawn.add(dice.pick(from));
  return [...drawn];
}
