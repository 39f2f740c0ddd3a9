import { join, paths as sitePaths } from '../../../platform/web/paths.ts';

export const paths = {
  ...sitePaths,
  leagues: '/leagues',
  league: (guildId: string): string => join('league', guildId),
  game: (guildId: string, number: number): string => join('league', guildId, 'games', number),
  record: (guildId: string): string => join('league', guildId, 'record'),
  profile: (guildId: string, userId: string): string => join('league', guildId, 'players', userId),
  leaderboard: (guildId: string): string => join('league', guildId, 'leaderboard'),
  nations: (guildId: string): string => join('league', guildId, 'nations'),
  steamLobby: (lobbyId: string, steamId?: string): string =>
    steamId === undefined ? join('steam', lobbyId) : join('steam', lobbyId, steamId),
  login: '/login',
  logout: '/logout',
};
