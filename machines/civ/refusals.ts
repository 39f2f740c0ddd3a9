import type { Effects } from '../kit/effects.ts';
import type { CivProtocol, PlainReason } from './protocol.ts';

interface Refusing {
  actions: { type: 'refuse'; params: { reason: PlainReason } };
}

/** A transition that changes nothing, and says why. */
export function refuse(reason: PlainReason): Refusing {
  return { actions: { type: 'refuse', params: { reason } } };
}

export function refuseIf<const Guard extends string>(
  guard: Guard,
  reason: PlainReason,
): Refusing & { guard: Guard } {
  return { guard, ...refuse(reason) };
}

export const moderatorsOnly = refuseIf('isNotModerator', 'noAccess');
export const playersAndModerators = refuseIf('isOutsider', 'noAccess');
export const aNamedPlayer = refuseIf('namesNonPlayer', 'notAPlayer');

/** The body of each machine's `refuse` action. */
export function tellRefusal(
  { effects }: { effects: Effects<CivProtocol> },
  { reason }: { reason: PlainReason },
): void {
  effects.tell({ type: 'refused', reason });
}
