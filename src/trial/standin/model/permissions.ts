import { PermissionFlagsBits } from 'discord-api-types/v10';
import { refuse } from '../errors.ts';
import type { ChannelRecord, GuildRecord, UserRecord } from './records.ts';

export type Permission = keyof typeof PermissionFlagsBits;

const everything = Object.values(PermissionFlagsBits).reduce((all, bit) => all | bit);

export function bitsOf(permissions: readonly Permission[]): bigint {
  return permissions.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n);
}

export function permissionsInGuild(user: UserRecord, guild: GuildRecord): bigint {
  const member = guild.members.get(user.id);
  if (!member) return 0n;
  const bits = [guild.id, ...member.roleIds].reduce(
    (bits, id) => bits | (guild.roles.get(id)?.permissions ?? 0n),
    0n,
  );
  return user.id === guild.ownerId || bits & PermissionFlagsBits.Administrator ? everything : bits;
}

/** A thread has its parent's permissions, and an administrator is denied nothing. */
export function permissionsIn(user: UserRecord, channel: ChannelRecord): bigint {
  const bits = permissionsInGuild(user, channel.guild);
  if (bits === everything) return bits;
  return bits & ~((channel.thread?.parent ?? channel).denied.get(user.id) ?? 0n);
}

export function may(user: UserRecord, permission: Permission, channel: ChannelRecord): boolean {
  return (permissionsIn(user, channel) & PermissionFlagsBits[permission]) !== 0n;
}

export function canSee(user: UserRecord, channel: ChannelRecord): boolean {
  const { thread } = channel;
  const invited = !thread?.private || thread.memberIds.has(user.id) || may(user, 'ManageThreads', channel);
  return invited && may(user, 'ViewChannel', channel);
}

export function demand(user: UserRecord, permission: Permission, channel: ChannelRecord): void {
  if (!may(user, permission, channel)) refuse('missingPermissions');
}
