import type { AnyStateMachine } from 'xstate';
import { civ } from '../../../machines/civ/index.ts';
import { idlerpg } from '../../../machines/idlerpg/index.ts';
import { Problem } from '../../runtime/problem.ts';
import { chartOf } from './chart.ts';
import { toDot, type Detail } from './dot.ts';
import { toMermaid } from './mermaid.ts';

export type Format = 'mermaid' | 'dot' | 'svg' | 'json';

/** Every machine of both games, by the kind of actor that runs it. */
export const machines = new Map<string, AnyStateMachine>(
  [idlerpg, civ].flatMap(({ kinds }) =>
    Object.entries(kinds).map(([kind, { machine }]) => [kind, machine] as const),
  ),
);

export async function draw(name: string, format: Format, detail: Detail = 'full'): Promise<string> {
  const machine = machines.get(name);
  if (!machine)
    throw new Problem(`There is no machine "${name}". Choose from ${[...machines.keys()].join(', ')}.`);
  const chart = chartOf(machine);
  switch (format) {
    case 'json':
      return JSON.stringify(chart, undefined, 2);
    case 'mermaid':
      return toMermaid(chart);
    case 'dot':
      return toDot(chart, detail);
    case 'svg':
      return (await import('./svg.ts')).toSvg(chart, detail);
  }
}

/** All the machines at once, where the format has a way to hold several. */
export async function drawAll(format: Format, detail: Detail): Promise<string> {
  const names = [...machines.keys()];
  if (format === 'svg') throw new Problem(`An SVG holds one machine. Name one of ${names.join(', ')}.`);
  if (format === 'json') return JSON.stringify([...machines.values()].map(chartOf), undefined, 2);
  const drawings = await Promise.all(names.map((name) => draw(name, format, detail)));
  const titled = drawings.map((text, index) => (format === 'dot' ? text : `%% ${names[index]}\n${text}`));
  return titled.join('\n\n');
}
