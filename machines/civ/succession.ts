/** What any actor does when a player whom it names is merged or erased. */
import type { EventObject } from 'xstate';
import { narrow } from './events.ts';
import { mentions, withHeir, type ReplacePlayer, type Succession } from './rules/succession.ts';

interface Hearing<Context> {
  context: Context;
  event: EventObject;
}

/** Without the stamp that the event carries. */
export function successionOf(event: EventObject): Succession {
  const { playerId, heir, traces } = narrow(event as ReplacePlayer, 'replacePlayer');
  return { playerId, heir, ...(traces && { traces }) };
}

export function namesPlayer({ context, event }: Hearing<unknown>): boolean {
  return mentions(context, successionOf(event));
}

/** The body of each machine's `replacePlayer` action. */
export function replacePlayer<Context>({ context, event }: Hearing<Context>): Context {
  return withHeir(context, successionOf(event));
}

export const ON_REPLACE_PLAYER = { guard: 'namesPlayer', actions: 'replacePlayer' } as const;
