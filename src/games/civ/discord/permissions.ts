import { PermissionsBitField, type APIGuild, type APIGuildMember, type APIOverwrite } from 'discord.js';
import type { DiscordApi } from '../../../platform/discord/api.ts';
import { isFailure } from '../../../platform/discord/errors.ts';
import { CHANNEL_NEEDS, type ChannelPurpose, type Permission } from './needs.ts';

/** The bot as a member of a server. */
export interface Membership {
  guild: APIGuild;
  bot: APIGuildMember;
}

/** Why the bot cannot work in a channel. */
export type ChannelFault =
  | { type: 'channelGone'; purpose: ChannelPurpose }
  | { type: 'permissions'; channelId: string; missing: Permission[] };

export async function membershipOf(api: DiscordApi, guildId: string): Promise<Membership> {
  const { id } = await api.self();
  const [guild, bot] = await Promise.all([api.guild(guildId), api.member(guildId, id)]);
  return { guild, bot };
}

export async function channelFault(
  api: DiscordApi,
  membership: Membership,
  purpose: ChannelPurpose,
  channelId: string,
): Promise<ChannelFault | undefined> {
  try {
    const channel = await api.channel(channelId);
    const overwrites = 'permission_overwrites' in channel ? channel.permission_overwrites : undefined;
    const granted = channelPermissions(membership, overwrites ?? []);
    const missing = CHANNEL_NEEDS[purpose].filter((permission) => !granted.has(permission));
    return missing.length > 0 ? { type: 'permissions', channelId, missing } : undefined;
  } catch (error) {
    if (isFailure(error, 'channelGone')) return { type: 'channelGone', purpose };
    if (isFailure(error, 'forbidden')) return { type: 'permissions', channelId, missing: ['ViewChannel'] };
    throw error;
  }
}

/** The role of everyone has the server's own id. */
export function serverPermissions({ guild, bot }: Membership): PermissionsBitField {
  const roles = guild.roles.filter(({ id }) => id === guild.id || bot.roles.includes(id));
  return new PermissionsBitField(roles.map((role) => BigInt(role.permissions)));
}

/** Overwrites apply in Discord's order: everyone's, the roles', the member's own. */
function channelPermissions(membership: Membership, overwrites: APIOverwrite[]): PermissionsBitField {
  const { guild, bot } = membership;
  const granted = serverPermissions(membership);
  if (granted.has('Administrator')) return granted;

  for (const ids of [[guild.id], bot.roles, [bot.user.id]]) {
    const layer = overwrites.filter(({ id }) => ids.includes(id));
    granted.remove(layer.map(({ deny }) => BigInt(deny))).add(layer.map(({ allow }) => BigInt(allow)));
  }
  return granted;
}
