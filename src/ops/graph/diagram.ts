/** A chart as boxes and arrows, before they have a place. */
import { isWithin, statesOf, type ChartState, type Rule } from './chart.ts';
import { arrowLines, boxLines, noteLines, type Detail, type Line } from './labels.ts';

export interface Box {
  state: ChartState;
  lines: Line[];
  /** None, if it is folded. */
  children: Box[];
}

/** All the rules that lead from one box to another. */
export interface Arrow {
  from: string;
  to: string;
  lines: Line[];
}

export interface Diagram {
  detail: Detail;
  root: Box;
  arrows: Arrow[];
}

/** A folded parent hides its children, and takes over their arrows to and from the rest. */
export function diagramOf(chart: ChartState, detail: Detail, folded: string[] = []): Diagram {
  const shownAs = (path: string): string =>
    folded.toSorted().find((parent) => isWithin(path, parent)) ?? path;

  function boxOf(state: ChartState): Box {
    const lines = boxLines(state, detail);
    if (!folded.includes(state.path)) return { state, lines, children: state.states.map(boxOf) };
    const names = state.states.map(({ name }) => name).join(', ');
    return { state, lines: [...lines, ...noteLines(`Folded: ${names}`, 0)], children: [] };
  }

  const arrows = new Map<string, Arrow>();
  for (const { path, name, rules } of statesOf(chart)) {
    const from = shownAs(path);
    for (const [to, leaving] of byTarget(rules, shownAs)) {
      if (from === to) continue;
      const arrow = arrows.get(`${from}:${to}`) ?? { from, to, lines: [] };
      arrow.lines.push(...noteLines(from === path ? '' : `from ${name}:`, 0), ...arrowLines(leaving, detail));
      arrows.set(`${from}:${to}`, arrow);
    }
  }
  return { detail, root: boxOf(chart), arrows: [...arrows.values()] };
}

function byTarget(rules: Rule[], shownAs: (path: string) => string): Map<string, Rule[]> {
  const groups = new Map<string, Rule[]>();
  for (const rule of rules) {
    if (rule.target === undefined) continue;
    const to = shownAs(rule.target);
    groups.set(to, [...(groups.get(to) ?? []), rule]);
  }
  return groups;
}
