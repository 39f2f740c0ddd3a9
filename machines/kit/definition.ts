/** How a game describes its worlds to the runtime. */
import type { AnyStateMachine, EventObject, StateValue } from 'xstate';
import { splitAddress, type Address, type Kind, type Protocol } from './protocol.ts';

/** An actor as plain data. Its context must survive JSON; a field named `secret` is never shown. */
export interface ActorState<Context = unknown> {
  value: StateValue;
  context: Context;
}

export interface Timer {
  dueMs: number;
  event: EventObject;
}

/** Pending timers, by the id that XState gave them. */
export type Timers = Record<string, Timer>;

export interface TimedState<Context = unknown> extends ActorState<Context> {
  timers: Timers;
}

export type Migration = (old: TimedState) => TimedState;

export interface BackedUpAt {
  wallMs: number;
  /** The world's clock. */
  nowMs: number;
}

export interface KindDefinition {
  /** No history states and no invoked actors: a snapshot is a state value and a context. */
  machine: AnyStateMachine;
  /** The first lifts a snapshot from version 1 to 2, and so on. The kind's version follows from the length. */
  migrations?: Migration[];
  /** Such an actor comes into being with its first letter, from the input `{ id }`. */
  implicit?: boolean;
  /** How many entries each of the actor's logs keeps. */
  logs?: Record<string, number>;
  /** How many steps its history keeps. 0 keeps none, and leaves no trace of an ended actor. */
  historyLength: number;
  /** Routine events that would crowd everything else out of the history and the world's trace. */
  isRoutine?: (event: EventObject) => boolean;
  /** What people call this actor: a character's name, a game's number. */
  label?: (context: never) => string;
  /** Fits one actor from a backup into a world that has gone on, or says why it has no place there. */
  fromBackup?: (old: never, then: BackedUpAt, view: never) => TimedState | string;
}

/**
 * For what a world stores beside its actors. As with a kind, the first function of a list lifts version 1 to 2,
 * and the version follows from the list's length.
 */
export interface WorldMigrations {
  deliveries?: ((old: never) => unknown)[];
  /** For the events of broadcasts that have yet to reach everyone. */
  broadcasts?: ((old: never, kind: string) => EventObject)[];
  /** By the buffer's name. */
  buffers?: Record<string, ((old: Uint8Array) => Uint8Array)[]>;
}

export interface WorldSource {
  /** Decodes the actor's snapshot on each call, so keep it out of loops over a whole world. */
  state(address: Address): ActorState | undefined;
  /** Do not write to it: `keep` a changed copy, so that a dropped turn leaves no mark. */
  buffer(name: string): Uint8Array | undefined;
  /** Whether a broadcast has yet to reach some actors. */
  isBroadcasting(): boolean;
}

export interface Projection<View> {
  view: View;
  /**
   * Replaces whatever the view knows of one actor; no state means that it is gone. Called in any order
   * while a world loads, after each step, and with the earlier state when a turn is taken back.
   */
  update(kind: string, id: string, state: ActorState | undefined): void;
  /** Called once a whole world has loaded, for work that its first readers would otherwise wait for. */
  prepare?(): void;
}

export interface WorldDefinition<P extends Protocol = Protocol> {
  /** Stored with each world. */
  name: string;
  /** An `own` clock runs only while a process holds the world's lease and sets its rate. */
  clock: 'wall' | 'own';
  /** While this holds, an own clock stands still, whatever rate its holder has set. */
  isPaused?(view: P['view']): boolean;
  kinds: Record<Kind<P>, KindDefinition>;
  migrations?: WorldMigrations;
  project(source: WorldSource): Projection<P['view']>;
}

export function kindAt({ name, kinds }: WorldDefinition, address: Address): KindDefinition {
  const kind = kinds[splitAddress(address).kind];
  if (!kind?.machine) throw new RangeError(`${address} is of no kind that ${name} has`);
  return kind;
}
