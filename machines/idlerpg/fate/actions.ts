import { Dice } from '../../kit/dice.ts';
import { actionsOf } from '../../kit/effects.ts';
import { stampOf } from '../../kit/protocol.ts';
import { whoIs } from '../character.ts';
import type { FateEvent, RandomEvent } from '../events.ts';
import { FATE, MAP, playerAt, type IdleRpg, type InRealm } from '../protocol.ts';
import { BOOK } from '../rules/book.ts';
import { SLOTS } from '../rules/items.ts';
import { drawSeveral, nextRandomEvent } from '../rules/random-events.ts';
import { routineMs } from '../settings.ts';

/** Rates follow who is online, so a longer wait is drawn afresh. An exponential wait loses nothing by that. */
const HORIZON_SECONDS = 300;

export interface FateContext {
  atMs: number;
  /** The event that is ahead. Absent when nothing will happen before the horizon. */
  omen?: RandomEvent;
}

const act = actionsOf<IdleRpg, FateContext, InRealm<FateEvent>>();

export const actions = {
  drawNextEvent: act(({ event }) => {
    const { view, seed, dueMs, nowMs } = stampOf(event);
    const online = {
      all: view.online().length,
      good: view.online('good').length,
      evil: view.online('evil').length,
    };
    const { type, waitMs } = nextRandomEvent(online, view.rules, new Dice(seed));
    const horizonMs = routineMs(HORIZON_SECONDS, view.settings);
    // A late timer does not slow events down, but neither does it build up a backlog.
    const fromMs = Math.max(dueMs, nowMs - horizonMs);
    return waitMs < horizonMs
      ? { atMs: fromMs + waitMs, omen: type }
      : { atMs: fromMs + horizonMs, omen: undefined };
  }),

  startEvent: act(({ context, effects }) => {
    if (context.omen) effects.send(FATE, { type: context.omen });
  }),

  sendToAnyone: act(({ event, effects }, { type }: { type: 'godsend' | 'calamity' | 'handOfGod' }) =>
    effects.send(playerAt(new Dice(event.seed).pick(event.view.online())), { type }),
  ),

  sendToMap: act(({ effects }, { type }: { type: 'teamBattle' | 'war' }) => effects.send(MAP, { type })),

  blessTwoGood: act(({ event: { view, seed }, effects }) => {
    const dice = new Dice(seed);
    const [one, other] = drawSeveral(2, view.online('good'), dice).map((id) => view.entry(id));
    if (!one || !other) return;
    const percent = dice.between(...BOOK.prayer.percent);
    effects.announce({ type: 'prayer', pair: [whoIs(one), whoIs(other)], percent });
    effects.send(playerAt(one.id), { type: 'scaled', cause: 'prayer', percent: -percent, other: other.name });
    effects.send(playerAt(other.id), { type: 'scaled', cause: 'prayer', percent: -percent, other: one.name });
  }),

  sendEvilToSteal: act(({ event: { view, seed }, effects }) => {
    const dice = new Dice(seed);
    const thief = dice.pick(view.online('evil'));
    const [from] = drawSeveral(1, view.online('good'), dice);
    effects.send(playerAt(thief), { type: 'steal', slot: dice.pick(SLOTS), from });
  }),

  forsakeOneEvil: act(({ event: { view, seed }, effects }) =>
    effects.send(playerAt(new Dice(seed).pick(view.online('evil'))), { type: 'forsaken' }),
  ),
};
