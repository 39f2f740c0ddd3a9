import type { BackedUpAt, TimedState } from '../../kit/definition.ts';
import type { LeagueView } from '../view/types.ts';
import { newSeason } from './rules.ts';
import type { GuildContext } from './types.ts';

/** A server from a backup gets back the seasons in which games have been played since. */
export function guildFromBackup(
  old: TimedState<GuildContext>,
  _then: BackedUpAt,
  view: LeagueView,
): TimedState<GuildContext> {
  const { seasons } = old.context;
  const length = view.games().games.reduce((last, { season }) => Math.max(last, season), seasons.length);
  const all = Array.from({ length }, (_, index) => seasons[index] ?? newSeason(index + 1));
  return { ...old, context: { ...old.context, seasons: all } };
}
