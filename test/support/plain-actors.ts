/** Repeats each of the runtime's steps in XState's own `createActor`, and expects the same of it. */
import { expect } from 'vitest';
import { createActor, type AnyStateMachine } from 'xstate';
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import type { Protocol, Stamp } from '../../machines/kit/protocol.ts';
import { withStamps } from '../../machines/kit/stamps.ts';
import { begin, step, type Step } from '../../src/runtime/step.ts';

/** `untried` names the starts and the steps that no machine has been through yet. */
export function besidePlainActors<P extends Protocol>(original: WorldDefinition<P>) {
  const untried = new Set(Object.keys(original.kinds).flatMap((kind) => [`${kind} starts`, `${kind} steps`]));
  const kinds = Object.entries(original.kinds).map(([name, kind]) => {
    const { machine } = kind;
    const beside = Object.assign(Object.create(machine), {
      getInitialSnapshot(scope: any, stampedInput: any) {
        const [input, stamp] = split(stampedInput);
        expectSame(begin(machine, input, stamp), machine, stamp, { input });
        untried.delete(`${name} starts`);
        return machine.getInitialSnapshot(scope, stampedInput);
      },
      transition(snapshot: any, stampedEvent: any, scope: any) {
        const [event, stamp] = split(stampedEvent);
        const actor = { value: snapshot.value, context: snapshot.context, timers: {} };
        const restored = machine.getPersistedSnapshot(machine.resolveState(actor));
        expectSame(step(machine, actor, event, stamp), machine, stamp, { snapshot: restored }, event);
        untried.delete(`${name} steps`);
        return machine.transition(snapshot, stampedEvent, scope);
      },
    });
    return [name, { ...kind, machine: beside }];
  });
  return { definition: { ...original, kinds: Object.fromEntries(kinds) } as WorldDefinition<P>, untried };
}

function split({ nowMs, wallMs, dueMs, seed, view, ...bare }: any): [any, Stamp] {
  return [bare, { nowMs, wallMs, dueMs, seed, view }];
}

function expectSame(expected: Step, machine: AnyStateMachine, stamp: Stamp, start: object, event?: any) {
  const deadlines = new Map<object, number>();
  const clock = {
    setTimeout(callback: object, delayMs: number) {
      deadlines.set(callback, Math.ceil(stamp.nowMs + delayMs));
      return callback;
    },
    clearTimeout: (callback: object) => void deadlines.delete(callback),
  };
  const effects: unknown[] = [];
  const actor = createActor(
    withStamps(machine, () => stamp),
    { ...start, clock },
  );
  actor.on('*', (effect) => effects.push(effect));
  actor.subscribe({ error: () => {} });
  actor.start();
  if (event) actor.send(event);

  const { value, context, status, error } = actor.getSnapshot() as any;
  expect({ value, context, status, error, effects, deadlines: new Set(deadlines.values()) }).toEqual({
    value: expected.actor.value,
    context: expected.actor.context,
    status: expected.hasEnded ? 'done' : 'active',
    effects: expected.effects,
    deadlines: new Set(Object.values(expected.actor.timers).map(({ dueMs }) => dueMs)),
  });
}
