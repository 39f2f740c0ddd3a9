/** A machine laid out as a page's address asks: `detail=outline`, and `fold` with the paths of parents. */
import { chartOf, statesOf, type ChartState } from '../graph/chart.ts';
import { diagramOf } from '../graph/diagram.ts';
import type { Detail } from '../graph/labels.ts';
import { layOut, type Layout } from '../graph/layout.ts';
import type { NamedMachine } from '../graph/machines.ts';

const MAX_KEPT = 32;

export interface Picture {
  chart: ChartState;
  detail: Detail;
  folded: string[];
  layout: Layout;
}

/** A live page asks every second, and laying out is slow. */
const layouts = new WeakMap<object, Map<string, Promise<Layout>>>();

export async function pictureOf({ machine }: NamedMachine, query: Record<string, string>): Promise<Picture> {
  const chart = chartOf(machine);
  const detail = query.detail === 'outline' ? 'outline' : 'full';
  const wanted = query.fold?.split(',') ?? [];
  const folded = statesOf(chart)
    .filter((state) => canFold(state) && wanted.includes(state.path))
    .map(({ path }) => path);

  const kept = layouts.get(machine) ?? new Map<string, Promise<Layout>>();
  const key = [detail, ...folded].join();
  const layout = kept.get(key) ?? layOut(diagramOf(chart, detail, folded));
  if (kept.size >= MAX_KEPT) kept.clear();
  layouts.set(machine, kept.set(key, layout));
  layout.catch(() => kept.delete(key));
  return { chart, detail, folded, layout: await layout };
}

export function canFold({ path, states }: ChartState): boolean {
  return path !== '' && states.length > 0;
}
