/** Addresses of Civilization V lobbies. Ids stay strings, since they do not fit in a double. */
export const CIV5_APP_ID = '8930';

const LOBBY_ID = /^\d{1,20}$/;
const STEAM_ID = /^\d{17}$/;

export interface Lobby {
  lobbyId: string;
  /** Someone who is in the lobby. */
  steamId?: string;
}

/** The lobby with these ids, if they are ids and nothing more. */
export function lobbyOf(lobbyId: string, steamId?: string): Lobby | undefined {
  if (!LOBBY_ID.test(lobbyId)) return undefined;
  if (steamId === undefined) return { lobbyId };
  return STEAM_ID.test(steamId) ? { lobbyId, steamId } : undefined;
}

export function lobbyAddress({ lobbyId, steamId }: Lobby): string {
  return `steam://joinlobby/${CIV5_APP_ID}/${lobbyId}${steamId ? `/${steamId}` : ''}`;
}
