/** What is written in a state's box and on an arrow, in every format. */
import type { ChartState, Rule } from './chart.ts';

/** An `outline` names states and events alone. */
export type Detail = 'full' | 'outline';

export type Role = 'event' | 'timer' | 'guard' | 'action' | 'note';

/** Words that stay on one line. */
export interface Phrase {
  role: Role;
  text: string;
  /** The rule whose event these words name. */
  names?: Rule;
}

export interface Line {
  phrases: Phrase[];
  indent: number;
  rule?: Rule;
}

const BOX_COLUMNS = 58;
const ARROW_COLUMNS = 36;
const NOTE_COLUMNS = 34;
export const REENTERS = '↻';

export function textOf({ phrases, indent }: Line): string {
  return ' '.repeat(indent) + phrases.map(({ text }) => text).join(' ');
}

export function columnsOf(lines: Line[]): number {
  return Math.max(0, ...lines.map((line) => textOf(line).length));
}

/** A state's description, its entry and exit actions, its timers, and the rules that no arrow tells in full. */
export function boxLines(state: ChartState, detail: Detail): Line[] {
  const listed = [...new Set(state.rules.map(({ event }) => event))]
    .map((event) => state.rules.filter((rule) => rule.event === event))
    .filter((rules) => rules.some(({ target, isTimer }, index) => !target || isTimer || index > 0));
  if (detail === 'outline') return triggerLines(listed.flat());

  const lines = [
    ...(['entry', 'exit'] as const)
      .filter((moment) => state[moment].length > 0)
      .flatMap((moment) =>
        wrap([{ role: 'note', text: moment }, ...actionPhrases(state[moment])], BOX_COLUMNS),
      ),
    ...listed.flatMap(branchLines),
  ];
  return [...noteLines(state.description ?? '', columnsOf(lines)), ...lines];
}

export function arrowLines(rules: Rule[], detail: Detail): Line[] {
  return rules
    .filter(
      (rule, index) => detail === 'full' || rules.findIndex(({ event }) => event === rule.event) === index,
    )
    .flatMap((rule) => {
      const rest = detail === 'full' ? [...guardPhrases(rule), ...actionPhrases(rule.actions)] : [];
      return wrap([triggerPhrase(rule), ...rest], ARROW_COLUMNS).map((line) => ({ ...line, rule }));
    });
}

/** What an arrow says of one rule, unbroken. */
export function arrowText(rule: Rule, detail: Detail): string {
  return arrowLines([rule], detail)
    .map((line) => textOf(line).trim())
    .join(' ');
}

export function noteLines(note: string, columns: number): Line[] {
  const words = note.match(/\S+/g) ?? [];
  return wrap(
    words.map((text) => ({ role: 'note', text })),
    Math.max(columns, NOTE_COLUMNS),
    0,
    0,
  );
}

/** `if isReady`, `else if isFull` or `else`. */
export function conditionOf({ branch, guard }: Rule): string {
  return [branch ?? [], guard ? spoken(guard) : []].flat().join(' ');
}

/** `name(one, two: 2)` reads `name one two=2`. Calls within a call keep their brackets. */
export function spoken(call: string): string {
  const [, name, parameters] = /^(?!and\(|or\()([^(]+)\(([^(]*)\)$/.exec(call) ?? [];
  return parameters ? `${name} ${parameters.replaceAll(': ', '=').replaceAll(', ', ' ')}` : call;
}

/** One event's rules, in the order in which they are tried. */
function branchLines(rules: Rule[]): Line[] {
  const linesOf = (rule: Rule, lead: Phrase[], indent: number): Line[] =>
    wrap([...lead, ...guardPhrases(rule), ...outcomePhrases(rule)], BOX_COLUMNS, indent).map((line) => ({
      ...line,
      rule,
    }));
  const [first] = rules;
  if (!first) return [];
  if (rules.length === 1) return linesOf(first, [triggerPhrase(first)], 0);
  return [{ phrases: [triggerPhrase(first)], indent: 0 }, ...rules.flatMap((rule) => linesOf(rule, [], 2))];
}

function triggerLines(rules: Rule[]): Line[] {
  const phrases = [...new Map(rules.map((rule) => [rule.event, triggerPhrase(rule)])).values()];
  return wrap(listOf(phrases), ARROW_COLUMNS, 0, 0);
}

/** A rule that leaves is told in full here too, since its arrow's label may be screens away. */
function outcomePhrases({ target, actions, reenters }: Rule): Phrase[] {
  if (target) return [...actionPhrases(actions), { role: 'note', text: `→ ${target}` }];
  if (reenters) return [...actionPhrases(actions), { role: 'timer', text: REENTERS }];
  return actions.length > 0 ? actionPhrases(actions) : [{ role: 'note', text: '/ nothing' }];
}

function triggerPhrase(rule: Rule): Phrase {
  return { role: rule.isTimer ? 'timer' : 'event', text: rule.trigger, names: rule };
}

function guardPhrases(rule: Rule): Phrase[] {
  return rule.branch ? [{ role: 'guard', text: conditionOf(rule) }] : [];
}

function actionPhrases(actions: string[]): Phrase[] {
  return listOf(actions.map((call, index) => ({ role: 'action', text: (index ? '' : '/ ') + spoken(call) })));
}

function listOf(phrases: Phrase[]): Phrase[] {
  return phrases.map((phrase, index) =>
    index < phrases.length - 1 ? { ...phrase, text: `${phrase.text},` } : phrase,
  );
}

function wrap(phrases: Phrase[], columns: number, indent = 0, hanging = 2): Line[] {
  const lines: Line[] = [];
  for (const phrase of phrases) {
    const last = lines.at(-1);
    if (last && textOf(last).length + phrase.text.length < columns) last.phrases.push(phrase);
    else lines.push({ phrases: [phrase], indent: last ? indent + hanging : indent });
  }
  return lines;
}
