/** What a member sees of the server as a whole. */
import { GUILD } from '../../../../machines/civ/guild/types.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { WorldState } from '../../../support/walk.ts';
import type { LeagueRow, LeagueTable } from './expectations.ts';

function observeGuild({ view }: WorldState<CivProtocol>) {
  const { games } = view.games({}, { offset: 0, limit: 100 });
  return {
    settings: view.settings,
    ...view.options,
    season: view.season,
    steepSeasons: view.seasons.filter(({ steepLosses }) => steepLosses).map(({ number }) => number),
    lastNumber: view.lastNumber,
    leaderboard: view.leaderboardChannelId ?? 'nowhere',
    gatherings: view.gatherings().length,
    games: Object.fromEntries(games.map(({ number, status }) => [number, status])),
  };
}

export function guildTable(rows: LeagueRow[], worlds?: LeagueTable['worlds']): LeagueTable {
  return { actor: GUILD, observe: observeGuild, worlds, rows };
}
