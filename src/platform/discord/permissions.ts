import { PermissionsBitField, type APIChannel, type APIGuild, type APIGuildMember } from 'discord.js';
import type { DiscordApi } from './api.ts';

/** The bot as a member of a server. */
export interface Membership {
  guild: APIGuild;
  bot: APIGuildMember;
}

export async function membershipOf(api: DiscordApi, guildId: string): Promise<Membership> {
  const { id } = await api.self();
  const [guild, bot] = await Promise.all([api.guild(guildId), api.member(guildId, id)]);
  return { guild, bot };
}

/** The role of everyone has the server's own id. */
export function serverPermissions({ guild, bot }: Membership): PermissionsBitField {
  const roles = guild.roles.filter(({ id }) => id === guild.id || bot.roles.includes(id));
  return new PermissionsBitField(roles.map((role) => BigInt(role.permissions)));
}

/** Overwrites apply in Discord's order: everyone's, the roles', the member's own. */
export function channelPermissions(membership: Membership, channel: APIChannel): PermissionsBitField {
  const { guild, bot } = membership;
  const granted = serverPermissions(membership);
  if (granted.has('Administrator')) return granted;

  const overwrites = ('permission_overwrites' in channel && channel.permission_overwrites) || [];
  for (const ids of [[guild.id], bot.roles, [bot.user.id]]) {
    const layer = overwrites.filter(({ id }) => ids.includes(id));
    granted.remove(layer.map(({ deny }) => BigInt(deny))).add(layer.map(({ allow }) => BigInt(allow)));
  }
  return granted;
}
