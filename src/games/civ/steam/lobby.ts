/** Steam's ids, as outsiders give them. They stay strings, since they do not fit in a double. */
import type { Lobby } from '../../../../machines/civ/rules/lobby.ts';

const ID = /^\d{1,20}$/;

export function isSteamId(text: string): boolean {
  return /^\d{17}$/.test(text);
}

/** The lobby with these ids, if they are ids and nothing more. */
export function lobbyOf(lobbyId: string, steamId?: string): Lobby | undefined {
  const isSound = ID.test(lobbyId) && (steamId === undefined || ID.test(steamId));
  return isSound ? { lobbyId, steamId: steamId ?? null } : undefined;
}
