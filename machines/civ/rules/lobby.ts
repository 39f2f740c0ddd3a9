export interface Lobby {
  lobbyId: string;
  /** The Steam id of someone in the lobby. */
  steamId: string | null;
}

const CIV_5_APP_ID = 8930;
const LOBBY_LINK = new RegExp(`steam://joinlobby/${CIV_5_APP_ID}/(\\d{1,20})(?:/(\\d{1,20}))?(?!/?\\w)`, 'i');

/** The first link to a Civilization V lobby in a text. */
export function findLobby(text: string): Lobby | undefined {
  const [, lobbyId, steamId = null] = LOBBY_LINK.exec(text) ?? [];
  return lobbyId === undefined ? undefined : { lobbyId, steamId };
}

export function lobbyLink({ lobbyId, steamId }: Lobby): string {
  return `steam://joinlobby/${CIV_5_APP_ID}/${lobbyId}${steamId === null ? '' : `/${steamId}`}`;
}
