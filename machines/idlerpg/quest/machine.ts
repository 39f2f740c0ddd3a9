import { setup } from 'xstate';
import { stampOf, until } from '../../kit/protocol.ts';
import type { QuestEvent } from '../events.ts';
import type { InRealm } from '../protocol.ts';
import { BOOK } from '../rules/book.ts';
import { routineMs } from '../settings.ts';
import { actions, findParty, type QuestContext } from './actions.ts';

const MUSTER_SECONDS = 60;

const restSixHours = { type: 'rest', params: { seconds: BOOK.quest.restSeconds } } as const;
const restTwelveHours = { type: 'rest', params: { seconds: BOOK.quest.disgraceSeconds } } as const;
const succeed = { target: '#quest.idle.resting', actions: ['reward', restSixHours] } as const;

/** A realm's quests, one after another. */
export const questMachine = setup({
  types: {} as { context: QuestContext; events: InRealm<QuestEvent> },
  actions,
  guards: {
    areFourVeteransReady: ({ event }) => findParty(event).length === BOOK.quest.partySize,
    isJourney: ({ event }) => event.type === 'begin' && event.quest.goal.kind === 'journey',
    isOnLastLeg: ({ context: { quest } }) => quest?.goal.kind === 'journey' && quest.goal.leg === 1,
  },
  delays: {
    muster: ({ event }) => routineMs(MUSTER_SECONDS, stampOf(event).view.settings),
    rest: ({ context, event }) => until(context.restUntilMs, event),
    vigil: ({ context: { quest }, event }) =>
      until(quest?.goal.kind === 'vigil' ? quest.goal.endsMs : 0, event),
  },
}).createMachine({
  id: 'quest',
  context: { restUntilMs: 0 },
  initial: 'idle',
  states: {
    idle: {
      initial: 'mustering',
      on: {
        begin: [
          { guard: 'isJourney', target: 'underway.journey', actions: 'setOut' },
          { target: 'underway.vigil', actions: 'setOut' },
        ],
      },
      states: {
        mustering: {
          after: {
            muster: [
              { guard: 'areFourVeteransReady', target: 'mustering', reenter: true, actions: 'chooseQuest' },
              { target: 'mustering', reenter: true },
            ],
          },
          on: { wake: { target: 'mustering', reenter: true } },
        },
        resting: { after: { rest: 'mustering' } },
      },
    },

    underway: {
      initial: 'vigil',
      on: {
        penalised: { target: 'idle.resting', actions: ['punishRealm', restTwelveHours] },
        lost: { target: 'idle.resting', actions: ['callOff', restSixHours] },
      },
      states: {
        vigil: { after: { vigil: succeed } },
        journey: {
          on: { gathered: [{ guard: 'isOnLastLeg', ...succeed }, { actions: 'turnToSecondPoint' }] },
        },
      },
    },
  },
});
