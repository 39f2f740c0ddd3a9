import { setup } from 'xstate';
import { until } from '../../kit/protocol.ts';
import type { Character } from '../character.ts';
import type { PlayerEvent, PlayerInput } from '../events.ts';
import type { InRealm } from '../protocol.ts';
import { BOOK, DAY_SECONDS } from '../rules/book.ts';
import { deadlineMs } from '../rules/clock.ts';
import { accountActions } from './account.ts';
import { battleActions } from './battles.ts';
import { fortuneActions } from './fortune.ts';
import { gearActions } from './gear.ts';
import { guards } from './guards.ts';
import { levellingActions } from './levelling.ts';
import { penaltyActions } from './penalties.ts';
import { sessionActions } from './session.ts';

/** Entering `online` again sets its timer to the clock's new deadline. */
const rearm = { target: 'online', reenter: true } as const;

const loginRefusals = [
  { guard: 'isWrongPassword', actions: { type: 'refuse', params: { reason: 'wrongPassword' } } },
  { guard: 'isNickPlayingAnother', actions: { type: 'refuse', params: { reason: 'nickIsPlaying' } } },
] as const;

const penalise = <const Penalty>(penalty: Penalty) => ({ type: 'penalise', params: { penalty } }) as const;
const seeOff = <const Why>(why: Why) => ({ type: 'seeOff', params: { why } }) as const;
const admitOnSight = <const How>(how: How) => ({ type: 'admitOnSight', params: { how } }) as const;

/** One character, from REGISTER to REMOVEME. */
export const playerMachine = setup({
  types: {} as { context: Character; events: InRealm<PlayerEvent>; input: PlayerInput },
  guards,
  actions: {
    ...accountActions,
    ...battleActions,
    ...fortuneActions,
    ...gearActions,
    ...levellingActions,
    ...penaltyActions,
    ...sessionActions,
  },
  delays: {
    nextLevel: ({ context, event }) => until(deadlineMs(context.clock), event),
    splitWait: ({ event }) => event.view.rules.splitWaitSeconds * 1000,
    // Real days, however fast the realm runs.
    undeleteWindow: ({ event }) =>
      Math.ceil(BOOK.undeleteDays * DAY_SECONDS * 1000 * event.view.settings.speed),
  },
}).createMachine({
  id: 'player',
  // XState also calls this with no input at each transition, and an exception there is slow.
  context: ({ input }) => ({ ...input?.character, secret: input?.secret }),
  initial: 'arriving',
  on: {
    amend: { actions: 'amend' },
    replace: { target: '.arriving', actions: ['endLogin', 'replace'] },
  },
  states: {
    arriving: {
      always: [{ guard: 'isClockRunning', target: 'online' }, { target: 'offline.loggedOut' }],
    },

    online: {
      after: {
        nextLevel: { ...rearm, actions: ['gainLevel', 'findItem', 'chartProgress', 'lookForTrouble'] },
      },
      on: {
        spoke: { ...rearm, actions: 'penaliseByLength' },
        renamed: { ...rearm, actions: ['followIdentity', penalise('nick')] },
        questFailed: { ...rearm, actions: 'payForQuest' },

        parted: { target: 'offline.away', actions: [penalise('part'), 'stopClock', seeOff('part')] },
        kicked: { target: 'offline.away', actions: [penalise('kick'), 'stopClock', seeOff('kick')] },
        quit: { target: 'offline.away', actions: [penalise('quit'), 'stopClock', seeOff('quit')] },
        logout: { target: 'offline.loggedOut', actions: [penalise('logout'), 'stopClock', seeOff('logout')] },
        split: { target: 'offline.split', actions: ['stopClock', seeOff('split')] },
        absent: { target: 'offline.away', actions: ['stopClock', seeOff('absent')] },
        bench: { target: 'benched', actions: 'stopClock' },
        delete: { target: 'deleted', actions: ['stopClock', seeOff('deleted')] },
        removeMe: { target: 'erased', actions: seeOff('erased') },

        login: [
          ...loginRefusals,
          { guard: 'isFromAnotherNick', actions: [seeOff('moved'), 'admitByPassword'] },
          { actions: 'admitByPassword' },
        ],
        joined: { guard: 'isRecognised', actions: 'followIdentity' },
        rehosted: { actions: 'followIdentity' },
        align: { actions: 'align' },
        setLocale: { actions: 'changeLocale' },
        newPassword: [
          { guard: 'isUnprovenAdmin', actions: { type: 'refuse', params: { reason: 'passwordNeeded' } } },
          { actions: 'changePassword' },
        ],

        seekBattle: { ...rearm, actions: 'challengeSomeone' },
        collided: { ...rearm, actions: 'challengePasserBy' },
        struck: { ...rearm, actions: 'sufferStrike' },
        war: [
          { guard: 'quarterWon', ...rearm, actions: 'halveWait' },
          { guard: 'quarterLost', ...rearm, actions: 'doubleWait' },
        ],

        steal: { actions: 'steal' },
        robbed: { actions: 'handOver' },
        handed: { actions: 'keepBetter' },
        steppedOn: { actions: 'keepBetter' },

        godsend: { ...rearm, actions: 'meetFortune' },
        calamity: { ...rearm, actions: 'meetFortune' },
        handOfGod: { ...rearm, actions: 'feelHandOfGod' },
        forsaken: { ...rearm, actions: 'beForsaken' },
        scaled: { ...rearm, actions: 'takeShare' },
        shifted: { ...rearm, actions: 'takeShare' },
        pushed: { ...rearm, actions: 'bePushed' },
      },
    },

    offline: {
      initial: 'loggedOut',
      on: {
        login: [...loginRefusals, { target: 'online', actions: ['admitByPassword', 'startClock'] }],
        questFailed: { guard: 'isCulprit', actions: 'payForQuest' },
        pushed: { actions: 'bePushed' },
        delete: 'deleted',
        deleteIfUnseen: { guard: 'isLongUnseen', target: 'deleted' },
      },
      states: {
        split: {
          description: 'Cut off by a netsplit: the clock is stopped, but the login and any quest go on.',
          after: { splitWait: 'away' },
          on: {
            joined: {
              guard: 'isRecognised',
              target: '#player.online',
              actions: [admitOnSight('splitHealed'), 'startClock'],
            },
            scaled: { actions: 'takeShare' },
          },
        },
        away: {
          entry: 'endLogin',
          on: {
            joined: {
              guard: 'isRecognised',
              target: '#player.online',
              actions: [admitOnSight('recognised'), 'startClock'],
            },
          },
        },
        loggedOut: { entry: 'endLogin' },
      },
    },

    benched: {
      description: 'An NPC that the realm has no use for at present.',
      entry: 'endLogin',
      on: {
        unbench: { target: 'online', actions: 'startClock' },
        pushed: { actions: 'bePushed' },
      },
    },

    deleted: {
      entry: 'endLogin',
      after: { undeleteWindow: 'erased' },
      on: { undelete: 'offline.loggedOut' },
    },

    erased: { type: 'final', entry: ['endLogin', 'forget'] },
  },
});
