/** What holds for a game in every state: who may do what. */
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
const NO_INPUT: GameInput = { id: '', mode: 'FFA', type: 'Vanilla', creator: null };

export function newGame({ id, mode, type, creator }: GameInput = NO_INPUT): GameContext {
  return {
    id,
    mode,
    type,
    creatorId: creator?.id ?? null,
    seats: creator ? [emptySeat(creator)] : [],
    lobby: null,
    notifiedMs: null,
    kickedIds: [],
    standingBans: [],
    vote: null,
    votesHeld: 0,
    start: null,
    end: null,
    result: null,
    pickerPage: 1,
    saves: [],
    saveSeats: [],
    proposals: [],
    lastProposalId: 0,
    corrections: [],
  };
}

export const commonGuards = {
  isSeated: ({ context, event }) => seatOf(context, requestOf(event).by.id) !== undefined,
  isNotSeated: ({ context, event }) => seatOf(context, requestOf(event).by.id) === undefined,
  /** Neither a player of this game nor a moderator. */
  isOutsider: ({ context, event }) => !mayManage(context, requestOf(event).by, event.view.settings),
  isNotModerator: ({ event }) => !isModerator(requestOf(event).by, event.view.settings),
  isModerator: ({ event }) => isModerator(requestOf(event).by, event.view.settings),
  namesNonPlayer: ({ context, event }) =>
    !seatOf(
      context,
      narrow(event, 'kick', 'pick', 'requestSwap', 'confirmSaveSeat', 'substitute', 'replace').playerId,
    ),
  hasTooManyMenus,
  isNoLobbyLink: ({ event }) => !findLobby(narrow(event, 'setLobby').text),
  hasNotStarted: ({ context }) => context.start === null,
  hasEnded: ({ context }) => context.end !== null,
  hasNoThread: ({ context }) => !isOnDiscord(context),
} satisfies Record<string, (args: GameArgs) => boolean>;

export const commonActions = {
  refuse: act(tellRefusal),

  draw: act(({ context, effects }) => {
    if (isOnDiscord(context)) draw(effects, context.id);
  }),

  adoptStandingBans: act(({ event }) => ({ standingBans: event.view.options.standingBans })),

  setLobby: act(({ event }) => ({ lobby: findLobby(narrow(event, 'setLobby').text) ?? null })),
};
