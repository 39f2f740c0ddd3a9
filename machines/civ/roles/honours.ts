/** Who should hold which of a server's rank and champion roles. */
import type { Effects } from '../../kit/effects.ts';
import type { Honour } from '../guild/types.ts';
import type { CivProtocol } from '../protocol.ts';
import type { Caller } from '../rules/authority.ts';
import type { LeagueView } from '../view/types.ts';

export const HONOURS = [0, 1, 2, 3, 4, 5, 'champion'] as const satisfies Honour[];

export interface RoleChange {
  memberId: string;
  wantedIds: string[];
  /** What the bot gave them before, which may no longer be among the server's options. */
  givenIds: string[];
}

export function updateRoles(effects: Effects<CivProtocol>, view: LeagueView): void {
  if (Object.keys(view.options.roleIds).length > 0) effects.deliver('roles', { type: 'roles' });
}

/** The members whose roles on Discord may differ from what the standings give them. Stuck roles stay as they are. */
export function roleChanges(view: LeagueView, stuckIds: string[]): RoleChange[] {
  const earned = earnedRoles(view);
  return [...new Set([...view.givenRoles.keys(), ...earned.keys()])].flatMap((memberId) => {
    const { roleIds: givenIds = [], areHeld = true } = view.givenRoles.get(memberId) ?? {};
    const wantedIds = [
      ...[...(earned.get(memberId) ?? [])].filter((id) => !stuckIds.includes(id)),
      ...givenIds.filter((id) => stuckIds.includes(id)),
    ].toSorted();
    return areHeld && givenIds.join() === wantedIds.join() ? [] : { memberId, wantedIds, givenIds };
  });
}

/** Discord takes all roles from whoever leaves a server, and the bot is not told. */
export function hasLostRole(view: LeagueView, { id, roleIds }: Caller): boolean {
  const given = view.givenRoles.get(id);
  return given?.areHeld === true && given.roleIds.some((roleId) => !roleIds.includes(roleId));
}

/** A rank is this season's, so a new season takes it away until the player's first rated game. */
function earnedRoles(view: LeagueView): Map<string, Set<string>> {
  const honours = view.standings(view.season).map(({ id, rank }): [string, Honour] => [id, rank]);
  const champion = view.standings(view.season - 1).find(({ games }) => games > 0);
  if (champion) honours.push([champion.id, 'champion']);

  const earned = new Map<string, Set<string>>();
  for (const [id, honour] of honours) {
    const roleId = view.options.roleIds[honour];
    if (roleId && !view.member(id)?.hasLeft)
      earned.set(id, (earned.get(id) ?? new Set<string>()).add(roleId));
  }
  return earned;
}
