import { proposedChanges, type NationChange } from '../../../../../machines/civ/game/save-picks.ts';
import type { Game, Start } from '../../../../../machines/civ/game/types.ts';
import type { Options, Settings } from '../../../../../machines/civ/guild/types.ts';
import type { Posts } from '../../../../../machines/civ/posts/types.ts';
import type { LeagueView, RatingChange } from '../../../../../machines/civ/view/types.ts';
import type { Locale } from '../../../../platform/wording/index.ts';

/** All that a game's cards are drawn from, read at one moment. */
export interface CardData {
  guildId: string;
  game: Game;
  posts: Posts;
  settings: Settings;
  options: Options;
  locale: Locale;
  ratingChanges: RatingChange[];
  proposedChanges: Map<number, NationChange[]>;
  /** Where the site is, if it shows this server. */
  siteUrl: string | undefined;
}

export interface StartedCardData extends CardData {
  start: Start;
}

export function cardDataOf(
  view: LeagueView,
  guildId: string,
  gameId: string,
  publicUrl: string,
): CardData | undefined {
  const { settings } = view;
  const game = view.game(gameId);
  if (!settings || !game) return undefined;
  return {
    guildId,
    game: { ...game, seats: game.seats.map((seat) => view.shown(seat)) },
    posts: view.posts(gameId),
    settings,
    options: view.options,
    locale: settings.language,
    proposedChanges: proposedChanges(game, view),
    ratingChanges: game.start
      ? view.ratingChanges(game.start.number).map((change) => view.shown(change))
      : [],
    siteUrl: settings.site ? publicUrl : undefined,
  };
}
