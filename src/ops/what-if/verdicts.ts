import { and, or, type AnyStateMachine, type AnyStateNode } from 'xstate';
import type { WorldDefinition } from '../../../machines/kit/definition.ts';
import { ruleOf, transitionsOf, type Rule } from '../graph/chart.ts';

/** A rule that was tried. One that holds is taken. */
export interface Verdict {
  rule: Rule;
  holds: boolean;
}

/** The same game, on machines of its own that report each rule as XState tries it. */
export function withVerdicts(definition: WorldDefinition, hear: (verdict: Verdict) => void): WorldDefinition {
  const kinds = Object.entries(definition.kinds).map(([name, kind]) => {
    const machine: AnyStateMachine = kind.machine.provide({});
    const transitions = nodesOf(machine.root).flatMap(transitionsOf);
    // Every rule is read before any guard is replaced.
    for (const [transition, rule] of transitions.map((each) => [each, ruleOf(each)] as const)) {
      const report = (holds: boolean) => (): boolean => {
        hear({ rule, holds });
        return holds;
      };
      const guard = (transition.guard ?? ((): boolean => true)) as () => boolean;
      transition.guard = or([and([guard, report(true)]), report(false)]);
    }
    return [name, { ...kind, machine }] as const;
  });
  return { ...definition, kinds: Object.fromEntries(kinds) };
}

function nodesOf(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values(node.states).flatMap(nodesOf)];
}
