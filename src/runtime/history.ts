/** What operators read: the entries of histories and of a world's own lists. */
import type { EventObject, StateValue } from 'xstate';
import type { Address } from '../../machines/kit/protocol.ts';
import type { EffectNote } from './effect-notes.ts';

export const WORLD_LIST_CAPS = { feed: 500, trace: 1000, turns: 500, failures: 100, ended: 500 };
export const ENDED_ACTOR_LIFE_MS = 30 * 24 * 60 * 60 * 1000;
const MAX_ENTRY_LENGTH = 4000;
const CLIPPED_VALUE_LENGTH = 200;
export const HIDDEN = '(hidden)';
const HIDDEN_CHANGE: Change = [HIDDEN, HIDDEN];

export type Change = [before: unknown, after: unknown];

export interface HistoryEntry {
  wallMs: number;
  /** The world's clock. */
  nowMs: number;
  /** Who or what started the turn. */
  cause: string;
  /** The actor that sent this event, unless it came from outside. */
  from?: Address;
  /** An actor's first entry has the type `created`, and its input. */
  event: EventObject & Record<string, unknown>;
  /** The state after the step. */
  value: StateValue;
  /** By path in the context, such as `totals.paid`. What is absent is null. */
  changes: Record<string, Change>;
  /** Why the event was turned down. Such a step is stored only if it also did something, such as move a timer. */
  refused?: string;
  /** Steps that an earlier release stored lack them. */
  effects?: EffectNote[];
  /** The id of its turn among the world's `turns`, if that had letters. */
  turn?: string;
}

export interface TraceEntry {
  wallMs: number;
  cause: string;
  to: Address;
  type: string;
}

export interface FeedEntry<Fact> {
  id: string;
  wallMs: number;
  fact: Fact;
}

export interface Failure {
  wallMs: number;
  cause: string;
  to?: Address;
  type?: string;
  error: string;
}

export interface Ending {
  wallMs: number;
  address: Address;
  label?: string;
  value: StateValue;
}

export function historyOf(address: Address): string {
  return `${address}/history`;
}

export function logOf(address: Address, log: string): string {
  return `${address}/logs/${log}`;
}

function hideSecret(key: string, value: unknown): unknown {
  const isHarmless = value === undefined || value === null || value === HIDDEN_CHANGE;
  return key === 'secret' && !isHarmless ? HIDDEN : value;
}

/** JSON in which every field named `secret`, at any depth, is hidden. */
export function safeJson(value: unknown): string {
  const text = JSON.stringify(value);
  return text.includes('"secret"') ? JSON.stringify(value, hideSecret) : text;
}

export function withoutSecrets<T>(value: T): T {
  return JSON.parse(safeJson(value));
}

export function encodeHistoryEntry(entry: HistoryEntry): string {
  const text = safeJson(entry);
  if (text.length <= MAX_ENTRY_LENGTH) return text;
  const fields = Object.entries(withoutSecrets(entry.event)).map(([field, value]) => [field, clip(value)]);
  const changes = Object.entries(entry.changes).map(([path, change]) => [
    path,
    change === HIDDEN_CHANGE ? change : change.map(clip),
  ]);
  const room = MAX_ENTRY_LENGTH / CLIPPED_VALUE_LENGTH;
  return safeJson({
    ...entry,
    event: Object.fromEntries(fields),
    changes: Object.fromEntries(changes.slice(0, room)),
    effects: entry.effects?.map((note) => (note[0] === 'announce' ? ['tell', note[1].type] : note)),
  });
}

function clip(value: unknown): unknown {
  const text = safeJson(value);
  return text.length > CLIPPED_VALUE_LENGTH ? `${text.slice(0, CLIPPED_VALUE_LENGTH)}…` : value;
}

/** Contexts are updated by copying, so whatever is the same object has not changed. */
export function changesBetween(before: unknown, after: unknown): Record<string, Change> {
  const changes: Record<string, Change> = {};
  if (isObject(before) && isObject(after)) compare(before, after, '', changes);
  return changes;
}

type Fields = Record<string, unknown>;

function compare(before: Fields, after: Fields, prefix: string, changes: Record<string, Change>): void {
  if (before === after) return;
  for (const field in before) {
    if (!(field in after)) note(field, before[field] ?? null, null);
  }
  for (const field in after) note(field, before[field] ?? null, after[field] ?? null);

  function note(field: string, old: unknown, now: unknown): void {
    if (old === now) return;
    if (field !== 'secret' && isObject(old) && isObject(now))
      compare(old, now, `${prefix}${field}.`, changes);
    else if (typeof now === 'object' && JSON.stringify(old) === JSON.stringify(now)) return;
    else changes[prefix + field] = field === 'secret' ? HIDDEN_CHANGE : [old, now];
  }
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
