import { Events, type Client } from 'discord.js';
import { civ } from '../../../../../machines/civ/index.ts';
import type { App } from '../../../../platform/app.ts';
import type { DiscordApi } from '../../../../platform/discord/api.ts';
import { isFailure } from '../../../../platform/discord/errors.ts';
import { messageOf } from '../../../../runtime/problem.ts';
import { League } from '../league.ts';
import { noteChannelGone, restoreCard } from './deletions.ts';
import { answerInteraction } from './interactions.ts';
import { readMessage } from './messages.ts';

/** Hands each event to the league of the server that it came from. `inHand` holds the work still going on. */
export function listen(client: Client, app: App, api: DiscordApi, inHand: Set<Promise<void>>): void {
  function take(guildId: string | null, handle: (league: League) => Promise<void>): void {
    if (!guildId) return;
    const work = handle(new League(app, api, guildId))
      .catch((error: unknown) => {
        // The error itself stays out of the log: it carries its request, and so an interaction's token.
        const problem = `Could not answer on Discord: ${messageOf(error)}`;
        if (isFailure(error, 'tokenSpent', 'messageGone')) app.log.warn({ guildId }, problem);
        else app.log.error({ guildId, stack: error instanceof Error ? error.stack : undefined }, problem);
      })
      .finally(() => inHand.delete(work));
    inHand.add(work);
  }

  client.once(Events.ClientReady, () => void preloadLeagues(client, app));
  client.on(Events.InteractionCreate, (interaction) => {
    take(interaction.guildId, (league) => answerInteraction(league, interaction));
  });
  client.on(Events.MessageCreate, (message) =>
    take(message.guildId, (league) => readMessage(league, message)),
  );
  client.on(Events.MessageDelete, ({ guildId, channelId, id }) => {
    take(guildId, (league) => restoreCard(league, channelId, id));
  });
  client.on(Events.ChannelDelete, (channel) => {
    if (!channel.isDMBased()) take(channel.guildId, (league) => noteChannelGone(league, channel.id));
  });
  client.on(Events.Error, (error) => app.log.error(`discord.js failed: ${error.message}`));
  client.on(Events.ShardError, (error, shard) =>
    app.log.warn({ shard }, `Discord’s gateway: ${error.message}`),
  );
}

/** One at a time, so that interactions get their turn in between. */
async function preloadLeagues(client: Client, { runtime }: App): Promise<void> {
  for (const guildId of client.guilds.cache.keys()) await runtime.world(civ, guildId).preload();
}
