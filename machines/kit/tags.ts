import type { AnyStateMachine, StateValue } from 'xstate';

/** Lets a view ask what a stored state means, so that a new sub-state cannot mislead it. Each is resolved once. */
export function tagReader<Tag extends string>(
  machine: AnyStateMachine,
): (value: StateValue) => ReadonlySet<Tag> {
  const known = new Map<string, Set<Tag>>();
  return (value) => {
    const key = typeof value === 'string' ? value : JSON.stringify(value);
    if (!known.has(key)) known.set(key, machine.resolveState({ value, context: {} }).tags as Set<Tag>);
    return known.get(key) as Set<Tag>;
  };
}
