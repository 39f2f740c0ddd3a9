import { setup } from 'xstate';
import { Dice } from '../../kit/dice.ts';
import { actionsOf } from '../../kit/effects.ts';
import { stampOf, until } from '../../kit/protocol.ts';
import { whoIs } from '../character.ts';
import type { FateEvent, Omen } from '../events.ts';
import { FATE, MAP, playerAt, type IdleRpg, type InRealm } from '../protocol.ts';
import { BOOK } from '../rules/book.ts';
import { SLOTS } from '../rules/items.ts';
import { drawSeveral, nextOmen } from '../rules/omens.ts';
import { routineMs } from '../settings.ts';

/** Rates follow who is online, so a longer wait is drawn afresh. An exponential wait loses nothing by that. */
const HORIZON_SECONDS = 300;

export interface Fate {
  atMs: number;
  /** Absent when nothing will happen before the horizon. */
  omen?: Omen;
}

const act = actionsOf<IdleRpg, Fate, InRealm<FateEvent>>();

const foretell = act(({ event }) => {
  const { view, seed, dueMs, nowMs } = stampOf(event);
  const crowd = {
    all: view.online().length,
    good: view.online('good').length,
    evil: view.online('evil').length,
  };
  const { omen, waitMs } = nextOmen(crowd, new Dice(seed));
  const horizonMs = routineMs(HORIZON_SECONDS, view.settings);
  // A late timer does not slow events down, but neither does it build up a backlog.
  const fromMs = Math.max(dueMs, nowMs - horizonMs);
  return waitMs < horizonMs ? { atMs: fromMs + waitMs, omen } : { atMs: fromMs + horizonMs, omen: undefined };
});

const fulfil = act(({ context, effects }) => {
  if (context.omen) effects.send(FATE, { type: context.omen });
});

const visitSomeone = act(({ event, effects }, { type }: { type: 'godsend' | 'calamity' | 'handOfGod' }) =>
  effects.send(playerAt(new Dice(event.seed).pick(event.view.online())), { type }),
);

const leaveToMap = act(({ effects }, { type }: { type: 'teamBattle' | 'war' }) =>
  effects.send(MAP, { type }),
);

const pray = act(({ event: { view, seed }, effects }) => {
  const dice = new Dice(seed);
  const [one, other] = drawSeveral(2, view.online('good'), dice).map((id) => view.entry(id));
  if (!one || !other) return;
  const percent = dice.between(...BOOK.prayer.percent);
  effects.announce({ type: 'prayer', pair: [whoIs(one), whoIs(other)], percent });
  effects.send(playerAt(one.id), { type: 'scaled', cause: 'prayer', percent: -percent, other: other.name });
  effects.send(playerAt(other.id), { type: 'scaled', cause: 'prayer', percent: -percent, other: one.name });
});

const tempt = act(({ event: { view, seed }, effects }) => {
  const dice = new Dice(seed);
  const sinner = playerAt(dice.pick(view.online('evil')));
  if (dice.oneIn(BOOK.temptation.theftOdds)) {
    const [from] = drawSeveral(1, view.online('good'), dice);
    effects.send(sinner, { type: 'steal', slot: dice.pick(SLOTS), from });
  } else {
    effects.send(sinner, { type: 'forsaken' });
  }
});

/** All of a realm's random events, on one timer. */
export const fateMachine = setup({
  types: {} as { context: Fate; events: InRealm<FateEvent> },
  actions: { foretell, fulfil, visitSomeone, leaveToMap, pray, tempt },
  guards: {
    isAnyoneOnline: ({ event }) => event.view.online().length > 0,
    areSixOnline: ({ event }) => event.view.online().length >= 2 * BOOK.teamBattle.teamSize,
    areTwoGoodOnline: ({ event }) => event.view.online('good').length >= 2,
    isEvilOnline: ({ event }) => event.view.online('evil').length > 0,
    // The map keeps one war's outcome, which has to reach everyone before the next is fought.
    isRealmReadyForWar: ({ event }) => event.view.online().length > 0 && !event.view.isBroadcasting(),
  },
  delays: { nextOmen: ({ context, event }) => until(context.atMs, event) },
}).createMachine({
  id: 'fate',
  context: { atMs: 0 },
  initial: 'brewing',
  states: {
    brewing: {
      entry: 'foretell',
      after: { nextOmen: { target: 'brewing', reenter: true, actions: 'fulfil' } },
      on: {
        wake: { target: 'brewing', reenter: true },
        godsend: { guard: 'isAnyoneOnline', actions: { type: 'visitSomeone', params: { type: 'godsend' } } },
        calamity: {
          guard: 'isAnyoneOnline',
          actions: { type: 'visitSomeone', params: { type: 'calamity' } },
        },
        handOfGod: {
          guard: 'isAnyoneOnline',
          actions: { type: 'visitSomeone', params: { type: 'handOfGod' } },
        },
        prayer: { guard: 'areTwoGoodOnline', actions: 'pray' },
        temptation: { guard: 'isEvilOnline', actions: 'tempt' },
        teamBattle: {
          guard: 'areSixOnline',
          actions: { type: 'leaveToMap', params: { type: 'teamBattle' } },
        },
        war: { guard: 'isRealmReadyForWar', actions: { type: 'leaveToMap', params: { type: 'war' } } },
      },
    },
  },
});
