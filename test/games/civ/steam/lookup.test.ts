import { afterAll, beforeAll, expect, test } from 'vitest';
import { lookUpLobby } from '../../../../src/games/civ/steam/lookup.ts';
import { inLobby, startSteamMock, STEAM_KEY, steamId } from './mock.ts';

let steam;
beforeAll(async () => (steam = await startSteamMock()));
afterAll(() => steam.stop());

function search(players, { apiKey = STEAM_KEY, ids = [1, 2, 3].map(steamId), isBroken = false } = {}) {
  Object.assign(steam, { players, isBroken });
  return lookUpLobby({ apiUrl: `${steam.url}/`, apiKey }, ids);
}

test('finds the lobby that most of the players are in, with its id exact', async () => {
  const players = [inLobby(1, '5'), inLobby(2, '109775241012345679'), inLobby(3, '109775241012345679')];
  expect(await search(players)).toEqual({ lobby: { lobbyId: '109775241012345679', steamId: steamId(2) } });
});

test.each([
  ['noKey', [], { apiKey: '' }],
  ['keyRefused', [], { apiKey: 'revoked' }],
  ['unreachable', [], { isBroken: true }],
  ['noSteamIds', [], { ids: [] }],
  ['privateProfiles', [{ steamid: steamId(1), communityvisibilitystate: 1 }], {}],
  ['notPlaying', [inLobby(1, '5', '570')], {}],
  ['noLobby', [inLobby(1, undefined), inLobby(2, '5/../../run')], {}],
  ['severalLobbies', [inLobby(1, '5'), inLobby(2, '6')], {}],
])('explains a miss: %s', async (miss, players, options) => {
  expect(await search(players, options)).toEqual({ miss });
});
