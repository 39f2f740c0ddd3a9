/** How the guild and a game turn away a suspended member. */
import type { Effects } from '../../kit/effects.ts';
import { requestOf, type Received } from '../events.ts';
import type { GameEvent } from '../game/types.ts';
import type { GuildEvent } from '../guild/types.ts';
import type { CivProtocol } from '../protocol.ts';
import type { Suspension } from './types.ts';

interface Asking {
  event: Received<GameEvent | GuildEvent>;
}

function suspensionOf({ event }: Asking): Suspension | undefined {
  return event.view.suspension(requestOf(event).by.id, event.wallMs);
}

export function isSuspended(args: Asking): boolean {
  return suspensionOf(args) !== undefined;
}

/** The body of each machine's `refuseAsSuspended` action. */
export function tellSuspension(args: Asking & { effects: Effects<CivProtocol> }): void {
  const suspension = suspensionOf(args);
  if (suspension) args.effects.tell({ type: 'refused', reason: 'suspended', suspension });
}
