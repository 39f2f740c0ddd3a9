import { setup } from 'xstate';
import { until } from '../../kit/protocol.ts';
import type { Character, Presence } from '../character.ts';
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
const tellSessionEnded = <const Why>(why: Why) => ({ type: 'tellSessionEnded', params: { why } }) as const;
const logInWithoutPassword = <const How>(how: How) =>
  ({ type: 'logInWithoutPassword', params: { how } }) as const;

export const playerMachine = setup({
  types: {} as { context: Character; events: InRealm<PlayerEvent>; input: PlayerInput; tags: Presence },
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
  description: 'One character, from REGISTER to REMOVEME.',
  // XState also calls this with no input at each transition, and an exception there is slow.
  context: ({ input }) => ({ ...input?.character, secret: input?.secret }),
  initial: 'arriving',
  on: {
    amend: { actions: 'amend' },
    importPast: { actions: 'recordPast' },
    replace: { target: '.arriving', actions: ['endLogin', 'replace'] },
  },
  states: {
    arriving: {
      description: 'Just made or imported: online if its clock came running.',
      always: [{ guard: 'isClockRunning', target: 'online' }, { target: 'offline.loggedOut' }],
    },

    online: {
      description: 'Logged in and in the channel: the clock runs down to the next level.',
      tags: 'online',
      after: {
        nextLevel: { ...rearm, actions: ['gainLevel', 'findItem', 'recordProgress', 'seekBattle'] },
      },
      on: {
        spoke: { ...rearm, actions: penalise('message') },
        renamed: { ...rearm, actions: ['followIdentity', penalise('nick')] },
        questFailed: { ...rearm, actions: 'penaliseForQuest' },

        parted: {
          target: 'offline.away',
          actions: [penalise('part'), 'stopClock', tellSessionEnded('part')],
        },
        kicked: {
          target: 'offline.away',
          actions: [penalise('kick'), 'stopClock', tellSessionEnded('kick')],
        },
        quit: { target: 'offline.away', actions: [penalise('quit'), 'stopClock', tellSessionEnded('quit')] },
        logout: {
          target: 'offline.loggedOut',
          actions: [penalise('logout'), 'stopClock', tellSessionEnded('logout')],
        },
        split: { target: 'offline.split', actions: ['stopClock', tellSessionEnded('split')] },
        absent: { target: 'offline.away', actions: ['stopClock', tellSessionEnded('absent')] },
        bench: { target: 'benched', actions: 'stopClock' },
        delete: { target: 'deleted', actions: ['stopClock', tellSessionEnded('deleted')] },
        removeMe: { target: 'erased', actions: tellSessionEnded('erased') },

        login: [
          ...loginRefusals,
          { guard: 'isFromAnotherNick', actions: [tellSessionEnded('moved'), 'logInByPassword'] },
          { actions: 'logInByPassword' },
        ],
        joined: { guard: 'isRecognised', actions: 'followIdentity' },
        rehosted: { actions: 'followIdentity' },
        align: { actions: 'align' },
        newClass: [
          { guard: 'isClassInvalid', actions: { type: 'refuse', params: { reason: 'badClass' } } },
          { actions: 'changeClass' },
        ],
        setLocale: { actions: 'changeLocale' },
        newPassword: [
          { guard: 'isUnprovenAdmin', actions: { type: 'refuse', params: { reason: 'passwordNeeded' } } },
          { actions: 'changePassword' },
        ],

        seekBattle: { ...rearm, actions: 'challengeSomeone' },
        hourlyBattle: { ...rearm, actions: 'challengeOnTheHour' },
        collided: { ...rearm, actions: 'challengePasserBy' },
        struck: { ...rearm, actions: 'applyCriticalStrike' },
        war: [
          { guard: 'quarterWon', ...rearm, actions: 'halveWait' },
          { guard: 'quarterLost', ...rearm, actions: 'doubleWait' },
        ],

        steal: { actions: 'steal' },
        robbed: { actions: 'handOver' },
        handed: { actions: 'keepBetter' },
        steppedOn: { actions: 'keepBetter' },

        godsend: { ...rearm, actions: 'applyFortune' },
        calamity: { ...rearm, actions: 'applyFortune' },
        handOfGod: { ...rearm, actions: 'applyHandOfGod' },
        forsaken: { ...rearm, actions: 'applyDisfavour' },
        scaled: { ...rearm, actions: 'applyShare' },
        shifted: { ...rearm, actions: 'applyShare' },
        pushed: { ...rearm, actions: 'applyPush' },
      },
    },

    offline: {
      description: 'The clock is stopped. A LOGIN starts it again.',
      initial: 'loggedOut',
      on: {
        login: [...loginRefusals, { target: 'online', actions: ['logInByPassword', 'startClock'] }],
        questFailed: { guard: 'isCulprit', actions: 'penaliseForQuest' },
        pushed: { actions: 'applyPush' },
        delete: 'deleted',
        deleteIfUnseen: { guard: 'isLongUnseen', target: 'deleted' },
      },
      states: {
        split: {
          description: 'Cut off by a netsplit: the clock is stopped, but the login and any quest go on.',
          tags: 'split',
          after: { splitWait: 'away' },
          on: {
            joined: {
              guard: 'isRecognised',
              target: '#player.online',
              actions: [logInWithoutPassword('splitHealed'), 'startClock'],
            },
            scaled: { actions: 'applyShare' },
          },
        },
        away: {
          description: 'Out of the channel. Joining as the same person logs in again.',
          tags: 'away',
          entry: 'endLogin',
          on: {
            joined: {
              guard: 'isRecognised',
              target: '#player.online',
              actions: [logInWithoutPassword('recognised'), 'startClock'],
            },
          },
        },
        loggedOut: {
          description: 'Only a LOGIN lets the player back in.',
          tags: 'loggedOut',
          entry: 'endLogin',
        },
      },
    },

    benched: {
      description: 'An NPC that the realm has no use for at present.',
      tags: 'benched',
      entry: 'endLogin',
      on: {
        unbench: { target: 'online', actions: 'startClock' },
        pushed: { actions: 'applyPush' },
      },
    },

    deleted: {
      description: 'Deleted by an admin, who has 30 days to take it back.',
      tags: 'deleted',
      entry: 'endLogin',
      after: { undeleteWindow: 'erased' },
      on: { undelete: 'offline.loggedOut' },
    },

    erased: { description: 'Gone for good, with its history.', type: 'final', entry: ['endLogin', 'forget'] },
  },
});
