import type { ActorLogic, AnyActorScope, AnyStateMachine, EventObject, SnapshotFrom } from 'xstate';
import type { Effect } from './effects.ts';
import type { Stamp } from './protocol.ts';

export type StampedMachine<M extends AnyStateMachine> = ActorLogic<
  SnapshotFrom<M>,
  EventObject & Record<string, unknown>,
  object | undefined,
  AnyActorScope['system'],
  Effect
>;

/**
 * Lets a machine run outside the runtime: in `createActor`, `transition`, an inspector or @xstate/graph.
 * Its input and each event, a timer's too, get the stamp that `stamp` gives at that moment.
 *
 *     const actor = createActor(withStamps(machine, () => ({ nowMs, wallMs, dueMs: nowMs, seed, view })), { input });
 *     actor.on('*', (effect) => console.log(effect));
 *     actor.start().send({ type: 'quit' });
 *
 * Effects are emitted, and nothing performs them. `setTimeout` cannot wait over 24 days, so give the actor
 * XState's `SimulatedClock` for longer timers.
 */
export function withStamps<M extends AnyStateMachine>(machine: M, stamp: () => Stamp): StampedMachine<M> {
  const stamping: Pick<AnyStateMachine, 'getInitialSnapshot' | 'transition'> = {
    getInitialSnapshot: (scope, input) =>
      machine.getInitialSnapshot(scope, stamped(input as object, stamp())),
    transition: (snapshot, event, scope) => machine.transition(snapshot, stamped(event, stamp()), scope),
  };
  // It inherits the rest, so that tools which read a statechart still find one.
  return Object.assign(Object.create(machine) as StampedMachine<M>, stamping);
}

/** In Node 20, a literal that opens with a spread and then adds keys makes a new hidden class every time. */
export function stamped<T extends object>(value: T, stamp: Stamp): T & Stamp {
  return Object.assign({}, value, stamp);
}
