import type { AnyStateMachine } from 'xstate';
import { Problem } from '../../runtime/problem.ts';
import { chartOf } from './chart.ts';
import { toDot } from './dot.ts';
import type { Detail } from './labels.ts';
import { findMachine, type NamedMachine } from './machines.ts';
import { toMermaid } from './mermaid.ts';

export type Format = 'mermaid' | 'dot' | 'svg' | 'json';

export async function draw(
  machine: AnyStateMachine,
  format: Format,
  detail: Detail = 'full',
): Promise<string> {
  const chart = chartOf(machine);
  switch (format) {
    case 'json':
      return JSON.stringify(chart, undefined, 2);
    case 'mermaid':
      return toMermaid(chart, detail);
    case 'dot':
      return toDot(chart, detail);
    case 'svg':
      return (await import('./svg.tsx')).toSvg(chart, detail);
  }
}

export function drawOne(
  machines: NamedMachine[],
  name: string,
  format: Format,
  detail: Detail,
): Promise<string> {
  const found = findMachine(machines, name);
  if (!found) throw new Problem(`There is no machine "${name}". Choose from ${namesOf(machines)}.`);
  return draw(found.machine, format, detail);
}

/** All the machines at once, where the format has a way to hold several. */
export async function drawAll(machines: NamedMachine[], format: Format, detail: Detail): Promise<string> {
  if (format === 'svg') throw new Problem(`An SVG holds one machine. Name one of ${namesOf(machines)}.`);
  if (format === 'json')
    return JSON.stringify(
      machines.map(({ machine }) => chartOf(machine)),
      undefined,
      2,
    );
  const drawings = machines.map(async ({ name, machine }) => {
    const text = await draw(machine, format, detail);
    return format === 'dot' ? text : `%% ${name}\n${text}`;
  });
  return (await Promise.all(drawings)).join('\n\n');
}

function namesOf(machines: NamedMachine[]): string {
  return machines.map(({ name }) => name).join(', ');
}
