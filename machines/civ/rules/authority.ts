import type { Settings } from '../guild/types.ts';
import { MAX_NAME_LENGTH } from './limits.ts';

export interface Person {
  /** A Discord user id, unless `hasAccount` says otherwise. */
  id: string;
  name: string;
}

/** Who sent an event, as Discord vouches for them. What that entitles them to, the statecharts decide. */
export interface Caller extends Person {
  /** Has Manage Server. */
  isAdmin: boolean;
  roleIds: string[];
}

export function isModerator(caller: Caller, settings: Settings | undefined): boolean {
  const roleId = settings?.moderatorRoleId;
  return caller.isAdmin || caller.roleIds.some((held) => held === roleId);
}

/** Begins the id of a player whom a sheet knew only by name. */
export const NAME_ONLY_PREFIX = 'name-';

/** Begins the name of the player who takes an erased member's place. */
export const ANONYMOUS_PREFIX = '👤 ';

export function isAnonymous({ id, name }: Person): boolean {
  return !hasAccount(id) && name.startsWith(ANONYMOUS_PREFIX);
}

/** Whether Discord can be asked about this player, or told to mention them. */
export function hasAccount(playerId: string): boolean {
  return !playerId.startsWith(NAME_ONLY_PREFIX);
}

/** What is stored of someone. */
export function personOf({ id, name }: Person): Person {
  return { id, name: name.slice(0, MAX_NAME_LENGTH).replace(/\p{Surrogate}$/u, '') };
}
