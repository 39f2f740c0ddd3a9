import type { Settings } from '../guild/types.ts';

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

export function personOf({ id, name }: Person): Person {
  return { id, name };
}
