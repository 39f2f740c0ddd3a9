import { z } from 'zod';
import { defineSettings } from '../../src/platform/config/game-settings.ts';
import { number, text } from '../../src/platform/config/values.ts';
import { ircSettings } from '../../src/platform/irc/settings.ts';

export const settings = defineSettings({
  variables: {
    TEA_SECONDS: number(z.number().positive()).default(180),
    TEA_IRC_URL: text.optional(),
    TEA_DISCORD_CHANNEL: text.default(''),
  },
  read: ({ TEA_SECONDS, TEA_IRC_URL, TEA_DISCORD_CHANNEL }) => ({
    brewMs: TEA_SECONDS * 1000,
    irc: TEA_IRC_URL ? ircSettings.parse({ servers: [TEA_IRC_URL], nick: 'Kettle' }) : undefined,
    channelId: TEA_DISCORD_CHANNEL,
  }),
  turnsOn: ({ irc, channelId }) => (irc || channelId ? ['the kitchen'] : []),
});
