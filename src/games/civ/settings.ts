import { defineSettings } from '../../platform/config/game-settings.ts';
import { httpUrl, token } from '../../platform/config/values.ts';

export const leagueSettings = defineSettings({
  variables: {
    STEAM_API_KEY: token.optional(),
    STEAM_API_URL: httpUrl.default('https://api.steampowered.com'),
  },
  read: ({ STEAM_API_KEY: apiKey, STEAM_API_URL: apiUrl }) => ({ steam: { apiKey, apiUrl } }),
  secrets: ({ steam }) => [steam.apiKey],
  turnsOn: (_, { discord }) => (discord ? ['the league'] : []),
});
