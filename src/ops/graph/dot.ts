import { isWithin, statesOf, type ChartState } from './chart.ts';
import { diagramOf, type Arrow, type Box } from './diagram.ts';
import type { Detail, Line, Phrase } from './labels.ts';
import { INK, LEGEND, PAPER } from './legend.ts';

export function toDot(chart: ChartState, detail: Detail): string {
  const { root, arrows } = diagramOf(chart, detail);
  const parents = new Set(statesOf(chart).flatMap(({ path, states }) => (states.length > 0 ? [path] : [])));
  const font = 'fontname="Courier", fontsize=12';
  return [
    `digraph ${quote(chart.name)} {`,
    `graph [${font}, compound=true, newrank=true, nodesep=0.6, labeljust=l, labelloc=b, label=<${linesHtml(LEGEND)}>]`,
    `node [${font}, shape=box, style="rounded,filled", color=${quote(INK.line)}, fillcolor=${quote(PAPER.state)}]`,
    `edge [${font}, color=${quote(INK.line)}]`,
    ...statementsOf(root),
    ...arrows.map((arrow) => edgeOf(arrow, parents)),
    '}',
  ].join('\n');
}

/** A parent is a cluster. Graphviz has no arrows to those, so they go to a hidden node and stop at its frame. */
function statementsOf({ state, lines, children }: Box): string[] {
  const { path, name, type, initial } = state;
  const label = `label=<<B>${escape(name)}</B><BR ALIGN="LEFT"/>${linesHtml(lines)}>`;
  if (children.length === 0)
    return [
      `${nodeOf(path)} [id=${quote(`state:${path}`)}, ${label}${type === 'final' ? ', peripheries=2' : ''}]`,
    ];

  const dot = quote(`start ${path}`);
  const style = type === 'parallel' ? 'rounded,filled,dashed' : 'rounded,filled';
  return [
    `subgraph ${clusterOf(path)} {`,
    `graph [id=${quote(`group:${path}`)}, ${label}, labelloc=t, style=${quote(style)}, ` +
      `color=${quote(INK.line)}, fillcolor=${quote(PAPER.parent)}]`,
    `${nodeOf(path)} [shape=point, style=invis]`,
    ...(initial ? [`${dot} [shape=point, width=0.12, fillcolor=${quote(INK.line)}]`] : []),
    ...children.flatMap(statementsOf),
    ...(initial ? [`${dot} -> ${nodeOf(initial)} [lhead=${headOf(state)}]`] : []),
    '}',
  ];
}

function headOf({ states, initial }: ChartState): string {
  const first = states.find(({ path }) => path === initial);
  return first?.states.length ? clusterOf(first.path) : '""';
}

function edgeOf({ from, to, lines }: Arrow, parents: Set<string>): string {
  const attributes = [`id=${quote(`edge:${from}:${to}`)}`, `label=<${linesHtml(lines)}>`];
  if (parents.has(from) && !isWithin(to, from)) attributes.push(`ltail=${clusterOf(from)}`);
  if (parents.has(to) && !isWithin(from, to)) attributes.push(`lhead=${clusterOf(to)}`);
  return `${nodeOf(from)} -> ${nodeOf(to)} [${attributes.join(', ')}]`;
}

function linesHtml(lines: Line[]): string {
  const coloured = ({ role, text }: Phrase): string => `<FONT COLOR="${INK[role]}">${escape(text)} </FONT>`;
  return lines
    .map(({ phrases, indent }) => `${' '.repeat(indent)}${phrases.map(coloured).join('')}<BR ALIGN="LEFT"/>`)
    .join('');
}

function nodeOf(path: string): string {
  return quote(path || '(machine)');
}

function clusterOf(path: string): string {
  return quote(`cluster ${path}`);
}

function quote(text: string): string {
  return JSON.stringify(text);
}

function escape(text: string): string {
  return text.replace(/[&<>[\]]/g, (character) => `&#${character.charCodeAt(0)};`);
}
