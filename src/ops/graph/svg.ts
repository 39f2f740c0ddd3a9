import { instance } from '@viz-js/viz';
import type { ChartState } from './chart.ts';
import { toDot, type Detail } from './dot.ts';

let graphviz: ReturnType<typeof instance> | undefined;

/**
 * An `<svg>` element with no styles or ids. A state's box has `data-state` with its path, the frame of a
 * compound state `data-group`, and a transition `data-edge="FROM:TO"`.
 */
export async function toSvg(chart: ChartState, detail: Detail): Promise<string> {
  const viz = await (graphviz ??= instance());
  const document = viz.renderString(toDot(chart, detail), { format: 'svg' });
  return document
    .slice(document.indexOf('<svg'))
    .replace(/<!--.*?-->\n?|<title>.*?<\/title>\n?/gs, '')
    .replace(/ id="(state|group|edge):([^"]*)"/g, ' data-$1="$2"')
    .replace(/ id="[^"]*"/g, '')
    .replaceAll('font-family="Arial"', 'font-family="Arial,Helvetica,sans-serif"')
    .trimEnd();
}
