/** Where readiness expires, one timer waits for whoever's runs out first. */
import { enqueueActions } from 'xstate';
import { requestOf, type Received } from '../events.ts';
import { MINUTE_MS } from '../rules/limits.ts';
import { act, type GameArgs } from './act.ts';
import { changeSeat } from './seats.ts';
import type { GameContext, GameEvent, Seat } from './types.ts';

const TIMER = 'readinessExpires';

/** A shorter time cuts short the readiness that is running, and a longer one does not add to it. */
function timed(seat: Seat, { event }: GameArgs): Seat {
  const { readyUntilMs = Infinity, ...untimed } = seat;
  const { readyMinutes } = event.view.options;
  if (!seat.ready || readyMinutes === null) return untimed;
  return { ...untimed, readyUntilMs: Math.min(readyUntilMs, event.wallMs + readyMinutes * MINUTE_MS) };
}

/** `act` has no way to set a timer, so these two use XState's own `raise` and `cancel`. */
function timing(
  body: Parameters<typeof enqueueActions<GameContext, Received<GameEvent>, undefined, GameEvent>>[0],
): ReturnType<typeof act<undefined>> {
  return enqueueActions(body) as never;
}

export const readinessActions = {
  toggleReady: act((args) => {
    const toggled = changeSeat(args.context.seats, requestOf(args.event).by.id, ({ ready }) => ({
      ready: !ready,
    }));
    return { seats: toggled.map((seat) => timed(seat, args)) };
  }),

  limitReadiness: act((args) => ({ seats: args.context.seats.map((seat) => timed(seat, args)) })),

  endReadiness: act((args) => ({
    seats: args.context.seats.map((seat) =>
      (seat.readyUntilMs ?? Infinity) <= args.event.wallMs ? timed({ ...seat, ready: false }, args) : seat,
    ),
  })),

  watchReadiness: timing(({ context, event, enqueue }) => {
    const firstMs = Math.min(...context.seats.map(({ readyUntilMs = Infinity }) => readyUntilMs));
    if (firstMs < Infinity) enqueue.raise({ type: TIMER }, { id: TIMER, delay: firstMs - event.wallMs });
  }),

  stopWatchingReadiness: timing(({ enqueue }) => enqueue.cancel(TIMER)),
};
