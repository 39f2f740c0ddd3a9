import { narrow, requestOf } from '../events.ts';
/** The rules of a game between its start and its end. */
import { isModerator, personOf } from '../rules/authority.ts';
import { isNationId, nearestPage } from '../rules/nations.ts';
import { act, notice, type GameArgs } from './act.ts';
import { seatThatBanned, isWithinPlayWindow, seatOf, unbannedNations } from './queries.ts';
import { changeSeat, swap, withNation } from './seats.ts';
import type { GameContext } from './types.ts';

function ending(args: GameArgs, type: 'finished' | 'cancelled'): Partial<GameContext> {
  const by = personOf(requestOf(args.event).by);
  return {
    end: { atMs: args.event.wallMs, by },
    seats: args.context.seats.map((seat) => ({ ...seat, swapWithId: null })),
    ...notice(args, { type, by }),
  };
}

function swapNotice(args: GameArgs, type: 'swapRequested' | 'swapped'): Partial<GameContext> {
  const { by, playerId } = narrow(args.event, 'requestSwap');
  const other = seatOf(args.context, playerId);
  return other ? notice(args, { type, by: personOf(by), other: personOf(other) }) : {};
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
  isBanned: ({ context, event }) => seatThatBanned(context, narrow(event, 'pick').nation) !== undefined,
  isOutsideDraft: ({ context, event }) => {
    const { playerId, nation } = narrow(event, 'pick');
    return context.start?.withDraft === true && !seatOf(context, playerId)?.options.includes(nation);
  },
  isTaken: ({ context, event }) => {
    const { playerId, nation } = narrow(event, 'pick');
    return context.seats.some((seat) => seat.id !== playerId && seat.nation === nation);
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

  isPast48Hours: ({ context, event }) => !isWithinPlayWindow(context.start?.atMs ?? 0, event.wallMs),
  isAnyNationMissing: ({ context }) => context.seats.some(({ nation }) => nation === null),
  isConfirmed: ({ event }) => narrow(event, 'cancel').confirmed,
} satisfies Record<string, (args: GameArgs) => boolean>;

export const playActions = {
  pick: act(({ context, event }) => {
    const { playerId, nation } = narrow(event, 'pick');
    return { seats: changeSeat(context.seats, playerId, (seat) => withNation(seat, nation)) };
  }),

  turnPicker: act(({ context, event }) => ({
    pickerPage: nearestPage(unbannedNations(context), narrow(event, 'turnPicker').page),
  })),

  askToSwap: act((args) => {
    const { by, playerId } = narrow(args.event, 'requestSwap');
    const seats = changeSeat(args.context.seats, by.id, () => ({ swapWithId: playerId }));
    return { seats, ...swapNotice(args, 'swapRequested') };
  }),

  withdrawSwap: act(({ context, event }) => ({
    seats: changeSeat(context.seats, requestOf(event).by.id, () => ({ swapWithId: null })),
  })),

  swapSeats: act((args) => {
    const { by, playerId } = narrow(args.event, 'requestSwap');
    return { seats: swap(args.context.seats, by.id, playerId), ...swapNotice(args, 'swapped') };
  }),

  publishLobby: act((args) => {
    const { by, lobby } = narrow(args.event, 'publishLobby');
    // Every player who joins finds the same lobby, and the thread need hear of it only once.
    if (args.context.lobby?.lobbyId === lobby.lobbyId) return { lobby };
    return { lobby, ...notice(args, { type: 'lobbyPublished', by: personOf(by), lobby }) };
  }),

  recordResult: act((args) => {
    const { winnerId, victory, turns } = narrow(args.event, 'finish');
    return { result: { winnerIds: [winnerId], victory, turns }, ...ending(args, 'finished') };
  }),

  askForSave: act((args) => {
    const isWanted = args.event.view.settings?.site && args.context.saves.length === 0;
    return isWanted ? notice(args, { type: 'saveWanted' }) : {};
  }),

  askToConfirm: act(({ effects }) => effects.tell({ type: 'confirmationNeeded' })),

  recordCancellation: act((args) => ending(args, 'cancelled')),
};
