/** One actor, one event: XState's pure transition, with its delayed events turned into deadlines. */
import {
  createEmptyActor,
  type AnyActorScope,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyTransitionDefinition,
  type EventObject,
} from 'xstate';
import type { ActorState, Timer, Timers } from '../../machines/kit/definition.ts';
import type { Effect } from '../../machines/kit/effects.ts';
import type { Stamp } from '../../machines/kit/protocol.ts';
import { stamped } from '../../machines/kit/stamps.ts';

const MAX_RAISES_OF_A_TYPE = 1000;

export interface Actor extends ActorState {
  timers: Timers;
}

export interface Step {
  actor: Actor;
  /** The actor reached a top-level final state. */
  hasEnded: boolean;
  effects: Effect[];
}

type Action = Parameters<AnyActorScope['actionExecutor']>[0];

// XState's `transition()` builds an actor on every call, only to lend it a scope. All steps share this one.
const self = createEmptyActor();
const ignore = (): void => {};

function scopeFor(actions: Action[]): AnyActorScope {
  return {
    self,
    system: self.system,
    id: '',
    sessionId: '',
    logger: ignore,
    defer: ignore,
    emit: ignore,
    stopChild: ignore,
    actionExecutor: (action) => actions.push(action),
  };
}

export function begin(machine: AnyStateMachine, input: unknown, stamp: Stamp): Step {
  const actions: Action[] = [];
  const snapshot = machine.getInitialSnapshot(scopeFor(actions), stamped(input as object, stamp));
  return conclude(snapshot, actions, {}, stamp);
}

export function step(machine: AnyStateMachine, actor: Actor, event: EventObject, stamp: Stamp): Step {
  const actions: Action[] = [];
  const after = machine.transition(snapshotOf(machine, actor), stamped(event, stamp), scopeFor(actions));
  return conclude(after, actions, Object.assign({}, actor.timers), stamp);
}

/** Spends a timer, whether or not the machine still has a use for its event. */
export function fire(machine: AnyStateMachine, actor: Actor, timerId: string, stamp: Stamp): Step {
  const { [timerId]: timer, ...timers } = actor.timers;
  if (!timer) throw new RangeError(`There is no timer ${timerId}`);
  return step(machine, { ...actor, timers }, timer.event, { ...stamp, dueMs: timer.dueMs });
}

export function earliestTimer(timers: Timers): (Timer & { id: string }) | undefined {
  let earliest: (Timer & { id: string }) | undefined;
  for (const id in timers) {
    const { dueMs, event } = timers[id] as Timer;
    if (!earliest || dueMs < earliest.dueMs) earliest = { id, dueMs, event };
  }
  return earliest;
}

/** Reports the transitions that steps take, until the function that it returns is called. */
export function watchTransitions(listener: (transition: AnyTransitionDefinition) => void): () => void {
  const subscription = self.system.inspect((inspection) => {
    if (inspection.type === '@xstate.microstep') inspection._transitions.forEach((taken) => listener(taken));
  });
  return () => subscription.unsubscribe();
}

const resolvedStates = new WeakMap<AnyStateMachine, Map<string, AnyMachineSnapshot>>();

/** A state is resolved once, and then lent to each actor that is in it. */
function snapshotOf(machine: AnyStateMachine, { value, context }: Actor): AnyMachineSnapshot {
  const states = resolvedStates.get(machine) ?? new Map<string, AnyMachineSnapshot>();
  const key = typeof value === 'string' ? value : JSON.stringify(value);
  const resolved = states.get(key) ?? machine.resolveState({ value, context: {} });
  resolvedStates.set(machine, states.set(key, resolved));
  return { ...resolved, context };
}

function conclude(snapshot: AnyMachineSnapshot, actions: Action[], timers: Timers, stamp: Stamp): Step {
  if (snapshot.status === 'error') throw snapshot.error;
  const effects: Effect[] = [];
  for (const { type, params } of actions) {
    if (type === 'xstate.emit') effects.push((params as { event: Effect }).event);
    else if (type === 'xstate.raise') schedule(timers, params as Raise, stamp.nowMs);
    else if (type === 'xstate.cancel') delete timers[(params as { sendId: string }).sendId];
    else throw new TypeError(`The action ${type} is not pure. Write it with actionsOf().`);
  }
  const hasEnded = snapshot.status === 'done';
  const actor = { value: snapshot.value, context: snapshot.context, timers: hasEnded ? {} : timers };
  return { actor, hasEnded, effects };
}

interface Raise {
  event: EventObject;
  id?: string;
  delay?: number;
}

/** A raise with an id replaces the one before it. One without has a timer of its own. */
function schedule(timers: Timers, { event, id: givenId, delay }: Raise, nowMs: number): void {
  if (delay === undefined) return;
  const id = givenId ?? freeId(timers, event.type);
  if (!Number.isFinite(delay)) throw new RangeError(`The timer ${id} has a delay of ${delay}`);
  timers[id] = { dueMs: Math.ceil(nowMs + delay), event };
}

function freeId(timers: Timers, eventType: string): string {
  for (let number = 1; number <= MAX_RAISES_OF_A_TYPE; number++) {
    const id = number === 1 ? eventType : `${eventType}#${number}`;
    if (!Object.hasOwn(timers, id)) return id;
  }
  throw new RangeError(`${MAX_RAISES_OF_A_TYPE} timers for ${eventType} are already set`);
}
