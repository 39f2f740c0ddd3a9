import { setup } from 'xstate';
import { stampOf, until } from '../../kit/protocol.ts';
import type { QuestEvent } from '../events.ts';
import type { InRealm } from '../protocol.ts';
import { BOOK } from '../rules/book.ts';
import { routineMs } from '../settings.ts';
import { actions, findParty, type QuestContext } from './actions.ts';

const MUSTER_SECONDS = 60;

const rest = { type: 'rest', params: { rule: 'restSeconds' } } as const;
const restInDisgrace = { type: 'rest', params: { rule: 'disgraceSeconds' } } as const;
const succeed = { target: '#quest.idle.resting', actions: ['reward', rest] } as const;

export const questMachine = setup({
  types: {} as { context: QuestContext; events: InRealm<QuestEvent> },
  actions,
  guards: {
    // Until a season's end has reached everyone, the view has levels that are no more.
    areFourCandidatesReady: ({ event }) =>
      !(event.view.season.number > 1 && event.view.isBroadcasting()) &&
      findParty(event).length === BOOK.quest.partySize,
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
  description: 'A realm’s quests, one after another.',
  context: { restUntilMs: 0 },
  initial: 'idle',
  on: { seasonEnded: { target: '.idle.mustering', actions: 'startAfresh' } },
  states: {
    idle: {
      description: 'No quest is running.',
      initial: 'mustering',
      on: {
        start: { actions: 'chooseQuest' },
        begin: [
          { guard: 'isJourney', target: 'underway.journey', actions: 'beginQuest' },
          { target: 'underway.vigil', actions: 'beginQuest' },
        ],
      },
      states: {
        mustering: {
          description:
            'Looks each minute for four of the quest’s level (40), logged in for long enough (10 hours).',
          after: {
            muster: [
              { guard: 'areFourCandidatesReady', actions: 'chooseQuest' },
              { target: 'mustering', reenter: true },
            ],
          },
          on: { wake: { target: 'mustering', reenter: true } },
        },
        resting: {
          description: 'No new quest for a while: by default 6 hours, or 12 after a failure.',
          after: { rest: 'mustering' },
        },
      },
    },

    underway: {
      description: 'A party is out. A penalty for any of them fails it.',
      initial: 'vigil',
      on: {
        penalised: { target: 'idle.resting', actions: ['punishRealm', restInDisgrace] },
        lost: { target: 'idle.resting', actions: ['callOff', rest] },
        stop: { target: 'idle.resting', actions: ['announceStop', rest] },
      },
      states: {
        vigil: { description: 'The party has to last 12 to 24 hours.', after: { vigil: succeed } },
        journey: {
          description: 'The party walks to one point, gathers there, and walks to a second.',
          on: { gathered: [{ guard: 'isOnLastLeg', ...succeed }, { actions: 'turnToSecondPoint' }] },
        },
      },
    },
  },
});
