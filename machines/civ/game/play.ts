/** The rules of a game between its start and its end. */
import { narrow, requestOf } from '../events.ts';
import { logLine } from '../guild/log.ts';
import { isModerator, personOf } from '../rules/authority.ts';
import { isNationId, nearestPage } from '../rules/nations.ts';
import { nextPingMs, withPing } from '../rules/pings.ts';
import { act, postNotice, type GameArgs } from './act.ts';
import { isBannedIn, isWithinPlayWindow, numberOf, seatOf, unbannedNations } from './queries.ts';
import { changeSeat, swap, withNation } from './seats.ts';
import { voteOf } from './tally.ts';
import type { GameContext } from './types.ts';
import { deciderOf } from './votes.ts';

/** A vote that runs out during an outage still ends the game when it was due to. */
function ending(args: GameArgs): Partial<GameContext> {
  const { context, event } = args;
  return {
    end: { atMs: Math.min(event.wallMs, context.vote?.untilMs ?? Infinity), by: deciderOf(args) },
    seats: context.seats.map(({ wantsRedraft: _lapsed, ...seat }) => ({ ...seat, swapWithId: null })),
    vote: null,
  };
}

export const playGuards = {
  /** Anyone in the game may fill an empty pick, so that an absent player cannot block the finish. */
  overridesAnothersPick: ({ context, event }) => {
    const { by, playerId, view } = narrow(event, 'pick');
    return (
      by.id !== playerId && seatOf(context, playerId)?.nation !== null && !isModerator(by, view.settings)
    );
  },
  isUnknownNation: ({ event }) => !isNationId(narrow(event, 'pick', 'toggleBan').nation),
  isBanned: ({ context, event }) => isBannedIn(context, narrow(event, 'pick').nation),
  isOutsideDraft: ({ context, event }) => {
    const { playerId, nation } = narrow(event, 'pick');
    return context.start?.withDraft === true && !seatOf(context, playerId)?.options.includes(nation);
  },
  isTaken: ({ context, event }) => {
    const { playerId, nation } = narrow(event, 'pick');
    return context.seats.some((seat) => seat.id !== playerId && seat.nation === nation);
  },

  mayBeSlipOntoAnothersSeat: ({ event }) => {
    const { by, playerId, mayBeSlip = false } = narrow(event, 'pick');
    return mayBeSlip && by.id !== playerId;
  },

  isNotFfa: ({ context }) => context.mode !== 'FFA',
  namesSelf: ({ event }) => {
    const { by, playerId } = narrow(event, 'requestSwap');
    return by.id === playerId;
  },
  isMutual: ({ context, event }) => {
    const { by, playerId } = narrow(event, 'requestSwap');
    return seatOf(context, playerId)?.swapWithId === by.id;
  },
  hasAlreadyAsked: ({ context, event }) => {
    const { by, playerId } = narrow(event, 'requestSwap');
    return seatOf(context, by.id)?.swapWithId === playerId;
  },
  hasAskedTooOften: ({ context, event }) =>
    event.wallMs < nextPingMs(context.swapPingsMs?.[requestOf(event).by.id]),

  isPast48Hours: ({ context, event }) => !isWithinPlayWindow(context.start?.atMs ?? 0, event.wallMs),
  /** Every player who joins finds the same lobby, and the thread need hear of it only once. */
  isKnownLobby: ({ context, event }) =>
    context.lobby?.lobbyId === narrow(event, 'publishLobby').lobby.lobbyId,
  isSaveWanted: ({ context, event }) => event.view.settings?.site === true && context.saves.length === 0,
  isAnyNationMissing: ({ context }) => context.seats.some(({ nation }) => nation === null),
  isUnconfirmed: ({ event }) => !narrow(event, 'cancel').confirmed,
} satisfies Record<string, (args: GameArgs) => boolean>;

export const playActions = {
  pick: act(({ context, event }) => {
    const { playerId, nation } = narrow(event, 'pick');
    return { seats: changeSeat(context.seats, playerId, (seat) => withNation(seat, nation)) };
  }),

  turnPicker: act(({ context, event }) => ({
    pickerPage: nearestPage(unbannedNations(context), narrow(event, 'turnPicker').page),
  })),

  askToSwap: act(({ context, event }) => {
    const { by, playerId } = narrow(event, 'requestSwap');
    return { seats: changeSeat(context.seats, by.id, () => ({ swapWithId: playerId })) };
  }),

  countSwapPing: act(({ context: { swapPingsMs = {} }, event }) => {
    const { id } = requestOf(event).by;
    return { swapPingsMs: { ...swapPingsMs, [id]: withPing(swapPingsMs[id], event.wallMs) } };
  }),

  withdrawSwap: act(({ context, event }) => ({
    seats: changeSeat(context.seats, requestOf(event).by.id, () => ({ swapWithId: null })),
  })),

  swapSeats: act(({ context, event }) => {
    const { by, playerId } = narrow(event, 'requestSwap');
    return { seats: swap(context.seats, by.id, playerId) };
  }),

  announceSwap: act(({ context, event, effects }, { type }: { type: 'swapRequested' | 'swapped' }) => {
    const { by, playerId } = narrow(event, 'requestSwap');
    const other = seatOf(context, playerId);
    if (other) postNotice(effects, context, { type, by: personOf(by), other: personOf(other) });
  }),

  takeLobby: act(({ event }) => ({ lobby: narrow(event, 'publishLobby').lobby })),

  announceLobby: act(({ context, event, effects }) => {
    const { by, lobby } = narrow(event, 'publishLobby');
    postNotice(effects, context, { type: 'lobbyPublished', by: personOf(by), lobby });
  }),

  recordResult: act(({ context, event, effects }) => {
    const { winnerId, victory, turns } =
      event.type === 'finish' ? event : narrow(voteOf(context).motion, 'result');
    postNotice(effects, context, { type: 'finished', by: deciderOf({ context, event }) });
    return { result: { winnerIds: [winnerId], victory, turns }, ...ending({ context, event }) };
  }),

  askForSave: act(({ context, effects }) => postNotice(effects, context, { type: 'saveWanted' })),

  askToConfirm: act(({ effects }) => effects.tell({ type: 'confirmationNeeded' })),

  recordCancellation: act(({ context, event, effects }) => {
    const by = deciderOf({ context, event });
    postNotice(effects, context, { type: 'cancelled', by });
    logLine(effects, event, { type: 'cancelled', by, number: numberOf(context) });
    return ending({ context, event });
  }),
};
