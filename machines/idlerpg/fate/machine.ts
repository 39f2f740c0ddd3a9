import { setup } from 'xstate';
import { Dice } from '../../kit/dice.ts';
import { until } from '../../kit/protocol.ts';
import type { FateEvent } from '../events.ts';
import type { InRealm } from '../protocol.ts';
import { BOOK } from '../rules/book.ts';
import { actions, type FateContext } from './actions.ts';

const sendToAnyone = <const Type>(type: Type) => ({ type: 'sendToAnyone', params: { type } }) as const;
const sendToMap = <const Type>(type: Type) => ({ type: 'sendToMap', params: { type } }) as const;

export const fateMachine = setup({
  types: {} as { context: FateContext; events: InRealm<FateEvent> },
  actions,
  guards: {
    isEventAhead: ({ context }) => context.omen !== undefined,
    isAnyoneOnline: ({ event }) => event.view.online().length > 0,
    areSixOnline: ({ event }) => event.view.online().length >= 2 * BOOK.teamBattle.teamSize,
    areTwoGoodOnline: ({ event }) => event.view.online('good').length >= 2,
    isNoEvilOnline: ({ event }) => event.view.online('evil').length === 0,
    // Other dice than those that pick the character, so that who it is says nothing of what happens.
    rollsTheft: ({ event }) => new Dice(~event.seed).oneIn(BOOK.temptation.theftOdds),
    // The map keeps one war's outcome, which has to reach everyone before the next is fought.
    isRealmReadyForWar: ({ event }) => event.view.online().length > 0 && !event.view.isBroadcasting(),
  },
  delays: {
    nextEvent: ({ context, event }) => until(context.atMs, event),
    nextDraw: ({ context, event }) => until(context.atMs, event),
  },
}).createMachine({
  id: 'fate',
  description: 'All of a realm’s random events, on one timer. One with nobody to happen to is skipped.',
  context: { atMs: 0 },
  initial: 'drawing',
  on: {
    wake: '.drawing',
    godsend: { guard: 'isAnyoneOnline', actions: sendToAnyone('godsend') },
    calamity: { guard: 'isAnyoneOnline', actions: sendToAnyone('calamity') },
    handOfGod: { guard: 'isAnyoneOnline', actions: sendToAnyone('handOfGod') },
    prayer: { guard: 'areTwoGoodOnline', actions: 'blessTwoGood' },
    temptation: [
      { guard: 'isNoEvilOnline' },
      { guard: 'rollsTheft', actions: 'sendEvilToSteal' },
      { actions: 'forsakeOneEvil' },
    ],
    teamBattle: { guard: 'areSixOnline', actions: sendToMap('teamBattle') },
    war: { guard: 'isRealmReadyForWar', actions: sendToMap('war') },
  },
  states: {
    drawing: {
      description: 'Each kind of event rolls its wait, by how many are online. The earliest wins.',
      entry: 'drawNextEvent',
      always: [{ guard: 'isEventAhead', target: 'pending' }, { target: 'calm' }],
    },
    calm: {
      description: 'Nothing happens for five minutes. Then those online are counted afresh.',
      after: { nextDraw: 'drawing' },
    },
    pending: {
      description: 'An event is due within five minutes.',
      after: { nextEvent: { target: 'drawing', actions: 'startEvent' } },
    },
  },
});
