import { once } from 'node:events';
import { createServer } from 'node:http';

export const STEAM_KEY = 'steam-key';

export const steamId = (index) => `7656119000000000${index}`;

export const inLobby = (index, lobbysteamid, gameid = '8930') => ({
  steamid: steamId(index),
  communityvisibilitystate: 3,
  gameid,
  lobbysteamid,
});

/** Steam's GetPlayerSummaries on loopback. Set `players` to what it should know. */
export async function startSteamMock() {
  const steam = { players: [], isBroken: false };
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    if (steam.isBroken || pathname !== '/ISteamUser/GetPlayerSummaries/v2/')
      return response.writeHead(503).end('Busy');
    if (searchParams.get('key') !== STEAM_KEY) return response.writeHead(403).end('Forbidden');

    const asked = searchParams.get('steamids').split(',');
    const players = steam.players.filter(({ steamid }) => asked.includes(steamid));
    response.end(JSON.stringify({ response: { players } }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(steam, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close(),
  });
}
