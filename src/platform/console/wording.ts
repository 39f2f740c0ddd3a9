/** Stored steps in words that need no knowledge of the code. */
import type { StateValue } from 'xstate';
import type { Address } from '../../../machines/kit/protocol.ts';
import { HIDDEN, type HistoryEntry } from '../../runtime/history.ts';
import { formatDuration } from '../wording/index.ts';

const MAX_VALUE_LENGTH = 240;

/** The dotted path of each active leaf state. */
export function statePaths(value: StateValue): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value).flatMap(([parent, child]) => {
    const below = child ? statePaths(child) : [];
    return below.length > 0 ? below.map((path) => `${parent}.${path}`) : [parent];
  });
}

export function stateName(value: StateValue): string {
  return statePaths(value).join(', ');
}

export function nameIn(value: unknown): string | undefined {
  const isPerson = typeof value === 'object' && value !== null && 'name' in value;
  return isPerson && typeof value.name === 'string' ? value.name : undefined;
}

/** The person behind a step, where its event names one. */
export function personOf({ event }: HistoryEntry): string | undefined {
  const { by, input } = event;
  const hasCreator = typeof input === 'object' && input !== null && 'creator' in input;
  return nameIn(hasCreator ? input.creator : by);
}

/** The cause of a step's turn, with the person behind it. */
export function originOf(entry: HistoryEntry): string {
  const person = personOf(entry);
  return person && !entry.cause.includes(person) ? `${person} (${entry.cause})` : entry.cause;
}

/** Who or what made the actor at `address` take a step. */
export function agentOf(address: Address, entry: HistoryEntry): string {
  const from = entry.from === address ? undefined : entry.from;
  if (entry.cause === 'timer') return from ? `a timer, through ${from}` : 'its own timer';
  return from ? `${originOf(entry)}, through ${from}` : originOf(entry);
}

export function duration(seconds: number): string {
  return formatDuration('en', Math.abs(seconds));
}

export function exactDuration(seconds: number): string {
  return formatDuration('en', Math.abs(seconds), { units: 4 });
}

export function signed(amount: number, inWords: (size: number) => string = String): string {
  return `${amount < 0 ? '−' : '+'}${inWords(Math.abs(amount))}`;
}

export function timestamp(unixMs: number): string {
  return `${new Date(unixMs).toISOString().slice(0, 19).replace('T', ' ')} UTC`;
}

/** A stored value on one line. The field's name says its unit. */
export function valueText(field: string, value: unknown): string {
  if (value === null || value === undefined) return 'none';
  if (value === HIDDEN) return HIDDEN;
  if (typeof value === 'number' && /(left|idled|waited)Ms$/.test(field)) return exactDuration(value / 1000);
  if (typeof value === 'number' && /(WallMs|atMs)$/.test(field)) return timestamp(value);
  const text = JSON.stringify(value);
  return text.length <= MAX_VALUE_LENGTH ? text : `${text.slice(0, MAX_VALUE_LENGTH)}…`;
}

/** A log's entry on one line, led by its time. */
export function entryText(entry: unknown): string {
  const { wallMs, ...fields }: Record<string, unknown> = { ...Object(entry) };
  const values = Object.entries(fields).map(([field, value]) => `${field}: ${valueText(field, value)}`);
  return [...(typeof wallMs === 'number' ? [timestamp(wallMs)] : []), ...values].join('  ');
}
