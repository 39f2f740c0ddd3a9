/** The ways to break a statechart. Each changes the built machine in place, so nothing is loaded again. */
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { Dice } from '../../machines/kit/dice.ts';
import { transitionsOf } from '../../src/ops/graph/chart.ts';
import { nameOf, nodesOf } from '../support/walk.ts';

const LATE_MS = 1000;

export interface Mutant {
  /** The same under every seed. */
  name: string;
  /** What the seed chose. */
  choice?: string;
  node: AnyStateNode;
  owner: any;
  key: string | number;
  value: unknown;
}

type Change = Omit<Mutant, 'node'>;
/** A guard or an action, as a statechart refers to it. */
type Reference = any;

export function withMutant<T>({ owner, key, value }: Mutant, work: () => T): T {
  const original = owner[key];
  owner[key] = value;
  try {
    return work();
  } finally {
    owner[key] = original;
  }
}

export function mutantsOf(machine: AnyStateMachine, seed: number): Mutant[] {
  const nodes = nodesOf(machine.root);
  const transitions = nodes.flatMap(transitionsOf);
  const actions = [
    ...transitions.flatMap((transition) => transition.actions),
    ...nodes.flatMap((node) => [...written(node, 'entry'), ...written(node, 'exit')]),
  ];
  const references = [...actions, ...transitions.flatMap(({ guard }) => guard ?? [])];

  /** Seeded by name, so that a change to one rule leaves the other rules' mutants as they were. */
  const choose = <T>(name: string, choices: T[]) =>
    new Dice(Buffer.from(name).reduce((hash, byte) => Math.imul(hash, 31) + byte, seed)).pick(choices);

  function* breakParameters(at: string, reference: Reference, owner: object, key: string | number) {
    const { params } = reference;
    if (params === undefined) return;
    const replacing = (wrong: unknown) => ({ owner, key, value: { ...reference, params: wrong } });
    if (typeof params !== 'object') {
      const wrong = typeof params === 'function' ? (args: unknown) => spoil(params(args)) : spoil(params);
      yield { name: `${at} has wrong parameters`, ...replacing(wrong) };
      return;
    }
    for (const [field, right] of Object.entries(params)) {
      const name = `${at} has a wrong ${field}`;
      // A value that is right on another arrow is the likeliest mistake, and the hardest to notice.
      const others = references
        .flatMap((other: Reference) => (other.type === reference.type ? (other.params?.[field] ?? []) : []))
        .filter((other) => JSON.stringify(other) !== JSON.stringify(right));
      const wrong = others.length > 0 && !Array.isArray(right) ? choose(name, others) : spoil(right);
      yield { name, choice: JSON.stringify(wrong), ...replacing({ ...params, [field]: wrong }) };
    }
  }

  function* breakActions(
    place: string,
    owner: any,
    key: string,
    own: readonly Reference[],
  ): Generator<Change> {
    for (const [index, action] of own.entries()) {
      const at = `${place}: ${typeOf(action)}`;
      yield { name: `${at} is dropped`, owner, key, value: owner[key].toSpliced(index, 1) };
      const others = actions.filter((other) => typeOf(other) !== typeOf(action));
      if (others.length > 0) {
        const other = choose(at, others);
        yield {
          name: `${at} is swapped`,
          choice: typeOf(other),
          owner,
          key,
          value: owner[key].with(index, other),
        };
      }
      yield* breakParameters(at, action, owner[key], index);
    }
    for (const [index, action] of owner[key].entries()) {
      const raise = machine.implementations.actions[typeOf(action)] ?? action;
      if (raise.delay === undefined) continue;
      const delay = machine.implementations.delays[raise.delay] ?? raise.delay;
      const late = (...args: unknown[]) => (typeof delay === 'function' ? delay(...args) : delay) + LATE_MS;
      const timer = index < own.length ? typeOf(action) : `after ${raise.delay}`;
      yield { name: `${place}: ${timer} is a second late`, owner: raise, key: 'delay', value: late };
    }
  }

  function* breakTransition(owner: AnyTransitionDefinition): Generator<Change> {
    const at = nameOf(owner);
    if (owner.guard) {
      yield { name: `${at}: the guard always passes`, owner, key: 'guard', value: () => true };
      yield { name: `${at}: the guard never passes`, owner, key: 'guard', value: () => false };
      yield* breakParameters(`${at}: the guard`, owner.guard, owner, 'guard');
    }
    yield* breakActions(at, owner, 'actions', owner.actions);
    if (!owner.target?.[0]) return;
    yield { name: `${at}: the target is dropped`, owner, key: 'target', value: undefined };
    const others = alternativesTo(owner.target[0]);
    if (others.length === 0) return;
    const other = choose(at, others);
    yield { name: `${at}: the target is swapped`, choice: other.id, owner, key: 'target', value: [other] };
  }

  return nodes.flatMap((node) =>
    [
      ...breakActions(`${node.id}: entry`, node, 'entry', written(node, 'entry')),
      ...breakActions(`${node.id}: exit`, node, 'exit', written(node, 'exit')),
      ...transitionsOf(node).flatMap((transition) => [...breakTransition(transition)]),
    ].map((change) => ({ ...change, node })),
  );
}

/** Without those that XState adds behind them for each `after`. */
function written(node: AnyStateNode, key: 'entry' | 'exit'): Reference[] {
  return [node.config[key] ?? []].flat();
}

function typeOf(reference: Reference): string {
  return typeof reference === 'string' ? reference : (reference.type ?? reference.name);
}

/** The nearest states that cannot be active together with this one. */
function alternativesTo(state: AnyStateNode): AnyStateNode[] {
  const { parent } = state;
  if (!parent) return [];
  const siblings = parent.type === 'parallel' ? [] : Object.values(parent.states);
  return siblings.length > 1 ? siblings.filter((other) => other !== state) : alternativesTo(parent);
}

function spoil(value: any): unknown {
  if (typeof value === 'number') return value + 1;
  if (typeof value === 'string') return `not ${value}`;
  if (Array.isArray(value)) return value.slice(1);
  if (typeof value !== 'object' || value === null) return !value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, spoil(inner)]));
}
