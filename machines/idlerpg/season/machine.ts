import { setup } from 'xstate';
import { until } from '../../kit/protocol.ts';
import type { SeasonEvent } from '../events.ts';
import type { InRealm } from '../protocol.ts';
import { actions } from './actions.ts';
import { FIRST_SEASON, type SeasonContext, type SeasonTag } from './types.ts';

const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 15 * 60_000;

const end = {
  guard: 'isNoBroadcastUnderWay',
  target: 'ended',
  actions: ['recordFinalTable', 'resetRealm'],
} as const;

export const seasonMachine = setup({
  types: {} as {
    context: SeasonContext;
    events: InRealm<SeasonEvent>;
    input: { id: string };
    tags: SeasonTag;
  },
  actions,
  guards: {
    hasLastDay: ({ context }) => context.endsMs !== undefined,
    // The table has to count all that has befallen everyone, the last season's end included.
    isNoBroadcastUnderWay: ({ event }) => !event.view.isBroadcasting(),
  },
  delays: {
    lastDay: ({ context, event }) => until(context.endsMs ?? 0, event),
    // Real time, however fast the realm runs.
    retry: ({ context: { failure }, event }) =>
      Math.min(FIRST_RETRY_MS * 2 ** ((failure?.attempts ?? 1) - 1), LONGEST_RETRY_MS) *
      event.view.settings.speed,
    clockRuns: 1,
  },
}).createMachine({
  id: 'season',
  description: 'One season of a realm. Only whoever has just made a backup can end it.',
  context: ({ input }) => ({ ...FIRST_SEASON, number: Number(input?.id) }),
  initial: 'open',
  states: {
    open: {
      description:
        'Being played, until its days run out, a player reaches its level, or the operator ends it.',
      initial: 'untimed',
      on: {
        begin: { actions: ['noteBeginning', 'adoptLimits'] },
        limitsChanged: { target: '.untimed', actions: 'adoptLimits' },
        levelReached: 'closing',
        end,
      },
      states: {
        untimed: {
          description: 'No number of days is set.',
          always: { guard: 'hasLastDay', target: 'timed' },
        },
        timed: {
          description: 'Its days count from its beginning, or from when their number was set.',
          after: { lastDay: '#season.closing' },
        },
      },
    },

    closing: {
      description: 'Its time has come, and nothing is reset without a backup. New limits open it again.',
      initial: 'backingUp',
      on: { limitsChanged: { target: 'open', actions: ['forgetFailure', 'adoptLimits'] }, end },
      states: {
        backingUp: {
          description: 'The realm’s clock stands still while the backup is made.',
          tags: 'backingUp',
          on: { backupFailed: { target: 'stalled', actions: 'noteFailure' } },
        },
        stalled: {
          description: 'The backup failed. Play goes on until the next try: in 5 seconds, up to 15 minutes.',
          after: { retry: 'backingUp' },
        },
      },
    },

    ended: {
      description: 'Its final table is in the hall of fame, and the next season has begun.',
      initial: 'unannounced',
      states: {
        unannounced: {
          description: 'The news waits for the realm’s clock, which runs only when a place can hear it.',
          after: { clockRuns: { target: 'announced', actions: 'announcePodium' } },
        },
        announced: { description: 'Every place has been told the podium.' },
      },
    },
  },
});
