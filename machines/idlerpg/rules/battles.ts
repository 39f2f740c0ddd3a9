import type { Dice } from '../../kit/dice.ts';
import type { Alignment } from '../character.ts';
import type { Roll, WarOutcome } from '../facts.ts';
import { BOOK } from './book.ts';
import { QUARTERS, type Quarter } from './geography.ts';
import { percentOf } from './growth.ts';
import { SLOTS, type Slot } from './items.ts';

export interface Fighter {
  level: number;
  alignment: Alignment;
  itemSum: number;
}

export interface Clash {
  attack: Roll;
  defence: Roll;
  won: boolean;
}

export interface Duel extends Clash {
  /** What happens to the challenger's clock. */
  percent: number;
  /** What happens to the opponent's. */
  criticalPercent?: number;
  trophy?: Slot;
}

export function strength({ itemSum, alignment }: Fighter): number {
  return percentOf(itemSum, BOOK.alignment[alignment].strengthPercent);
}

function roll(sum: number, dice: Dice): Roll {
  return { roll: dice.below(sum), sum };
}

export function clash(attackSum: number, defenceSum: number, dice: Dice): Clash {
  const attack = roll(attackSum, dice);
  const defence = roll(defenceSum, dice);
  return { attack, defence, won: attack.roll >= defence.roll };
}

export function duel(challenger: Fighter, opponent: Fighter, dice: Dice): Duel {
  const { winDivisor, lossDivisor, leastPercent, criticalPercent, trophyFromLevel, trophyOdds } = BOOK.battle;
  const outcome = clash(strength(challenger), strength(opponent), dice);
  const stake = Math.max(leastPercent, Math.floor(opponent.level / (outcome.won ? winDivisor : lossDivisor)));
  if (!outcome.won) return { ...outcome, percent: stake };

  const victory = { ...outcome, percent: -stake };
  if (dice.oneIn(BOOK.alignment[challenger.alignment].criticalOdds)) {
    return { ...victory, criticalPercent: dice.between(...criticalPercent) };
  }
  if (challenger.level >= trophyFromLevel && dice.oneIn(trophyOdds))
    return { ...victory, trophy: dice.pick(SLOTS) };
  return victory;
}

export function duelWithBot(challenger: Fighter, bestItemSum: number, dice: Dice): Duel {
  const outcome = clash(strength(challenger), bestItemSum + 1, dice);
  return { ...outcome, percent: outcome.won ? -BOOK.battle.botWinPercent : BOOK.battle.botLossPercent };
}

/** Whom a character meets on reaching a level: drawing oneself from those online stands for the bot. */
export function drawOpponent<Id>(
  self: Id,
  level: number,
  online: readonly Id[],
  dice: Dice,
): Id | 'bot' | undefined {
  if (online.length < 2) return undefined;
  if (level < BOOK.battle.alwaysFromLevel && !dice.oneIn(BOOK.battle.noviceOdds)) return undefined;
  const drawn = dice.pick(online);
  return drawn === self ? 'bot' : drawn;
}

export type War = Record<Quarter, Roll & { outcome: WarOutcome }>;

export function wageWar(sums: Record<Quarter, { itemSum: number }>, dice: Dice): War {
  const rolls = QUARTERS.map((quarter) => roll(sums[quarter].itemSum, dice));
  const results = rolls.map((own, place) => {
    const neighbours = rolls.filter((_, other) => (other + place) % 2 === 1);
    const stronger = neighbours.filter((neighbour) => neighbour.roll > own.roll).length;
    return [QUARTERS[place], { ...own, outcome: ['won', 'held', 'lost'][stronger] }];
  });
  return Object.fromEntries(results) as War;
}
