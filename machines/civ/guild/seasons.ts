/** How a season begins, is named and is undone. */
import { narrow, requestOf, type GuardArgs } from '../events.ts';
import { tellEveryGame } from '../game/everywhere.ts';
import { MAX_SEASON_NAME_LENGTH, MAX_SEASONS } from '../rules/limits.ts';
import type { GameSummary, LeagueView } from '../view/types.ts';
import { logLine } from './log.ts';
import { act, newSeason } from './rules.ts';
import type { GuildContext, GuildEvent, Season } from './types.ts';

type GuildArgs = GuardArgs<GuildContext, GuildEvent>;

function gamesOfSeason({ context, event }: GuildArgs): GameSummary[] {
  return event.view.games({ season: context.seasons.length }).games;
}

/** How many players began the current season with an imported rating. */
export function openingsOfSeason(view: LeagueView): number {
  return view.findMembers('', Infinity).filter(({ opening }) => opening?.season === view.season).length;
}

function givenName({ event }: GuildArgs): string {
  const { name = '' } = narrow(event, 'proposeSeason', 'startSeason', 'nameSeason');
  return name.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function withName({ name: _old, ...season }: Season, name: string): Season {
  return name ? { ...season, name } : season;
}

/** With blank ones added, where there are fewer. */
export function seasonsUpTo(last: number, seasons: Season[]): Season[] {
  const length = Math.max(last, seasons.length);
  return Array.from({ length }, (_, index) => seasons[index] ?? newSeason(index + 1));
}

export const seasonGuards = {
  isLastPossibleSeason: ({ context }) => context.seasons.length >= MAX_SEASONS,
  isFirstSeason: ({ context }) => context.seasons.length === 1,
  isUnknownSeason: ({ context, event }) =>
    context.seasons.every(({ number }) => number !== narrow(event, 'configureSeason', 'nameSeason').season),
  isNameTooLong: (args) => givenName(args).length > MAX_SEASON_NAME_LENGTH,
  /** A sheet tells seasons apart by their names. */
  isNameTaken: (args) => {
    const own = args.event.type === 'nameSeason' ? args.event.season : undefined;
    const wanted = givenName(args).toLowerCase();
    return args.context.seasons.some(({ number, name }) => number !== own && name?.toLowerCase() === wanted);
  },
  /** The question was answered twice, or another moderator was quicker. */
  hasSeasonChanged: ({ context: { seasons }, event }) =>
    (narrow(event, 'startSeason', 'undoSeason').askedIn ?? seasons.length) !== seasons.length,
  wouldChangeRatingsUnasked: (args) =>
    narrow(args.event, 'undoSeason').askedIn === undefined &&
    gamesOfSeason(args).length + openingsOfSeason(args.event.view) > 0,
} satisfies Record<string, (args: GuildArgs) => boolean>;

export const seasonActions = {
  askToConfirm: act(({ effects }) => effects.tell({ type: 'confirmationNeeded' })),

  startSeason: act((args) => {
    const { context, event, effects } = args;
    const season = context.seasons.length + 1;
    const name = givenName(args);
    effects.tell({ type: 'seasonStarted', season });
    logLine(effects, event, {
      type: 'seasonStarted',
      by: requestOf(event).by,
      season,
      ...(name && { name }),
    });
    return { seasons: [...context.seasons, withName(newSeason(season, event.wallMs), name)] };
  }),

  /** Its games and sign-ups pass to the season before. */
  undoSeason: act((args) => {
    const { context, event, effects } = args;
    const season = context.seasons.length;
    tellEveryGame(effects, { type: 'seasonUndone', season }, gamesOfSeason(args));
    effects.broadcast('member', { type: 'seasonUndone', season });
    effects.tell({ type: 'seasonUndone', season });
    logLine(effects, event, { type: 'seasonUndone', by: requestOf(event).by, season });
    return { seasons: context.seasons.slice(0, -1) };
  }),

  nameSeason: act((args) => {
    const { season } = narrow(args.event, 'nameSeason');
    const named = (each: Season): Season => (each.number === season ? withName(each, givenName(args)) : each);
    return { seasons: args.context.seasons.map(named) };
  }),

  configureSeason: act(({ context, event }) => {
    const { season, steepLosses } = narrow(event, 'configureSeason');
    return {
      seasons: context.seasons.map((each) => (each.number === season ? { ...each, steepLosses } : each)),
    };
  }),
};
