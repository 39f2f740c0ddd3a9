/** Which of a server's roles the bot may give. */
import { PermissionsBitField, type APIRole, type PermissionsString } from 'discord.js';
import { serverPermissions, type Membership } from '../../../platform/discord/permissions.ts';

export type RoleFault = { type: 'roleGone' | 'cannotManageRoles' } | { type: 'roleTooHigh'; roleId: string };

/** A role that anyone can earn must not let them run the server. */
const POWERS: PermissionsString[] = [
  'Administrator',
  'ManageGuild',
  'ManageRoles',
  'ManageChannels',
  'ManageMessages',
  'ManageWebhooks',
  'KickMembers',
  'BanMembers',
  'ModerateMembers',
];

/** A managed role belongs to a bot or to boosters, and nobody can give it. */
export function isEarnable({ managed, permissions }: APIRole): boolean {
  return !managed && !new PermissionsBitField(BigInt(permissions)).any(POWERS);
}

export function roleFault(membership: Membership, roleId: string): RoleFault | undefined {
  const { guild, bot } = membership;
  const role = guild.roles.find(({ id }) => id === roleId);
  if (!role) return { type: 'roleGone' };
  if (!serverPermissions(membership).has('ManageRoles')) return { type: 'cannotManageRoles' };
  const isBelowBot = guild.roles.some((own) => bot.roles.includes(own.id) && isAbove(own, role));
  return isBelowBot ? undefined : { type: 'roleTooHigh', roleId };
}

/** Each kind of fault once. */
export function roleFaults(membership: Membership, roleIds: string[]): RoleFault[] {
  const faults = roleIds.flatMap((id) => roleFault(membership, id) ?? []);
  return [...new Map(faults.map((fault) => [JSON.stringify(fault), fault])).values()];
}

/** Of two roles in one position, Discord puts the older first. */
function isAbove(one: APIRole, other: APIRole): boolean {
  return one.position === other.position ? BigInt(one.id) < BigInt(other.id) : one.position > other.position;
}
