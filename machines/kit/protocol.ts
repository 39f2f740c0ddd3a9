/**
 * What a statechart and the runtime say to each other. The runtime stamps each event with the time, a dice
 * seed and a view of the world; the statechart answers with effects (see effects.ts).
 */
import type { EventObject } from 'xstate';

/** The types of one game: its kinds of actor, and everything that they can say. */
export interface Protocol {
  actors: Record<string, { input: unknown; event: EventObject }>;
  view: unknown;
  fact: { type: string };
  delivery: unknown;
  logs: Record<string, unknown>;
}

export type Kind<P extends Protocol> = keyof P['actors'] & string;

/** An actor's address within its world. An id holds no slash. */
export type Address<K extends string = string> = `${K}/${string}`;

export type Letter<P extends Protocol> = {
  [K in Kind<P>]: { to: Address<K>; event: P['actors'][K]['event'] };
}[Kind<P>];

export interface Stamp<View = unknown> {
  /** The world's own clock, on which every deadline is measured. It never runs backwards. */
  nowMs: number;
  /** Unix time, for dates that people read. */
  wallMs: number;
  /** When the event was meant to happen: a timer's deadline, a broadcast's time, and otherwise `nowMs`. */
  dueMs: number;
  seed: number;
  view: View;
}

/** An event or an input as a statechart receives it. Events that it raises itself are not stamped. */
export type Stamped<T, View> = T & Stamp<View>;

/** The stamp of an event, also in an initial state, where XState's own event carries it on the input. */
export function stampOf<View>(event: Stamp<View>): Stamp<View> {
  return 'nowMs' in event ? event : (event as { input: Stamp<View> }).input;
}

/** The delay for an `after` whose deadline is kept in context. */
export function until(deadlineMs: number, event: Stamp): number {
  return deadlineMs - stampOf(event).nowMs;
}

export function splitAddress(address: Address): { kind: string; id: string } {
  const slash = address.indexOf('/');
  return { kind: address.slice(0, slash), id: address.slice(slash + 1) };
}
