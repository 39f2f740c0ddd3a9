import { statesOf, type ChartState } from './chart.ts';

/** What Graphviz cannot work out for itself, and what keeps its arrows apart. States are given by their paths. */
export interface Layout {
  /** A drawing reads downwards in the order of the source. */
  comesFirst(one: string, other: string): boolean;
  /** A frame that is entered at several states is one row, so that no arrow has to wind its way in. */
  shareRow(one: string, other: string): boolean;
}

export function layoutOf(chart: ChartState): Layout {
  const states = statesOf(chart);
  const order = states.map(({ path }) => path);
  const rows = states.flatMap((frame) => {
    const inside = statesOf(frame);
    const outsideRules = states.filter((state) => !inside.includes(state)).flatMap(({ rules }) => rules);
    const entrances = frame.states.filter(({ path }) => outsideRules.some(({ target }) => target === path));
    return entrances.length > 1 ? [inside.map(({ path }) => path)] : [];
  });
  return {
    comesFirst: (one, other) => order.indexOf(one) < order.indexOf(other),
    shareRow: (one, other) => rows.some((row) => row.includes(one) && row.includes(other)),
  };
}
