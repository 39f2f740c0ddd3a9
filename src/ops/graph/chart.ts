/** A statechart as plain data, read from the machine itself. Every format is drawn from this. */
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

export interface Rule {
  /** An event's type, `after NAME`, or `always`. */
  trigger: string;
  isTimer: boolean;
  guard?: string;
  actions: string[];
  /** The path of another state. A rule that stays where it is has none. */
  target?: string;
}

export interface ChartState {
  /** Such as `offline.split`. The machine's own is empty. */
  path: string;
  name: string;
  type: AnyStateNode['type'];
  description?: string;
  /** The path of the child that is entered first. */
  initial?: string;
  entry: string[];
  /** In the order in which they are tried. */
  rules: Rule[];
  states: ChartState[];
}

const UNITS_MS = { d: 86_400_000, h: 3_600_000, min: 60_000, s: 1000, ms: 1 };

export function chartOf(machine: AnyStateMachine): ChartState {
  return stateOf(machine.root);
}

export function statesOf(state: ChartState): ChartState[] {
  return [state, ...state.states.flatMap(statesOf)];
}

export function transitionsOf(node: AnyStateNode): AnyTransitionDefinition[] {
  return [...(node.always ?? []), ...[...node.transitions.values()].flat()];
}

export function labelOf({ trigger, guard }: Rule): string {
  return guard ? `${trigger} [${guard}]` : trigger;
}

export function ruleOf(transition: AnyTransitionDefinition): Rule {
  const { source, guard } = transition;
  const target = transition.target?.find((node) => node !== source);
  return {
    trigger: triggerOf(transition),
    isTimer: 'delay' in transition,
    guard: guard ? nameOf(guard) : undefined,
    actions: transition.actions.map(nameOf),
    target: target?.path.join('.'),
  };
}

function stateOf(node: AnyStateNode): ChartState {
  const rules = transitionsOf(node).map(ruleOf);
  return {
    path: node.path.join('.'),
    name: node.key,
    type: node.type,
    description: node.description,
    initial: node.type === 'compound' ? node.initial.target[0]?.path.join('.') : undefined,
    // XState adds an entry action of its own for each `after`.
    entry: [node.config.entry ?? []].flat().map(nameOf),
    rules: [...rules.filter(({ isTimer }) => isTimer), ...rules.filter(({ isTimer }) => !isTimer)],
    states: Object.values(node.states).map(stateOf),
  };
}

function triggerOf(transition: AnyTransitionDefinition): string {
  if (transition.eventType === '*') return 'any other';
  if (!('delay' in transition)) return transition.eventType || 'always';
  const delay = transition.delay as string | number;
  if (typeof delay === 'number') return `after ${durationOf(delay)}`;
  const fixedMs: unknown = transition.source.machine.implementations.delays[delay];
  return typeof fixedMs === 'number' ? `after ${delay} (${durationOf(fixedMs)})` : `after ${delay}`;
}

function durationOf(durationMs: number): string {
  const [unit, unitMs] = Object.entries(UNITS_MS).find(([, size]) => durationMs % size === 0) ?? ['ms', 1];
  return `${durationMs / unitMs} ${unit}`;
}

/** A guard or an action, with those of its parameters that are fixed. */
function nameOf(reference: unknown): string {
  if (typeof reference === 'string') return reference;
  const { type, name, params } = reference as { type?: string; name?: string; params?: unknown };
  const fixed = params && typeof params === 'object' ? Object.entries(params) : [];
  const shown = fixed.map(([key, value]) =>
    typeof value === 'boolean' ? `${key}: ${value}` : String(value),
  );
  return `${type ?? name}${shown.length > 0 ? `(${shown.join(', ')})` : ''}`;
}
