import { labelOf, statesOf, type ChartState, type Rule } from './chart.ts';
import { layoutOf, type Layout } from './layout.ts';

/** Rules that stay in a state are listed inside its box: in `full`, or as an `outline` of their triggers. */
export type Detail = 'full' | 'outline';

/** Graphviz knows its widths, so that text fits its boxes. */
const FONT = 'Arial';
const OUTLINE_COLUMNS = 44;
/** Its blank label gives it a lane of its own beside a transition to the same state. */
const INITIAL_ARROW = 'style=dashed, dir=both, arrowtail=dot, weight=4, label="      "';
export const INK = { text: '#1f2430', muted: '#596273', line: '#7d8698', guard: '#1d5fa8', timer: '#a3500a' };
export const PAPER = { page: '#ffffff', state: '#f6f7fb', group: '#eceff6' };

export function toDot(chart: ChartState, detail: Detail): string {
  const layout = layoutOf(chart);
  return [
    `digraph ${quote(chart.name)} {`,
    `graph [fontname=${quote(FONT)}, bgcolor=${quote(PAPER.page)}, nodesep=0.35, ranksep=0.45, pad=0.2, newrank=true]`,
    `node [fontname=${quote(FONT)}, fontsize=11, shape=box, style="rounded,filled", margin="0.12,0.07", ` +
      `color=${quote(INK.line)}, fillcolor=${quote(PAPER.state)}, fontcolor=${quote(INK.text)}]`,
    `edge [fontname=${quote(FONT)}, fontsize=10, arrowsize=0.7, color=${quote(INK.line)}, fontcolor=${quote(INK.text)}]`,
    ...contentsOf(chart, detail),
    ...statesOf(chart).flatMap((state) => edgesOf(state, layout)),
    '}',
  ].join('\n');
}

/** A compound state is a frame around its children and a box of its own, which holds the rules they share. */
function contentsOf(state: ChartState, detail: Detail): string[] {
  const shape = state.type === 'final' ? ', peripheries=2' : '';
  const box = `${nodeOf(state.path)} [id=${quote(`state:${state.path}`)}, label=<${tableOf(state, detail)}>${shape}]`;
  const frame = (child: ChartState): string[] => [
    `subgraph ${quote(`cluster ${child.path}`)} {`,
    `graph [id=${quote(`group:${child.path}`)}, style="rounded,filled", margin=12, ` +
      `color=${quote(INK.line)}, fillcolor=${quote(PAPER.group)}]`,
    ...contentsOf(child, detail),
    '}',
  ];
  return [
    box,
    ...state.states.flatMap((child) => (child.states.length > 0 ? frame(child) : contentsOf(child, detail))),
  ];
}

function edgesOf({ path, type, initial, rules, states }: ChartState, layout: Layout): string[] {
  const entered = type === 'parallel' ? states.map((child) => child.path) : [initial ?? []].flat();
  const targets = new Set(rules.flatMap(({ target }) => target ?? []));
  const edge = (from: string, to: string, attributes: string): string =>
    `${nodeOf(from)} -> ${nodeOf(to)} [${attributes}${layout.shareRow(from, to) ? ', constraint=false' : ''}]`;
  const transition = (target: string): string => {
    const labels = new Set(rules.filter((rule) => rule.target === target).map(labelHtml));
    const attributes = `id=${quote(`edge:${path}:${target}`)}, label=<${[...labels].map(line).join('')}>`;
    return layout.comesFirst(target, path)
      ? edge(target, path, `${attributes}, dir=back`)
      : edge(path, target, attributes);
  };
  return [...entered.map((target) => edge(path, target, INITIAL_ARROW)), ...[...targets].map(transition)];
}

function tableOf(state: ChartState, detail: Detail): string {
  const staying = state.rules.filter(({ target }) => target === undefined);
  const entry = state.entry.length > 0 && detail === 'full' ? [row('entry', actionsHtml(state.entry))] : [];
  const title = `<TR><TD COLSPAN="2"><FONT POINT-SIZE="14"><B>${escape(state.name)}</B></FONT></TD></TR>`;
  const rows = detail === 'full' ? fullRows(staying) : outlineRows(staying);
  return `<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="3">${title}${entry.join('')}${rows.join('')}</TABLE>`;
}

function fullRows(rules: Rule[]): string[] {
  return firstOfEachTrigger(rules).map((first) => {
    const branches = rules.filter(({ trigger }) => trigger === first.trigger);
    return row(triggerHtml(first), branches.map(branchHtml).map(line).join(''));
  });
}

function outlineRows(rules: Rule[]): string[] {
  const lines: Rule[][] = [];
  for (const rule of firstOfEachTrigger(rules)) {
    const last = lines.at(-1);
    const width = [...(last ?? []), rule].map(({ trigger }) => trigger).join(' · ').length;
    if (last && !last[0]?.isTimer && width <= OUTLINE_COLUMNS) last.push(rule);
    else lines.push([rule]);
  }
  return lines.map((triggers) => {
    const text = coloured(
      triggers[0]?.isTimer ? INK.timer : INK.muted,
      triggers.map(({ trigger }) => trigger).join(' · '),
    );
    return `<TR><TD COLSPAN="2">${text}</TD></TR>`;
  });
}

function firstOfEachTrigger(rules: Rule[]): Rule[] {
  return rules.filter((rule, index) => rules.findIndex(({ trigger }) => trigger === rule.trigger) === index);
}

function row(left: string, right: string): string {
  return `<TR><TD ALIGN="RIGHT" VALIGN="TOP">${left}</TD><TD ALIGN="LEFT" BALIGN="LEFT">${right}</TD></TR>`;
}

function branchHtml({ guard, actions }: Rule): string {
  return (guard ? coloured(INK.guard, `[${guard}] `) : '') + actionsHtml(actions);
}

function actionsHtml(actions: string[]): string {
  return coloured(INK.muted, actions.join(', ') || 'stays');
}

function triggerHtml({ trigger, isTimer }: Rule): string {
  return coloured(isTimer ? INK.timer : INK.text, trigger);
}

function labelHtml(rule: Rule): string {
  const guard = labelOf(rule).slice(rule.trigger.length);
  return triggerHtml({ ...rule, trigger: ` ${rule.trigger}` }) + coloured(INK.guard, `${guard} `);
}

function line(html: string): string {
  return `${html}<BR ALIGN="LEFT"/>`;
}

function coloured(colour: string, text: string): string {
  return `<FONT COLOR="${colour}">${escape(text)}</FONT>`;
}

function nodeOf(path: string): string {
  return quote(path || '(machine)');
}

function quote(text: string): string {
  return JSON.stringify(text);
}

function escape(text: string): string {
  return text.replace(/[&<>[\]]/g, (character) => `&#${character.charCodeAt(0)};`);
}
