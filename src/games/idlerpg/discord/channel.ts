/** Whether the bot can play in a place's channel. */
import { ChannelType } from 'discord.js';
import type { DiscordConfig } from '../../../platform/config/config.ts';
import type { DiscordApi } from '../../../platform/discord/api.ts';
import { isFailure } from '../../../platform/discord/errors.ts';
import { channelPermissions, membershipOf } from '../../../platform/discord/permissions.ts';
import { isServed } from '../../../platform/discord/servers.ts';
import type { ChannelFault } from '../locales/discord/text.ts';

export interface ChannelState {
  /** Discord does not tell it of a channel that is unknown or hidden. */
  guildId?: string;
  name?: string;
  fault?: ChannelFault;
}

export async function examineChannel(
  api: DiscordApi,
  config: DiscordConfig,
  id: string,
): Promise<ChannelState> {
  try {
    const channel = await api.channel(id);
    const isText = channel.type === ChannelType.GuildText || channel.type === ChannelType.GuildAnnouncement;
    if (!isText || !channel.guild_id) return { fault: 'notText' };
    const found = { guildId: channel.guild_id, name: channel.name };
    if (!isServed(config, found.guildId)) return { ...found, fault: 'notServed' };
    const granted = channelPermissions(await membershipOf(api, found.guildId), channel);
    if (!granted.has('ViewChannel')) return { ...found, fault: 'hidden' };
    return granted.has('SendMessages') ? found : { ...found, fault: 'muted' };
  } catch (error) {
    if (isFailure(error, 'channelGone')) return { fault: 'unknown' };
    if (isFailure(error, 'forbidden', 'guildGone')) return { fault: 'hidden' };
    throw error;
  }
}

/** A bot that cannot post still hears the channel, so the game goes on there. */
export function isPlayable({ guildId, fault }: ChannelState): boolean {
  return guildId !== undefined && (fault === undefined || fault === 'muted');
}
