import { hasAccount, isRecognised } from '../rules/identity.ts';
import { isValidClass } from '../rules/names.ts';
import {
  isAwaited,
  isInterrupted,
  isLive,
  isProven,
  livePlaces,
  placeOf,
  type Credentials,
  type Seat,
} from '../rules/seats.ts';
import type { PlayerActionArgs } from './types.ts';

type GuardArgs = Omit<PlayerActionArgs, 'effects'>;

/** In the place where the event happened. */
function seatOf({ context, event }: GuardArgs): Seat | undefined {
  return context.seats?.[placeOf(event)];
}

function hasSeatThat(isSo: (seat: Seat) => boolean, { context }: GuardArgs): boolean {
  return Object.values(context.seats ?? {}).some(isSo);
}

function isNickPlayingAnother({ context, event }: GuardArgs): boolean {
  const playing = 'identity' in event ? event.view.byNick(event.identity.nick, placeOf(event)) : undefined;
  return playing !== undefined && playing.id !== context.id;
}

function isSeatHolder(args: GuardArgs): boolean {
  const [{ event }, seat] = [args, seatOf(args)];
  if (event.type !== 'joined' || !seat) return false;
  return isRecognised(seat, event.identity) && !isNickPlayingAnother(args);
}

export const guards = {
  isClockRunning: ({ context }: GuardArgs): boolean => context.clock.sinceMs !== undefined,

  isNpc: ({ context }: GuardArgs): boolean => context.npc === true,

  reachesSeasonLevel: ({ context, event }: GuardArgs): boolean =>
    !context.npc && context.level + 1 >= (event.view.season.limits.level ?? Infinity),

  /** Its timer was late, and the reset is right behind it. A find or a theft now would outlive the season. */
  isClockOfEndedSeason: ({ context, event }: GuardArgs): boolean =>
    (context.clock.sinceMs ?? Infinity) < event.view.season.beganMs,

  isSeatLive: (args: GuardArgs): boolean => isLive(seatOf(args)),

  isSeatLiveWithHost: (args: GuardArgs): boolean => isLive(seatOf(args)) && seatOf(args)?.host !== '',

  isLastLiveSeat: (args: GuardArgs): boolean =>
    isLive(seatOf(args)) && livePlaces(args.context.seats).length === 1,

  isSeatInterrupted: (args: GuardArgs): boolean => isInterrupted(seatOf(args)),

  isAnySeatAwaited: (args: GuardArgs): boolean => hasSeatThat(isAwaited, args),

  isNoSeatAwaited: (args: GuardArgs): boolean => !hasSeatThat(isAwaited, args),

  isNoSeatInterrupted: (args: GuardArgs): boolean => !hasSeatThat(isInterrupted, args),

  isBackAtSeat: (args: GuardArgs): boolean => isAwaited(seatOf(args)) && isSeatHolder(args),

  isStillAtSeat: (args: GuardArgs): boolean => isLive(seatOf(args)) && isSeatHolder(args),

  isWrongPassword: ({ context, event }: GuardArgs): boolean =>
    event.type === 'login' && event.secret !== context.secret,

  isWrongAccount: (args: GuardArgs): boolean => {
    const [{ event }, seat] = [args, seatOf(args)];
    return !(event.type === 'loginByAccount' && seat && hasAccount(seat, event.identity.account));
  },

  isBadCode: ({ context: { link }, event }: GuardArgs): boolean =>
    !(event.type === 'link' && link?.secret === event.secret && event.wallMs < link.untilWallMs),

  isNickPlayingAnother,

  wouldStrandAnother: ({ context, event }: GuardArgs): boolean => {
    const other = 'identity' in event ? event.view.dependent(event.identity, placeOf(event)) : undefined;
    return other !== undefined && other.id !== context.id;
  },

  isFromAnotherNick: (args: GuardArgs): boolean => {
    const [{ event }, seat] = [args, seatOf(args)];
    return 'identity' in event && isLive(seat) && event.identity.nick !== seat?.nick;
  },

  /** Whoever was let in by nick and host alone may be a neighbour on the same bouncer. */
  isUnproven: ({ context, event }: GuardArgs): boolean =>
    !isProven(context, event as Credentials, event.view.connection(placeOf(event))),

  isUnreminded: ({ context }: GuardArgs): boolean => !context.reminded,

  isClassInvalid: ({ event }: GuardArgs): boolean => event.type === 'newClass' && !isValidClass(event.class),

  isCulprit: ({ context, event }: GuardArgs): boolean =>
    event.type === 'questFailed' && event.culprit.id === context.id,

  quarterWon: ({ context, event }: GuardArgs): boolean => event.view.warOutcome(context.id) === 'won',

  quarterLost: ({ context, event }: GuardArgs): boolean => event.view.warOutcome(context.id) === 'lost',

  isLongUnseen: ({ context, event }: GuardArgs): boolean =>
    event.type === 'deleteIfUnseen' && context.seenWallMs < event.sinceWallMs,
};
