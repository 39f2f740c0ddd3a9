import { labelOf, statesOf, type ChartState } from './chart.ts';

/** Mermaid cannot write inside a compound state, so the rules that stay in a state go in a note beside it. */
export function toMermaid(chart: ChartState): string {
  const edges = statesOf(chart).flatMap(({ path, rules }) =>
    rules.flatMap((rule) => (rule.target ? `${idOf(path)} --> ${idOf(rule.target)}: ${labelOf(rule)}` : [])),
  );
  const anyState = chart.rules.length > 0 ? [`state "in any state" as ${idOf('')}`, ...noteOf(chart)] : [];
  return ['stateDiagram-v2', ...indent([...childrenOf(chart), ...anyState, ...edges])].join('\n');
}

function childrenOf({ initial, type, states }: ChartState): string[] {
  const start = initial === undefined ? [] : [`[*] --> ${idOf(initial)}`];
  const divider = (index: number): string[] => (type === 'parallel' && index > 0 ? ['--'] : []);
  return [...states.flatMap((state, index) => [...divider(index), ...declare(state)]), ...start];
}

function declare(state: ChartState): string[] {
  const id = idOf(state.path);
  return [
    `state "${state.name}" as ${id}`,
    ...(state.states.length > 0 ? [`state ${id} {`, ...indent(childrenOf(state)), '}'] : []),
    ...(state.type === 'final' ? [`${id} --> [*]`] : []),
    ...noteOf(state),
  ];
}

function noteOf({ path, rules }: ChartState): string[] {
  const staying = rules.filter(({ target }) => target === undefined).map(labelOf);
  return staying.length > 0 ? [`note right of ${idOf(path)}`, ...indent(staying), 'end note'] : [];
}

/** The prefix keeps a state's name from being one of Mermaid's keywords. */
function idOf(path: string): string {
  return `s_${path.replace(/\W/g, '_')}`;
}

function indent(lines: string[]): string[] {
  return lines.map((text) => `  ${text}`);
}
