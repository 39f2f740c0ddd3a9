/** Taking, keeping and leaving a seat. Whether the clock runs is the statechart's to say. */
import { assertEvent } from 'xstate';
import { whoIs, type Character } from '../character.ts';
import type { Admission } from '../facts.ts';
import { secondsLeft } from '../rules/clock.ts';
import { hasAccount, type Identity } from '../rules/identity.ts';
import { isLive, livePlaces, placeOf, vacated, type Seat, type Vacancy } from '../rules/seats.ts';
import { addressOf, notifySeat } from './notices.ts';
import { act, type PlayerActionArgs } from './types.ts';

function withSeat({ context, event }: PlayerActionArgs, seat: Seat): Pick<Character, 'seats'> {
  return { seats: { ...context.seats, [placeOf(event)]: seat } };
}

function seatOf({ context, event }: PlayerActionArgs): Seat | undefined {
  return context.seats?.[placeOf(event)];
}

/** Only a password or a code may attach an account, or whoever shares a host could attach their own. */
function asKnown(args: PlayerActionArgs, visitor: Identity): Seat {
  return { ...visitor, account: seatOf(args)?.account };
}

function mannerOfReturn(args: PlayerActionArgs): Admission {
  const vacant = seatOf(args)?.vacant;
  if (vacant === 'suspended') return 'resumed';
  return vacant === 'split' && args.context.loginMs !== undefined ? 'splitHealed' : 'recognised';
}

function admit(args: PlayerActionArgs, seat: Seat, how: Admission): Partial<Character> {
  const { context, event, effects } = args;
  const left = secondsLeft(context.clock, event.nowMs);
  const address = addressOf(context, placeOf(event), seat.nick);
  effects.tell({ type: 'sessionBegan', how, secondsLeft: left, ...address });
  if (context.loginMs === undefined && how !== 'resumed') {
    const { class: className, level } = context;
    effects.announce({ type: 'loggedIn', who: whoIs(context), class: className, level, secondsLeft: left });
  }
  return { ...withSeat(args, seat), seenWallMs: event.wallMs };
}

export const seatActions = {
  takeSeat: act((args, { how }: { how: 'password' | 'account' | 'link' }) => {
    const { event } = args;
    assertEvent(event, ['login', 'loginByAccount', 'link']);
    const provenIn = how === 'password' ? event.view.connection(placeOf(event)) : undefined;
    // A script's LOGIN often comes before services have answered, and must not leave the mask as the only lock.
    const account = event.identity.account ?? seatOf(args)?.account;
    return admit(args, { ...event.identity, account, provenIn }, how);
  }),

  returnToSeat: act((args) => {
    assertEvent(args.event, 'joined');
    return admit(args, asKnown(args, args.event.identity), mannerOfReturn(args));
  }),

  followIdentity: act((args) => {
    const { event } = args;
    assertEvent(event, ['renamed', 'rehosted', 'joined']);
    if (event.type === 'joined') return withSeat(args, asKnown(args, event.identity));
    const seat = seatOf(args);
    const change = event.type === 'renamed' ? { nick: event.nick } : { user: event.user, host: event.host };
    return seat && withSeat(args, { ...seat, ...change });
  }),

  vacateSeat: act((args, { as }: { as: Vacancy }) => {
    const seat = seatOf(args);
    const leftWallMs = seat?.account === undefined ? undefined : args.event.wallMs;
    return seat && withSeat(args, { ...vacated(seat, as), leftWallMs });
  }),

  closeEverySeat: act(({ context: { seats } }) => {
    const closed = Object.entries(seats ?? {}).map(([place, seat]) => [place, vacated(seat, 'loggedOut')]);
    return { seats: seats && Object.fromEntries(closed), link: undefined };
  }),

  /** Whoever had the old password may have taken a seat with it, or asked for a code. */
  unlinkOtherSeats: act((args) => {
    const [here, seat] = [placeOf(args.event), seatOf(args)];
    for (const place of livePlaces(args.context.seats))
      if (place !== here) notifySeat(args, { type: 'sessionEnded', why: 'unlinked' }, place);
    return { seats: seat && { [here]: seat }, link: undefined };
  }),

  /** They may have attached their account, too. A seat with no host is nothing but its account, and keeps it. */
  forgetOtherAccount: act((args) => {
    const [{ event }, seat] = [args, seatOf(args)];
    if (!seat?.host || hasAccount(seat, 'account' in event ? event.account : undefined)) return undefined;
    return withSeat(args, { ...seat, account: undefined, leftWallMs: undefined });
  }),

  /** An admin has no way to tell whose account that is. Its owner comes back with the new password. */
  unlinkHostlessSeat: act((args) => {
    const seat = seatOf(args);
    if (!seat || seat.host) return undefined;
    if (isLive(seat)) notifySeat(args, { type: 'sessionEnded', why: 'unlinked' });
    return { seats: undefined };
  }),

  forgetProof: act((args) => {
    const seat = seatOf(args);
    return seat && withSeat(args, { ...seat, provenIn: undefined });
  }),
};
