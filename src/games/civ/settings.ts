import { defineSettings } from '../../platform/config/game-settings.ts';
import { choice, httpUrl, token } from '../../platform/config/values.ts';

export const leagueSettings = defineSettings({
  variables: {
    LEAGUE: choice('on', 'off').default('on'),
    STEAM_API_KEY: token.optional(),
    STEAM_API_URL: httpUrl.default('https://api.steampowered.com'),
  },
  read: ({ LEAGUE, STEAM_API_KEY: apiKey, STEAM_API_URL: apiUrl }) => ({
    isOn: LEAGUE === 'on',
    steam: { apiKey, apiUrl },
  }),
  secrets: ({ steam }) => [steam.apiKey],
  turnsOn: ({ isOn }, { discord }) => (isOn && discord ? ['the league'] : []),
});
