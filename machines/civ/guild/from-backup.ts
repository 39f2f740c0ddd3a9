import type { BackedUpAt, TimedState } from '../../kit/definition.ts';
import type { LeagueView } from '../view/types.ts';
import { seasonsUpTo } from './seasons.ts';
import type { GuildContext } from './types.ts';

/** A server from a backup gets back the seasons in which games have been played since. */
export function guildFromBackup(
  old: TimedState<GuildContext>,
  _then: BackedUpAt,
  view: LeagueView,
): TimedState<GuildContext> {
  const last = view.games().games.reduce((latest, { season }) => Math.max(latest, season), 1);
  return { ...old, context: { ...old.context, seasons: seasonsUpTo(last, old.context.seasons) } };
}
