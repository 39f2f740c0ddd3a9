/** The clock's starts and stops, and what a player is told of them. */
import { assertEvent } from 'xstate';
import { whoIs } from '../character.ts';
import type { Departure, Refusal } from '../facts.ts';
import { QUEST } from '../protocol.ts';
import { start, stop } from '../rules/clock.ts';
import { livePlaces, placeOf } from '../rules/seats.ts';
import { addressOf, notify, notifySeat } from './notices.ts';
import { act } from './types.ts';

export const sessionActions = {
  refuse: act(({ effects }, { reason }: { reason: Refusal }) => effects.tell({ type: 'refused', reason })),

  startClock: act(({ context, event }) => ({
    clock: start(context.clock, event.nowMs),
    loginMs: context.loginMs ?? event.nowMs,
    seenWallMs: event.wallMs,
    reminded: undefined,
  })),

  /** The loss of a place is a broadcast, which counts from when it was made. */
  stopClock: act(({ context, event }) => ({
    clock: stop(context.clock, event.dueMs),
    seenWallMs: event.wallMs,
  })),

  tellSessionEnded: act((args, { why }: { why: Departure }) =>
    notifySeat(args, { type: 'sessionEnded', why }),
  ),

  tellSeatLeft: act((args) => notifySeat(args, { type: 'seatLeft' })),

  tellDeleted: act((args) => notify(args, { type: 'sessionEnded', why: 'deleted' })),

  /** Whoever asked for it is told, even if their seat is not live. */
  tellErased: act((args) => {
    for (const place of new Set([placeOf(args.event), ...livePlaces(args.context.seats)]))
      notifySeat(args, { type: 'sessionEnded', why: 'erased' }, place);
  }),

  remind: act(({ context, event, effects }) => {
    assertEvent(event, 'visited');
    effects.tell({ type: 'clockStandsStill', ...addressOf(context, placeOf(event), event.nick) });
    return { reminded: true };
  }),

  /** After a penalty the quest has already failed, and takes no notice of this. */
  endLogin: act(({ context, event, effects }) => {
    if (context.loginMs === undefined) return undefined;
    if (event.view.isQuesting(context.id)) effects.send(QUEST, { type: 'lost', who: whoIs(context) });
    return { loginMs: undefined };
  }),
};
