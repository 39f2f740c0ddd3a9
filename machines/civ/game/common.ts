/** What holds for a game in every state: who may do what, and how it is imported. */
import { narrow, requestOf } from '../events.ts';
import { hasTooManyMenus } from '../menu/open.ts';
import { tellRefusal } from '../refusals.ts';
import { isModerator } from '../rules/authority.ts';
import { findLobby } from '../rules/lobby.ts';
import { act, draw, isOnDiscord, type GameArgs } from './act.ts';
import { mayManage, seatOf } from './queries.ts';
import { emptySeat } from './seats.ts';
import type { GameContext, GameInput } from './types.ts';

/** XState builds a context without input on every transition, and is twice as slow if that throws. */
const NO_INPUT: GameInput = { id: '', mode: 'FFA', type: 'Vanilla', creator: { id: '', name: '' } };

export function newGame({ id, mode, type, creator }: GameInput = NO_INPUT): GameContext {
  return {
    id,
    mode,
    type,
    creatorId: creator.id,
    seats: [emptySeat(creator)],
    lobby: null,
    notifiedMs: null,
    start: null,
    end: null,
    result: null,
    pickerPage: 1,
    saves: [],
    saveSeats: [],
    corrections: [],
  };
}

export const commonGuards = {
  isSeated: ({ context, event }) => seatOf(context, requestOf(event).by.id) !== undefined,
  isNotSeated: ({ context, event }) => seatOf(context, requestOf(event).by.id) === undefined,
  /** Neither a player of this game nor a moderator. */
  isOutsider: ({ context, event }) => !mayManage(context, requestOf(event).by, event.view.settings),
  isNotModerator: ({ event }) => !isModerator(requestOf(event).by, event.view.settings),
  namesNonPlayer: ({ context, event }) =>
    !seatOf(context, narrow(event, 'kick', 'pick', 'requestSwap', 'confirmSaveSeat', 'substitute').playerId),
  hasTooManyMenus,
  isNoLobbyLink: ({ event }) => !findLobby(narrow(event, 'setLobby').text),
  hasNotStarted: ({ context }) => context.start === null,
  hasEnded: ({ context }) => context.end !== null,
  hasNoThread: ({ context }) => !isOnDiscord(context),
  isCancelledRecord: ({ event }) => narrow(event, 'import').record.status === 'cancelled',
  isVoidRecord: ({ event }) => narrow(event, 'import').record.status === 'void',
} satisfies Record<string, (args: GameArgs) => boolean>;

export const commonActions = {
  refuse: act(tellRefusal),

  draw: act(({ context, effects }) => {
    if (isOnDiscord(context)) draw(effects, context.id);
  }),

  setLobby: act(({ event }) => ({ lobby: findLobby(narrow(event, 'setLobby').text) ?? null })),

  /** A record that overwrites a game played here leaves it its thread and its saves. */
  adoptRecord: act(({ context, event }) => {
    const { number, season, mode, type, startedMs, endedMs, seats, result } = narrow(event, 'import').record;
    return {
      mode,
      type,
      result,
      creatorId: context.start ? context.creatorId : null,
      seats: seats.map((seat) => ({ ...emptySeat(seat), ...seat })),
      start: { number, season, atMs: startedMs, withDraft: false },
      end: { atMs: endedMs, by: null },
      saveSeats: [],
    };
  }),
};
