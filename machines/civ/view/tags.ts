import type { AnyStateMachine, StateValue } from 'xstate';

/** Reads a machine's states by their tags, so that a new sub-state breaks no reader. Each is resolved once. */
export function tagReader(machine: AnyStateMachine): (value: StateValue) => ReadonlySet<string> {
  const known = new Map<string, ReadonlySet<string>>();
  return (value) => {
    const key = JSON.stringify(value);
    const tags = known.get(key) ?? machine.resolveState({ value, context: {} }).tags;
    known.set(key, tags);
    return tags;
  };
}
