import type { Dice } from '../../kit/dice.ts';
import { BOOK, type Range } from './book.ts';

/** Ground items are stored by their place in this list and in `UNIQUE_NAMES`: add only at the end. */
export const SLOTS = [
  'ring',
  'amulet',
  'charm',
  'weapon',
  'helm',
  'tunic',
  'gloves',
  'shield',
  'leggings',
  'boots',
] as const;
export type Slot = (typeof SLOTS)[number];

/** In the order in which a find tries them. */
export const UNIQUE_NAMES = ['crown', 'ring', 'mail', 'amulet', 'sword', 'cane', 'boots', 'hammer'] as const;
export type Unique = (typeof UNIQUE_NAMES)[number];

export const UNIQUES: Record<Unique, { slot: Slot; fromLevel: number; levels: Range }> = {
  crown: { slot: 'helm', fromLevel: 25, levels: [50, 74] },
  ring: { slot: 'ring', fromLevel: 25, levels: [50, 74] },
  mail: { slot: 'tunic', fromLevel: 30, levels: [75, 99] },
  amulet: { slot: 'amulet', fromLevel: 35, levels: [100, 124] },
  sword: { slot: 'weapon', fromLevel: 40, levels: [150, 174] },
  cane: { slot: 'weapon', fromLevel: 45, levels: [175, 200] },
  boots: { slot: 'boots', fromLevel: 48, levels: [250, 300] },
  hammer: { slot: 'weapon', fromLevel: 52, levels: [300, 350] },
};

export const MAX_ITEM_LEVEL = 65_535;

/** At level 0 it stands for an empty slot. */
export interface Item {
  slot: Slot;
  level: number;
  unique?: Unique;
}

/** What a character carries, in a form that keeps snapshots small. */
export interface Gear {
  /** In the order of `SLOTS`. */
  levels: number[];
  uniques?: Partial<Record<Slot, Unique>>;
}

export const NO_GEAR: Gear = { levels: SLOTS.map(() => 0) };

export function itemIn(gear: Gear, slot: Slot): Item {
  const unique = gear.uniques?.[slot];
  return { slot, level: gear.levels[SLOTS.indexOf(slot)] ?? 0, ...(unique && { unique }) };
}

export function itemsOf(gear: Gear): Item[] {
  return SLOTS.map((slot) => itemIn(gear, slot));
}

export function itemSum(gear: Gear): number {
  return gear.levels.reduce((sum, level) => sum + level, 0);
}

export function isBetter(item: Item, gear: Gear): boolean {
  return item.level > itemIn(gear, item.slot).level;
}

export function equip(gear: Gear, { slot, level, unique }: Item): Gear {
  const levels = gear.levels.with(SLOTS.indexOf(slot), level);
  const uniques = { ...gear.uniques };
  if (unique && level > 0) uniques[slot] = unique;
  else delete uniques[slot];
  return Object.keys(uniques).length > 0 ? { levels, uniques } : { levels };
}

/** What a character comes across on reaching a level. */
export function findItem(level: number, gear: Gear, dice: Dice): Item {
  const ordinary: Item = { slot: dice.pick(SLOTS), level: rollItemLevel(level, dice) };
  const unique = rollUnique(level, dice);
  return unique && unique.level >= ordinary.level && isBetter(unique, gear) ? unique : ordinary;
}

function rollItemLevel(level: number, dice: Dice): number {
  const { levelFactor, rarity, levelsPerRarity } = BOOK.find;
  for (let tried = Math.floor(level * levelFactor); tried > 1; tried--) {
    if (dice.oneIn(rarity ** (tried / levelsPerRarity))) return tried;
  }
  return 1;
}

function rollUnique(level: number, dice: Dice): Item | undefined {
  const unique = UNIQUE_NAMES.find(
    (name) => level >= UNIQUES[name].fromLevel && dice.oneIn(BOOK.find.uniqueOdds),
  );
  return unique && { slot: UNIQUES[unique].slot, level: dice.between(...UNIQUES[unique].levels), unique };
}

/** What is left of an item that has lain on the ground. */
export function rust({ slot, level, unique }: Item, seconds: number): Item {
  const left = Math.max(0, level - Math.floor(seconds / BOOK.rustSeconds));
  return { slot, level: left, ...(unique && left >= UNIQUES[unique].levels[0] && { unique }) };
}
