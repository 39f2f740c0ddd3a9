/** The rules of a game between its start and its end. */
import { isModerator, personOf } from '../rules/authority.ts';
import { isNationId, nearestPage } from '../rules/nations.ts';
import { only, request } from '../events.ts';
import { act, notice, type GameMoment } from './act.ts';
import { bannerOf, isWithinPlayWindow, seatOf, unbannedNations } from './queries.ts';
import { changeSeat, swap, withNation } from './seats.ts';
import type { GameContext } from './types.ts';

function ending(moment: GameMoment, type: 'finished' | 'cancelled'): Partial<GameContext> {
  const by = personOf(request(moment.event).by);
  return {
    end: { atMs: moment.event.wallMs, by },
    seats: moment.context.seats.map((seat) => ({ ...seat, swapWithId: null })),
    ...notice(moment, { type, by }),
  };
}

function swapNotice(moment: GameMoment, type: 'swapRequested' | 'swapped'): Partial<GameContext> {
  const { by, playerId } = only(moment.event, 'requestSwap');
  const other = seatOf(moment.context, playerId);
  return other ? notice(moment, { type, by: personOf(by), other: personOf(other) }) : {};
}

export const playGuards = {
  /** Anyone in the game may fill an empty pick, so that an absent player cannot block the finish. */
  overridesAnothersPick: ({ context, event }) => {
    const { by, playerId, view } = only(event, 'pick');
    return (
      by.id !== playerId && seatOf(context, playerId)?.nation !== null && !isModerator(by, view.settings)
    );
  },
  isUnknownNation: ({ event }) => !isNationId(only(event, 'pick', 'toggleBan').nation),
  isBanned: ({ context, event }) => bannerOf(context, only(event, 'pick').nation) !== undefined,
  isOutsideDraft: ({ context, event }) => {
    const { playerId, nation } = only(event, 'pick');
    return context.start?.withDraft === true && !seatOf(context, playerId)?.options.includes(nation);
  },
  isTaken: ({ context, event }) => {
    const { playerId, nation } = only(event, 'pick');
    return context.seats.some((seat) => seat.id !== playerId && seat.nation === nation);
  },

  isNotFfa: ({ context }) => context.mode !== 'FFA',
  namesSelf: ({ event }) => {
    const { by, playerId } = only(event, 'requestSwap');
    return by.id === playerId;
  },
  isMutual: ({ context, event }) => {
    const { by, playerId } = only(event, 'requestSwap');
    return seatOf(context, playerId)?.swapWithId === by.id;
  },
  hasAlreadyAsked: ({ context, event }) => {
    const { by, playerId } = only(event, 'requestSwap');
    return seatOf(context, by.id)?.swapWithId === playerId;
  },

  isPast48Hours: ({ context, event }) => !isWithinPlayWindow(context.start?.atMs ?? 0, event.wallMs),
  isAnyNationMissing: ({ context }) => context.seats.some(({ nation }) => nation === null),
  isConfirmed: ({ event }) => only(event, 'cancel').confirmed,
} satisfies Record<string, (moment: GameMoment) => boolean>;

export const playActions = {
  pick: act(({ context, event }) => {
    const { playerId, nation } = only(event, 'pick');
    return { seats: changeSeat(context.seats, playerId, (seat) => withNation(seat, nation)) };
  }),

  turnPicker: act(({ context, event }) => ({
    pickerPage: nearestPage(unbannedNations(context), only(event, 'turnPicker').page),
  })),

  askToSwap: act((scene) => {
    const { by, playerId } = only(scene.event, 'requestSwap');
    const seats = changeSeat(scene.context.seats, by.id, () => ({ swapWithId: playerId }));
    return { seats, ...swapNotice(scene, 'swapRequested') };
  }),

  withdrawSwap: act(({ context, event }) => ({
    seats: changeSeat(context.seats, request(event).by.id, () => ({ swapWithId: null })),
  })),

  swapSeats: act((scene) => {
    const { by, playerId } = only(scene.event, 'requestSwap');
    return { seats: swap(scene.context.seats, by.id, playerId), ...swapNotice(scene, 'swapped') };
  }),

  publishLobby: act((scene) => {
    const { by, lobby } = only(scene.event, 'publishLobby');
    // Every player who joins finds the same lobby, and the thread need hear of it only once.
    if (scene.context.lobby?.lobbyId === lobby.lobbyId) return { lobby };
    return { lobby, ...notice(scene, { type: 'lobbyPublished', by: personOf(by), lobby }) };
  }),

  recordResult: act((scene) => {
    const { winnerId, victory, turns } = only(scene.event, 'finish');
    return { result: { winnerIds: [winnerId], victory, turns }, ...ending(scene, 'finished') };
  }),

  askForSave: act((scene) => {
    const isWanted = scene.event.view.settings?.site && scene.context.saves.length === 0;
    return isWanted ? notice(scene, { type: 'saveWanted' }) : {};
  }),

  askToConfirm: act(({ effects }) => effects.tell({ type: 'confirmationNeeded' })),

  recordCancellation: act((scene) => ending(scene, 'cancelled')),
};
