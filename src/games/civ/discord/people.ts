/** Members, as the statecharts know them. discord.js hands one over raw when its server is not cached. */
import { GuildMember, User, type APIUser, type PermissionsBitField } from 'discord.js';
import type { Caller, Person } from '../../../../machines/civ/rules/authority.ts';

type AnyMember = GuildMember | { nick?: string | null; roles: string[] } | null | undefined;

export function displayName(user: User | APIUser, member: AnyMember): string {
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return nickname ?? (user instanceof User ? user.globalName : user.global_name) ?? user.username;
}

export function personFrom(user: User, member: AnyMember): Person {
  return { id: user.id, name: displayName(user, member) };
}

export function callerFrom(
  user: User,
  member: AnyMember,
  permissions: Readonly<PermissionsBitField> | null | undefined,
): Caller {
  return {
    ...personFrom(user, member),
    isAdmin: permissions?.has('ManageGuild') ?? false,
    roleIds: member instanceof GuildMember ? [...member.roles.cache.keys()] : (member?.roles ?? []),
  };
}

/** How histories and the trace name the origin of a member's event. */
export function causeOf({ name }: Person): string {
  return `discord: ${name}`;
}
