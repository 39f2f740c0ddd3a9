/** An actor as it is stored. */
import type { EventObject, StateValue } from 'xstate';
import type { KindDefinition, Timer, Timers } from '../../machines/kit/definition.ts';
import type { Actor } from './step.ts';
import { migrationsFrom, versionAfter } from './versions.ts';

export interface Snapshot extends Actor {
  /** The number of the last broadcast that this actor has had. */
  heard: number;
}

/** A bare deadline where the event is nothing but the timer's id, as for every `after`. */
type StoredTimer = number | [dueMs: number, event: EventObject];

interface StoredSnapshot {
  v: number;
  state: StateValue;
  context: unknown;
  timers: Record<string, StoredTimer>;
  heard?: number;
}

function versionOf(kind: KindDefinition): number {
  return versionAfter(kind.migrations);
}

export function encodeSnapshot(kind: KindDefinition, { value, context, timers, heard }: Snapshot): string {
  const stored: StoredSnapshot = { v: versionOf(kind), state: value, context, timers: {} };
  for (const id in timers) {
    const { dueMs, event } = timers[id] as Timer;
    stored.timers[id] = event.type === id && Object.keys(event).length === 1 ? dueMs : [dueMs, event];
  }
  if (heard > 0) stored.heard = heard;
  return JSON.stringify(stored);
}

/** Reads any version up to the kind's own, and migrates it on the way. */
export function decodeSnapshot(kind: KindDefinition, text: string): Snapshot {
  const stored = JSON.parse(text) as StoredSnapshot;
  const timers: Timers = {};
  for (const id in stored.timers) {
    const timer = stored.timers[id] as StoredTimer;
    timers[id] =
      typeof timer === 'number'
        ? { dueMs: timer, event: { type: id } }
        : { dueMs: timer[0], event: timer[1] };
  }
  const snapshot = { value: stored.state, context: stored.context, timers, heard: stored.heard ?? 0 };
  if (stored.v === versionOf(kind)) return snapshot;
  const pending = migrationsFrom(`A stored ${kind.machine.id}`, stored.v, kind.migrations);
  return { ...pending.reduce<Actor>((actor, migrate) => migrate(actor), snapshot), heard: snapshot.heard };
}

export function isOutdated(kind: KindDefinition, text: string): boolean {
  return !text.startsWith(`{"v":${versionOf(kind)},`);
}

/** A stored actor's earliest deadline, whatever its version. */
export function deadlineOf(text: string): number | undefined {
  const timers = Object.values((JSON.parse(text) as StoredSnapshot).timers);
  const deadlines = timers.map((timer) => (typeof timer === 'number' ? timer : timer[0]));
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}
