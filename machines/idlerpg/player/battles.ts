import { assertEvent } from 'xstate';
import { Dice } from '../../kit/dice.ts';
import { whoIs, type Character, type PlayerId, type Who } from '../character.ts';
import { playerAt } from '../protocol.ts';
import { drawOpponent, duel, duelWithBot, type Duel, type Fighter } from '../rules/battles.ts';
import { BOOK } from '../rules/book.ts';
import type { Clock } from '../rules/clock.ts';
import { itemSum } from '../rules/items.ts';
import { rob } from './gear.ts';
import { act, scaleClock, type PlayerScene } from './scene.ts';

type Occasion = 'levelUp' | 'collision';

function fighterOf({ level, alignment, gear }: Character): Fighter {
  return { level, alignment, itemSum: itemSum(gear) };
}

function settle(scene: PlayerScene, occasion: Occasion, opponent: Who | 'bot', outcome: Duel): Clock {
  const { attack, defence, won, percent } = outcome;
  const other = opponent === 'bot' ? undefined : opponent.name;
  const { clock, shift } = scaleClock(scene, won ? 'battleWon' : 'battleLost', percent, other);
  scene.effects.announce({ type: 'battle', occasion, opponent, attack, defence, won, ...shift });
  return clock;
}

function fight(scene: PlayerScene, occasion: Occasion, id: PlayerId, dice: Dice): Partial<Character> {
  const { context, event, effects } = scene;
  const opponent = event.view.entry(id);
  if (!opponent) return {};
  const outcome = duel(fighterOf(context), opponent, dice);
  const clock = settle(scene, occasion, whoIs(opponent), outcome);
  if (outcome.criticalPercent) {
    effects.send(playerAt(id), { type: 'struck', by: whoIs(context), percent: outcome.criticalPercent });
  }
  return { clock, gear: (outcome.trophy && rob(scene, id, outcome.trophy, 'trophy')) ?? context.gear };
}

export const battleActions = {
  /** Fought as of the moment of the level, so that a late timer changes neither the stake nor the next level. */
  challengeSomeone: act(({ context, event: late, effects }) => {
    const event = { ...late, dueMs: context.clock.sinceMs ?? late.dueMs };
    const scene = { context, event, effects };
    const dice = new Dice(event.seed);
    const opponent = drawOpponent(context.id, context.level, event.view.online(), dice);
    if (opponent === undefined) return undefined;
    if (opponent !== 'bot') return fight(scene, 'levelUp', opponent, dice);
    return {
      clock: settle(scene, 'levelUp', 'bot', duelWithBot(fighterOf(context), event.view.bestItemSum(), dice)),
    };
  }),

  challengePasserBy: act((scene) => {
    assertEvent(scene.event, 'collided');
    return fight(scene, 'collision', scene.event.with, new Dice(scene.event.seed));
  }),

  sufferStrike: act((scene) => {
    assertEvent(scene.event, 'struck');
    const { by, percent } = scene.event;
    const { clock, shift } = scaleClock(scene, 'criticalStrike', percent, by.name);
    scene.effects.announce({ type: 'criticalStrike', by, ...shift });
    return { clock };
  }),

  halveWait: act((scene) => ({ clock: scaleClock(scene, 'warWon', BOOK.war.winnerPercent).clock })),

  doubleWait: act((scene) => ({ clock: scaleClock(scene, 'warLost', BOOK.war.loserPercent).clock })),
};
