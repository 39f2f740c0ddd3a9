/** Puts the present onto a machine's drawing: which states are active, and how many actors are in each. */
import type { AnyStateMachine, StateValue } from 'xstate';
import { statePaths } from '../../platform/console/wording.ts';
import { formats } from '../../platform/wording/formats.ts';
import { chartOf, statesOf } from '../graph/chart.ts';
import type { Detail } from '../graph/dot.ts';
import { draw } from '../graph/index.ts';
import type { Step } from '../inspect/steps.ts';
import type { Cast } from './census.ts';

/** A state's group, with the outline of its box. */
const BOX = /<g data-state="([^"]*)".*? d="([^"]*)".*?(?=<\/g>)/gs;
const DIGIT_WIDTH = 7.5;

const drawings = new Map<AnyStateMachine, Partial<Record<Detail, Promise<string>>>>();

/** Each is laid out once. */
function drawingOf(machine: AnyStateMachine, detail: Detail): Promise<string> {
  const known = drawings.get(machine) ?? {};
  drawings.set(machine, known);
  return (known[detail] ??= draw(machine, 'svg', detail));
}

function marked(svg: string, part: 'state' | 'edge', names: string[], mark: string): string {
  return names.reduce((text, name) => text.replace(`data-${part}="${name}"`, `$& data-mark="${mark}"`), svg);
}

function isWithin(value: StateValue, path: string): boolean {
  return path === '' || statePaths(value).some((leaf) => `${leaf}.`.startsWith(`${path}.`));
}

/** The arrows that carry the step's event from a state that it left to one that it entered. */
function arrowsTaken(machine: AnyStateMachine, { name, before, after }: Step): string[] {
  return statesOf(chartOf(machine))
    .filter(({ path }) => before !== undefined && isWithin(before, path))
    .flatMap(({ path, rules }) =>
      rules
        .filter(({ trigger }) => `${trigger} `.startsWith(`${name} `))
        .flatMap(({ target }) =>
          target !== undefined && isWithin(after, target) ? `${path}:${target}` : [],
        ),
    );
}

/** `step` is the one that led to the state. */
export async function drawActor(
  machine: AnyStateMachine,
  state: StateValue,
  step: Step | undefined,
): Promise<string> {
  const active = statePaths(state);
  const left = statePaths(step?.before ?? state).filter((path) => !active.includes(path));
  const arrows = step && left.length > 0 ? [...new Set(arrowsTaken(machine, step))] : [];
  const drawing = await drawingOf(machine, 'outline');
  return marked(
    marked(marked(drawing, 'state', active, 'active'), 'state', left, 'left'),
    'edge',
    arrows,
    'taken',
  );
}

/** A pill on the top right corner of a box. */
function countOn(outline: string, count: number): string {
  const numbers = (outline.match(/-?[\d.]+/g) ?? []).map(Number);
  const right = Math.max(...numbers.filter((_, index) => index % 2 === 0));
  const top = Math.min(...numbers.filter((_, index) => index % 2 === 1));
  const text = formats.en.number(count);
  const width = 12 + DIGIT_WIDTH * text.length;
  return (
    `<g class="count" transform="translate(${right + 6 - width} ${top - 12})">` +
    `<rect width="${width}" height="20" rx="10"/><text x="${width / 2}" y="14.5">${text}</text></g>`
  );
}

export async function drawCast({ machine, counts }: Cast, detail: Detail): Promise<string> {
  const counted = (await drawingOf(machine, detail)).replaceAll(BOX, (box, path: string, outline: string) => {
    const count = counts.get(path);
    return count ? box + countOn(outline, count) : box;
  });
  return marked(counted, 'state', [...counts.keys()], 'occupied');
}
