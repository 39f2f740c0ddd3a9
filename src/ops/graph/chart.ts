/** A statechart as plain data, read from the machine itself. Every format is drawn from this. */
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

export interface Rule {
  /** The path of the state that has it. */
  source: string;
  /** An event's type, `after NAME`, or `always`. */
  trigger: string;
  /** XState's type for the event. That of `always` is empty. */
  event: string;
  isTimer: boolean;
  /** Its place among the state's rules for this event. A lone rule with no guard has none. */
  branch?: 'if' | 'else if' | 'else';
  guard?: string;
  actions: string[];
  /** The path of another state. A rule that stays where it is has none. */
  target?: string;
  /** It leaves its own state and enters it again, which restarts the state's timers. */
  reenters: boolean;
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
  exit: string[];
  /** In the order in which they are tried. */
  rules: Rule[];
  states: ChartState[];
}

/** Any of the forms that XState takes: named with parameters, a combination of guards, or a built-in action. */
interface Reference {
  type?: string;
  name?: string;
  params?: unknown;
  guards?: unknown[];
  event?: { type?: string };
  delay?: unknown;
}

const UNITS_MS = { d: 86_400_000, h: 3_600_000, min: 60_000, s: 1000, ms: 1 };

export function chartOf(machine: AnyStateMachine): ChartState {
  return stateOf(machine.root);
}

export function statesOf(state: ChartState): ChartState[] {
  return [state, ...state.states.flatMap(statesOf)];
}

/** Whether a path is that of the state, or of one inside it. */
export function isWithin(path: string, statePath: string): boolean {
  return statePath === '' || `${path}.`.startsWith(`${statePath}.`);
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
    source: source.path.join('.'),
    trigger: triggerOf(transition),
    event: transition.eventType,
    isTimer: 'delay' in transition,
    branch: branchOf(transition),
    guard: guard ? nameOf(guard) : undefined,
    actions: transition.actions.map(nameOf),
    target: target?.path.join('.'),
    reenters: transition.reenter && (transition.target?.includes(source) ?? false),
  };
}

function branchOf(transition: AnyTransitionDefinition): Rule['branch'] {
  const first = transitionsOf(transition.source).find(({ eventType }) => eventType === transition.eventType);
  if (first === transition) return transition.guard ? 'if' : undefined;
  return transition.guard ? 'else if' : 'else';
}

function stateOf(node: AnyStateNode): ChartState {
  const rules = transitionsOf(node).map(ruleOf);
  return {
    path: node.path.join('.'),
    name: node.key,
    type: node.type,
    description: node.description,
    initial: node.type === 'compound' ? node.initial.target[0]?.path.join('.') : undefined,
    // XState adds an entry and an exit action of its own for each `after`.
    entry: [node.config.entry ?? []].flat().map(nameOf),
    exit: [node.config.exit ?? []].flat().map(nameOf),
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

/** A guard or an action, as a call: `name(parameter)`. A parameter that is worked out from the event is `…`. */
function nameOf(reference: unknown): string {
  if (typeof reference === 'string') return reference;
  const { type, name, params, guards, event, delay } = reference as Reference;
  const shown = guards?.map(nameOf) ?? parametersOf(params);
  if (event) shown.push(event.type ?? '…');
  if (delay !== undefined) shown.push(`after ${delayName(delay)}`);
  const call = type?.replace('xstate.', '') ?? name;
  return `${call}${shown.length > 0 ? `(${shown.join(', ')})` : ''}`;
}

function parametersOf(params: unknown): string[] {
  if (params === undefined) return [];
  if (typeof params === 'function') return ['…'];
  if (typeof params !== 'object' || params === null) return [JSON.stringify(params)];
  return Object.entries(params).map(([key, value]) =>
    typeof value === 'string' ? value : `${key}: ${JSON.stringify(value)}`,
  );
}

function delayName(delay: unknown): string {
  if (typeof delay === 'number') return durationOf(delay);
  return typeof delay === 'string' ? delay : '…';
}
