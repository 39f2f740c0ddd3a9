import type { Client } from 'discord.js';
import { civ } from '../../../../machines/civ/index.ts';
import type { DiscordContext, DiscordGame } from '../../../platform/discord/game.ts';
import { localeOf } from '../../../platform/discord/words.ts';
import { COMMAND_DEFINITIONS } from './commands/definitions.ts';
import { suggest } from './commands/suggestions.ts';
import { CONTROL_NAMES } from './controls.ts';
import { noteChannelGone, restoreCard } from './gateway/deletions.ts';
import { routeInteraction } from './gateway/interactions.ts';
import { readMessage } from './gateway/messages.ts';
import { League } from './league.ts';
import { CHANNEL_NEEDS, OPTIONAL_PERMISSIONS } from './needs.ts';

/** Each event goes to the league of the server that it came from. */
export const leagueOnDiscord: DiscordGame = {
  title: 'the league',
  commands: COMMAND_DEFINITIONS,
  controls: CONTROL_NAMES,
  intents: ['GuildMessages'],
  privilegedIntents: { MessageContent: 'links and saves in a thread are read only if they mention the bot' },
  permissions: CHANNEL_NEEDS.history,
  optionalPermissions: OPTIONAL_PERMISSIONS,

  route: (interaction, context) =>
    interaction.guildId ? routeInteraction(leagueOf(context, interaction.guildId), interaction) : undefined,
  suggest: ({ locale, options }) => suggest(localeOf(locale), options.getFocused(true)),
  languageOf: (guildId, context) => leagueOf(context, guildId).read(({ settings }) => settings?.language),
  events: {
    clientReady: (context, client) => void preloadLeagues(context, client),
    messageCreate: (context, message) =>
      message.guildId && readMessage(leagueOf(context, message.guildId), message),
    messageDelete: (context, { guildId, channelId, id }) =>
      guildId && restoreCard(leagueOf(context, guildId), channelId, id),
    channelDelete: (context, channel) =>
      !channel.isDMBased() && noteChannelGone(leagueOf(context, channel.guildId), channel.id),
  },
};

function leagueOf({ app, api }: DiscordContext, guildId: string): League {
  return new League(app, api, guildId);
}

/** One at a time, so that interactions get their turn in between. */
async function preloadLeagues({ app }: DiscordContext, client: Client): Promise<void> {
  for (const guildId of client.guilds.cache.keys()) await app.runtime.world(civ, guildId).preload();
}
