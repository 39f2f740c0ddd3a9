import type { Settings } from '../guild/types.ts';
import { MAX_NAME_LENGTH } from './limits.ts';

export interface Person {
  /** A Discord user id. */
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

/** What is stored of someone. */
export function personOf({ id, name }: Person): Person {
  return { id, name: name.slice(0, MAX_NAME_LENGTH).replace(/\p{Surrogate}$/u, '') };
}
