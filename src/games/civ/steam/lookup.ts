/** Finds the lobby that a game's players are in, through the Steam Web API. */
import * as z from 'zod';
import type { Lobby } from '../../../../machines/civ/rules/lobby.ts';
import { lobbyOf } from './lobby.ts';

const CIV5_APP_ID = '8930';
const TIMEOUT_MS = 5000;
const PUBLIC_PROFILE = 3;

const summaries = z.object({
  response: z.object({
    players: z.array(
      z.object({
        steamid: z.string(),
        communityvisibilitystate: z.number().optional(),
        gameid: z.string().optional(),
        lobbysteamid: z.string().optional(),
      }),
    ),
  }),
});

type Summary = z.infer<typeof summaries>['response']['players'][number];

export interface SteamAccess {
  apiUrl: string;
  apiKey?: string | undefined;
}

export type LobbyMiss =
  | 'noKey'
  | 'keyRefused'
  | 'unreachable'
  | 'noSteamIds'
  | 'privateProfiles'
  | 'notPlaying'
  | 'noLobby'
  | 'severalLobbies';

export type LobbySearch = { lobby: Lobby } | { miss: LobbyMiss };

export async function lookUpLobby({ apiUrl, apiKey }: SteamAccess, steamIds: string[]): Promise<LobbySearch> {
  if (!apiKey) return { miss: 'noKey' };
  if (steamIds.length === 0) return { miss: 'noSteamIds' };

  const query = new URLSearchParams({ key: apiKey, steamids: steamIds.join(',') });
  const url = `${apiUrl.replace(/\/+$/, '')}/ISteamUser/GetPlayerSummaries/v2/?${query.toString()}`;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), redirect: 'error' });
    if (response.status === 401 || response.status === 403) return { miss: 'keyRefused' };
    return lobbyAmong(summaries.parse(await response.json()).response.players);
  } catch {
    // The error goes no further, since it may quote the address and with it the key.
    return { miss: 'unreachable' };
  }
}

/** The lobby with the most players in it. A tie is not guessed at: one of them may be playing another game. */
function lobbyAmong(players: Summary[]): LobbySearch {
  const playing = players.filter(({ gameid }) => gameid === CIV5_APP_ID);
  if (playing.length === 0) {
    const isAnyPublic = players.some((player) => player.communityvisibilitystate === PUBLIC_PROFILE);
    return { miss: isAnyPublic ? 'notPlaying' : 'privateProfiles' };
  }

  const lobbies = playing.flatMap(({ lobbysteamid = '', steamid }) => lobbyOf(lobbysteamid, steamid) ?? []);
  const sizeOf = ({ lobbyId }: Lobby): number => lobbies.filter((other) => other.lobbyId === lobbyId).length;
  const [lobby, ...others] = lobbies.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  if (!lobby) return { miss: 'noLobby' };

  const isTied = others.some((other) => other.lobbyId !== lobby.lobbyId && sizeOf(other) === sizeOf(lobby));
  return isTied ? { miss: 'severalLobbies' } : { lobby };
}
