import { actionsOf } from '../../kit/effects.ts';
import { narrow, requestOf, type GuardArgs, type Received } from '../events.ts';
import { draw, signUp } from '../game/act.ts';
import { seatOf } from '../game/queries.ts';
import { isSuspended, tellSuspension } from '../member/suspended.ts';
import { hasTooManyMenus, openMenu, statsScreen } from '../menu/open.ts';
import { removePosts } from '../posts/remove.ts';
import { LEADERBOARD } from '../posts/types.ts';
import type { CivProtocol } from '../protocol.ts';
import { redrawRatings, showStandings } from '../redraw/ask.ts';
import { tellRefusal } from '../refusals.ts';
import { isModerator, personOf } from '../rules/authority.ts';
import { MAX_GATHERINGS, MAX_GATHERINGS_EACH, MAX_LINK_LENGTH } from '../rules/limits.ts';
import { PLAYABLE_MODES, PLAYABLE_TYPES } from '../rules/modes.ts';
import { isTimeZone } from '../rules/time-zones.ts';
import type { GuildContext, GuildEvent, Season } from './types.ts';

export const act = actionsOf<CivProtocol, GuildContext, Received<GuildEvent>>();

export function newSeason(number: number, startedMs: number | null = null): Season {
  return { number, startedMs, steepLosses: false };
}

function isWebLink(link: string): boolean {
  return link.length <= MAX_LINK_LENGTH && /^https?:\/\/\S+$/i.test(link) && URL.canParse(link);
}

export const guildGuards = {
  isNotAdministrator: ({ event }) => !requestOf(event).by.isAdmin,
  isNotModerator: ({ context, event }) => !isModerator(requestOf(event).by, context.settings ?? undefined),
  isUnknownTimeZone: ({ event }) => !isTimeZone(narrow(event, 'setup').settings.timeZone),
  hasBadLink: ({ event }) => !Object.values(narrow(event, 'setup').settings.links).every(isWebLink),
  isRetiredModeOrType: ({ event }) => {
    const { mode, gameType } = narrow(event, 'createGame');
    return !PLAYABLE_MODES.includes(mode) || !PLAYABLE_TYPES.includes(gameType);
  },
  /** Those that they created and still sit in. */
  hasTooManyOwnGatherings: ({ event }) => {
    const { by, view } = requestOf(event);
    const own = view.gatherings().filter((game) => game.creatorId === by.id && seatOf(game, by.id));
    return own.length >= MAX_GATHERINGS_EACH;
  },
  hasTooManyGatherings: ({ event }) => event.view.gatherings().length >= MAX_GATHERINGS,
  hasTooManyMenus,
  isSuspended,
} satisfies Record<string, (args: GuardArgs<GuildContext, GuildEvent>) => boolean>;

export const guildActions = {
  refuse: act(tellRefusal),

  refuseAsSuspended: act(tellSuspension),

  /** Open gatherings follow a change of channel or language at once. */
  applySettings: act(({ event, effects }) => {
    for (const { id } of event.view.gatherings()) draw(effects, id);
    return { settings: narrow(event, 'setup').settings };
  }),

  createGame: act(({ event, effects }) => {
    const { by, gameId, mode, gameType, view } = narrow(event, 'createGame');
    effects.create(`game/${gameId}`, { id: gameId, mode, type: gameType, creator: personOf(by) });
    signUp(effects, by, view.season);
    draw(effects, gameId);
  }),

  takeNumber: act(({ event }) => ({ lastNumber: narrow(event, 'numberTaken').number })),

  placeLeaderboard: act(({ context, event }) => ({
    leaderboard: { ...context.leaderboard, channelId: narrow(event, 'placeLeaderboard').channelId },
  })),

  drawLeaderboard: act(({ context, effects }) => {
    if (context.leaderboard) effects.deliver('leaderboard', { type: 'leaderboard' });
  }),

  showStandings: act(({ event, effects }) => showStandings(effects, event.view)),

  redrawRatings: act(({ event, effects }) => redrawRatings(effects, event.view)),

  removeLeaderboard: act(({ context, effects }) => {
    removePosts(effects, LEADERBOARD, context.leaderboard?.postsFromV1);
    return { leaderboard: null };
  }),

  openStats: act(({ event, effects }) => {
    const opening = narrow(event, 'openStats');
    openMenu(effects, opening, statsScreen(opening.player));
  }),

  openPlayerList: act(({ event, effects }) =>
    openMenu(effects, narrow(event, 'openPlayerList'), { type: 'playerList' }),
  ),
};
