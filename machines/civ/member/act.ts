/** What the member's actions have in common. */
import { actionsOf, type ActionArgs } from '../../kit/effects.ts';
import type { GuardArgs, Received } from '../events.ts';
import type { CivProtocol } from '../protocol.ts';
import { personOf } from '../rules/authority.ts';
import type { MemberContext, MemberEvent } from './types.ts';

export type MemberArgs = GuardArgs<MemberContext, MemberEvent>;
export type MemberActionArgs = ActionArgs<CivProtocol, MemberContext, Received<MemberEvent>>;

export const act = actionsOf<CivProtocol, MemberContext, Received<MemberEvent>>();

/** A name that a game or a sheet remembers serves only until Discord gives one. */
export function enrolled(member: MemberContext, name: string, seasons: number[]): Partial<MemberContext> {
  return {
    ...personOf({ id: member.id, name: member.name || name }),
    seasons: [...new Set([...member.seasons, ...seasons])].toSorted((a, b) => a - b),
  };
}
