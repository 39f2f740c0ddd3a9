/** Whether a machine still knows what an earlier release of it stored. */
import { matchesState, type AnyStateMachine, type AnyStateNode, type StateValue } from 'xstate';

const AFTER_PREFIX = 'xstate.after.';

export function knowsState(node: AnyStateNode, value: StateValue | undefined): boolean {
  const children = typeof value === 'string' ? { [value]: {} } : (value ?? {});
  return Object.entries(children).every(([key, inner]) => {
    const child = Object.hasOwn(node.states, key) ? node.states[key] : undefined;
    return child !== undefined && knowsState(child, inner);
  });
}

/** XState ignores an event that it has no use for, so a timer whose delay was renamed would be spent in silence. */
export function knowsTimer({ root }: AnyStateMachine, value: StateValue, eventType: string): boolean {
  const isAfter = eventType.startsWith(AFTER_PREFIX);
  // An `after` belongs to a state that the actor is in. A raised event may be meant for a state to come.
  const awaits = (node: AnyStateNode): boolean =>
    isAfter
      ? node.transitions.has(eventType) && (node === root || matchesState(valueOf(node), value))
      : [...node.transitions.keys()].some((descriptor) => describes(descriptor, eventType));
  const isAwaitedIn = (node: AnyStateNode): boolean =>
    awaits(node) || Object.values(node.states).some(isAwaitedIn);
  return isAwaitedIn(root);
}

function valueOf({ path }: AnyStateNode): string {
  return path.join('.');
}

function describes(descriptor: string, eventType: string): boolean {
  return descriptor.endsWith('*') ? eventType.startsWith(descriptor.slice(0, -1)) : descriptor === eventType;
}

export function describeUnknownState(state: string): string {
  return `Some actors are in a state that their machine does not know: ${state}`;
}
