import type { Dice } from '../../kit/dice.ts';
import type { NationId } from './nations.ts';

const DRAFT_OPTIONS = 3;

/** Each player's three nations, dealt from one shuffled pool so that none comes up twice. */
export function draft(pool: readonly NationId[], players: number, dice: Dice): NationId[][] {
  const deck = dice.shuffle(pool);
  return Array.from({ length: players }, (_, hand) =>
    deck.slice(hand * DRAFT_OPTIONS, (hand + 1) * DRAFT_OPTIONS),
  );
}
