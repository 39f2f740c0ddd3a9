import { assertEvent, type EventObject } from 'xstate';
import type { Stamped } from '../kit/protocol.ts';
import type { LeagueView } from './view/types.ts';

export type Received<Event> = Stamped<Event, LeagueView>;

/** What a guard is given. */
export interface GuardArgs<Context, Event> {
  context: Context;
  event: Received<Event>;
}

type Having<Event, Type> = Event extends { type: infer Types } ? (Type extends Types ? Event : never) : never;

/** The event, narrowed to the types for which a guard or an action is written. */
export function narrow<Event extends EventObject, const Type extends Event['type']>(
  event: Event,
  ...types: Type[]
): Having<Event, Type> {
  assertEvent<EventObject, string>(event, types);
  return event as EventObject as Having<Event, Type>;
}

/** An event that a person sent. */
export function requestOf<Event extends EventObject>(event: Event): Extract<Event, { by: unknown }> {
  if (!('by' in event)) throw new TypeError(`Nobody sent ${event.type}`);
  return event as Extract<Event, { by: unknown }>;
}
