import { setup } from 'xstate';
import { until } from '../../kit/protocol.ts';
import type { Character, Presence } from '../character.ts';
import type { PlayerEvent, PlayerInput } from '../events.ts';
import type { InRealm } from '../protocol.ts';
import { BOOK, DAY_SECONDS } from '../rules/book.ts';
import { deadlineMs } from '../rules/clock.ts';
import { accountActions } from './account.ts';
import { achievementActions } from './achievements.ts';
import { battleActions } from './battles.ts';
import { fortuneActions } from './fortune.ts';
import { gearActions } from './gear.ts';
import { guards } from './guards.ts';
import { levellingActions } from './levelling.ts';
import { penaltyActions } from './penalties.ts';
import { seasonActions } from './seasons.ts';
import { seatActions } from './seats.ts';
import { sessionActions } from './session.ts';

/** Entering `online` again sets its timer to the clock's new deadline. */
const rearm = { target: 'online', reenter: true } as const;

const refuse = <const Reason>(reason: Reason) => ({ type: 'refuse', params: { reason } }) as const;
const penalise = <const Penalty>(penalty: Penalty) => ({ type: 'penalise', params: { penalty } }) as const;
const takeSeat = <const How>(how: How) => ({ type: 'takeSeat', params: { how } }) as const;
const vacateSeat = <const As>(as: As) => ({ type: 'vacateSeat', params: { as } }) as const;
const tellSessionEnded = <const Why>(why: Why) => ({ type: 'tellSessionEnded', params: { why } }) as const;

const busyNick = { guard: 'isNickPlayingAnother', actions: refuse('nickIsPlaying') } as const;
const unproven = { guard: 'isUnproven', actions: refuse('passwordNeeded') } as const;
const stranding = { guard: 'wouldStrandAnother', actions: refuse('hasCharacter') } as const;
const loginRefusals = [
  { guard: 'isWrongPassword', actions: refuse('wrongPassword') },
  busyNick,
  stranding,
] as const;
const accountRefusals = [{ guard: 'isWrongAccount', actions: refuse('passwordNeeded') }, busyNick] as const;
const linkRefusals = [{ guard: 'isBadCode', actions: refuse('badCode') }, busyNick, stranding] as const;

/** Leaving one seat of several is free, and the clock runs on. */
const leaveOneSeat = <const As>(as: As) => ({ guard: 'isSeatLive', actions: vacateSeat(as) }) as const;
/** So is leaving a seat whose player was cut off, since its clock was not running. */
const giveUpSeat = { guard: 'isSeatInterrupted', actions: vacateSeat('away') } as const;
/** A kick from one seat of several is charged, but the quest goes on. */
const penaliseKickOnly = { type: 'penalise', params: { penalty: 'kick', sparesQuest: true } } as const;
const logOutFree = [vacateSeat('loggedOut'), 'tellSeatLeft'] as const;

const levelUp = ['gainLevel', 'findItem', 'recordProgress', 'markMilestones', 'seekBattle'] as const;
const newSeason = ['takeFinalPlace', 'startAfresh', 'staggerNpc'] as const;
const newPassword = ['changePassword', 'unlinkOtherSeats', 'forgetOtherAccount'] as const;
const passwordReset = ['resetPassword', 'unlinkOtherSeats', 'forgetOtherAccount'] as const;
const removeMe = [unproven, { target: 'erased', actions: 'tellErased' }] as const;

export const playerMachine = setup({
  types: {} as { context: Character; events: InRealm<PlayerEvent>; input: PlayerInput; tags: Presence },
  guards,
  actions: {
    ...accountActions,
    ...achievementActions,
    ...battleActions,
    ...fortuneActions,
    ...gearActions,
    ...levellingActions,
    ...penaltyActions,
    ...seasonActions,
    ...seatActions,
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
    seasonEnded: { actions: newSeason },
    replace: { target: '.arriving', actions: ['endLogin', 'replace'] },
    absent: giveUpSeat,
    quit: giveUpSeat,
    logout: { guard: 'isSeatInterrupted', actions: logOutFree },
  },
  states: {
    arriving: {
      description: 'Just made or imported: online if its clock came running.',
      always: [{ guard: 'isClockRunning', target: 'online' }, { target: 'offline.loggedOut' }],
    },

    online: {
      description: 'A seat is live, or several are: the one clock runs down to the next level.',
      tags: 'online',
      after: {
        nextLevel: [
          { guard: 'isClockOfEndedSeason' },
          { guard: 'reachesSeasonLevel', ...rearm, actions: [...levelUp, 'closeSeason'] },
          { ...rearm, actions: levelUp },
        ],
      },
      on: {
        spoke: { guard: 'isSeatLive', ...rearm, actions: penalise('message') },
        renamed: { guard: 'isSeatLive', ...rearm, actions: ['followIdentity', penalise('nick')] },
        questFailed: { ...rearm, actions: 'penaliseForQuest' },
        seasonEnded: { ...rearm, actions: newSeason },

        parted: [
          {
            guard: 'isLastLiveSeat',
            target: 'offline.away',
            actions: [penalise('part'), 'stopClock', vacateSeat('away'), tellSessionEnded('part')],
          },
          leaveOneSeat('away'),
        ],
        kicked: [
          {
            guard: 'isLastLiveSeat',
            target: 'offline.away',
            actions: [penalise('kick'), 'stopClock', vacateSeat('away'), tellSessionEnded('kick')],
          },
          { guard: 'isSeatLive', ...rearm, actions: [penaliseKickOnly, vacateSeat('away')] },
        ],
        quit: [
          {
            guard: 'isLastLiveSeat',
            target: 'offline.away',
            actions: [penalise('quit'), 'stopClock', vacateSeat('away'), tellSessionEnded('quit')],
          },
          leaveOneSeat('away'),
        ],
        logout: [
          {
            guard: 'isLastLiveSeat',
            target: 'offline.loggedOut',
            actions: [penalise('logout'), 'stopClock', vacateSeat('loggedOut'), tellSessionEnded('logout')],
          },
          { guard: 'isSeatLive', actions: logOutFree },
        ],
        split: [
          {
            guard: 'isLastLiveSeat',
            target: 'offline.split',
            actions: ['stopClock', vacateSeat('split'), tellSessionEnded('split')],
          },
          leaveOneSeat('split'),
        ],
        absent: [
          {
            guard: 'isLastLiveSeat',
            target: 'offline.away',
            actions: ['stopClock', vacateSeat('away'), tellSessionEnded('absent')],
          },
          leaveOneSeat('away'),
        ],
        placeLost: [
          {
            guard: 'isLastLiveSeat',
            target: 'offline.split',
            actions: ['stopClock', vacateSeat('suspended')],
          },
          leaveOneSeat('suspended'),
        ],
        bench: { guard: 'isNpc', target: 'benched', actions: 'stopClock' },
        delete: { target: 'deleted', actions: ['stopClock', 'tellDeleted'] },
        removeMe,

        login: [
          ...loginRefusals,
          { guard: 'isFromAnotherNick', actions: [tellSessionEnded('moved'), takeSeat('password')] },
          { actions: takeSeat('password') },
        ],
        loginByAccount: [...accountRefusals, { actions: takeSeat('account') }],
        link: [...linkRefusals, { actions: ['spendLinkCode', takeSeat('link')] }],
        joined: [
          { guard: 'isStillAtSeat', actions: 'followIdentity' },
          { guard: 'isBackAtSeat', actions: 'returnToSeat' },
        ],
        rehosted: { guard: 'isSeatLive', actions: 'followIdentity' },
        align: { guard: 'isSeatLive', actions: 'align' },
        newClass: [
          { guard: 'isClassInvalid', actions: refuse('badClass') },
          { guard: 'isSeatLive', actions: 'changeClass' },
        ],
        setLocale: { guard: 'isSeatLive', actions: 'changeLocale' },
        newLinkCode: [unproven, { actions: 'setLinkCode' }],
        newPassword: [
          unproven,
          { guard: 'isSeatLive', actions: newPassword },
          { target: 'offline.away', actions: [...newPassword, 'stopClock'] },
        ],
        passwordReset: [
          { guard: 'isSeatLiveWithHost', actions: [...passwordReset, 'forgetProof'] },
          { target: 'offline.away', actions: [...passwordReset, 'unlinkHostlessSeat', 'stopClock'] },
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
        handed: { actions: ['keepBetter', 'markMilestones'] },
        steppedOn: { actions: ['keepBetter', 'markMilestones'] },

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
      description: 'No seat is live, so the clock is stopped. Taking one starts it again.',
      initial: 'loggedOut',
      on: {
        login: [...loginRefusals, { target: 'online', actions: [takeSeat('password'), 'startClock'] }],
        loginByAccount: [
          ...accountRefusals,
          { target: 'online', actions: [takeSeat('account'), 'startClock'] },
        ],
        link: [
          ...linkRefusals,
          { target: 'online', actions: ['spendLinkCode', takeSeat('link'), 'startClock'] },
        ],
        joined: { guard: 'isBackAtSeat', target: 'online', actions: ['returnToSeat', 'startClock'] },
        visited: { guard: 'isUnreminded', actions: 'remind' },
        newPassword: [unproven, { actions: newPassword }],
        passwordReset: { actions: [...passwordReset, 'unlinkHostlessSeat'] },
        removeMe,
        questFailed: { guard: 'isCulprit', actions: 'penaliseForQuest' },
        pushed: { actions: 'applyPush' },
        delete: 'deleted',
        deleteIfUnseen: { guard: 'isLongUnseen', target: 'deleted' },
      },
      states: {
        split: {
          description: 'Cut off by a netsplit or the loss of a place: the login and any quest go on.',
          tags: 'split',
          after: { splitWait: 'away' },
          always: { guard: 'isNoSeatInterrupted', target: 'away' },
          on: { scaled: { actions: 'applyShare' } },
        },
        away: {
          description: 'A seat is kept. Joining as the same person logs in again.',
          tags: 'away',
          entry: 'endLogin',
          always: { guard: 'isNoSeatAwaited', target: 'loggedOut' },
        },
        loggedOut: {
          description: 'No seat is kept. Only a LOGIN lets the player back in.',
          tags: 'loggedOut',
          entry: 'endLogin',
          always: { guard: 'isAnySeatAwaited', target: 'away' },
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
      entry: ['endLogin', 'closeEverySeat'],
      after: { undeleteWindow: 'erased' },
      on: { undelete: 'offline.loggedOut' },
    },

    erased: { description: 'Gone for good, with its history.', type: 'final', entry: ['endLogin', 'forget'] },
  },
});
