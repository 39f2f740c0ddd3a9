import { statesOf, type ChartState, type Rule } from './chart.ts';
import { arrowText, boxLines, textOf, type Detail } from './labels.ts';

/** Mermaid cannot write inside a parent, so what a state's box would hold goes in a note beside it. */
export function toMermaid(chart: ChartState, detail: Detail): string {
  function noteOf(state: ChartState): string[] {
    const lines = boxLines(state, detail).map((line) => escape(textOf(line)));
    return lines.length > 0 ? [`note right of ${idOf(state.path)}`, ...indent(lines), 'end note'] : [];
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

  function edgesOf(path: string, rule: Rule): string[] {
    return rule.target ? [`${idOf(path)} --> ${idOf(rule.target)}: ${escape(arrowText(rule, detail))}`] : [];
  }

  const edges = statesOf(chart).flatMap(({ path, rules }) => rules.flatMap((rule) => edgesOf(path, rule)));
  const note = noteOf(chart);
  const anyState =
    chart.rules.length + note.length > 0 ? [`state "in any state" as ${idOf('')}`, ...note] : [];
  // Regions can only be divided inside a state.
  const states = chart.type === 'parallel' ? declare(chart) : [...childrenOf(chart), ...anyState];
  return ['stateDiagram-v2', ...indent([...states, ...new Set(edges)])].join('\n');
}

/** The prefix keeps a state's name from being one of Mermaid's keywords. */
function idOf(path: string): string {
  return `s_${path.replace(/\W/g, '_')}`;
}

/** Mermaid takes these for its own syntax. */
function escape(text: string): string {
  return text.replace(/[:;#<>]/g, (character) => `#${character.charCodeAt(0)};`);
}

function indent(lines: string[]): string[] {
  return lines.map((text) => `  ${text}`);
}
