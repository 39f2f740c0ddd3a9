import { assertEvent } from 'xstate';
import { Dice } from '../../kit/dice.ts';
import { whoIs, type Character, type PlayerId, type Who } from '../character.ts';
import { playerAt } from '../protocol.ts';
import { drawOpponent, duel, duelWithBot, type Duel, type Fighter } from '../rules/battles.ts';
import { BOOK } from '../rules/book.ts';
import type { Clock } from '../rules/clock.ts';
import { itemSum } from '../rules/items.ts';
import { earn } from './achievements.ts';
import { rob } from './gear.ts';
import { act, type PlayerActionArgs } from './types.ts';
import { scaleClock } from './wait.ts';

type Occasion = 'levelUp' | 'collision' | 'hourly';

function fighterOf({ level, alignment, gear }: Character): Fighter {
  return { level, alignment, itemSum: itemSum(gear) };
}

function settle(args: PlayerActionArgs, occasion: Occasion, opponent: Who | 'bot', outcome: Duel): Clock {
  const { attack, defence, won, percent } = outcome;
  const other = opponent === 'bot' ? undefined : opponent.name;
  const { clock, shift } = scaleClock(args, won ? 'battleWon' : 'battleLost', percent, other);
  args.effects.announce({ type: 'battle', occasion, opponent, attack, defence, won, ...shift });
  return clock;
}

function fight(args: PlayerActionArgs, occasion: Occasion, id: PlayerId, dice: Dice): Partial<Character> {
  const { context, event, effects } = args;
  const opponent = event.view.entry(id);
  if (!opponent) return {};
  const outcome = duel(fighterOf(context), opponent, dice);
  const clock = settle(args, occasion, whoIs(opponent), outcome);
  if (outcome.criticalPercent) {
    effects.send(playerAt(id), { type: 'struck', by: whoIs(context), percent: outcome.criticalPercent });
  }
  const gear = outcome.trophy && rob(args, id, outcome.trophy, 'trophy');
  const earned = earn(args, [
    outcome.won && 'victory',
    !!outcome.criticalPercent && 'criticalStrike',
    gear && 'trophy',
  ]);
  return { clock, gear: gear ?? context.gear, ...earned };
}

function challenge(args: PlayerActionArgs, occasion: Occasion): Partial<Character> | undefined {
  const { context, event } = args;
  const dice = new Dice(event.seed);
  const opponent = drawOpponent(context.id, context.level, event.view.online(), dice);
  if (opponent === undefined) return undefined;
  if (opponent !== 'bot') return fight(args, occasion, opponent, dice);
  const outcome = duelWithBot(fighterOf(context), event.view.bestItemSum(), dice);
  const clock = settle(args, occasion, 'bot', outcome);
  return { clock, ...earn(args, outcome.won ? ['victory', 'botBeaten'] : []) };
}

export const battleActions = {
  /** Fought as of the moment of the level, so that a late timer changes neither the stake nor the next level. */
  challengeSomeone: act(({ context, event, effects }) =>
    challenge(
      { context, event: { ...event, dueMs: context.clock.sinceMs ?? event.dueMs }, effects },
      'levelUp',
    ),
  ),

  challengeOnTheHour: act((args) => challenge(args, 'hourly')),

  challengePasserBy: act((args) => {
    assertEvent(args.event, 'collided');
    return fight(args, 'collision', args.event.with, new Dice(args.event.seed));
  }),

  applyCriticalStrike: act((args) => {
    assertEvent(args.event, 'struck');
    const { by, percent } = args.event;
    const { clock, shift } = scaleClock(args, 'criticalStrike', percent, by.name);
    args.effects.announce({ type: 'criticalStrike', by, ...shift });
    return { clock };
  }),

  halveWait: act((args) => ({ clock: scaleClock(args, 'warWon', BOOK.war.winnerPercent).clock })),

  doubleWait: act((args) => ({ clock: scaleClock(args, 'warLost', BOOK.war.loserPercent).clock })),
};
