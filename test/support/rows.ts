/** Plays and checks the rows of path tables. transitions.ts says how to write them. */
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import type { StateValue } from 'xstate';
import type { Timers, WorldDefinition } from '../../machines/kit/definition.ts';
import type { Address, Kind, Letter, Protocol } from '../../machines/kit/protocol.ts';
import { Checkpoint, type Outcome } from './checkpoint.ts';
import type { Move, WorldState } from './walk.ts';

type OneOrMore<T> = T | readonly T[];
/** Each is a type, or some of the fields. */
type Expected = OneOrMore<string | object>;
type Start<P extends Protocol> = OneOrMore<string | Move<P> | ((world: WorldState<P>) => Move<P>)>;
type Trigger<P extends Protocol> = string | P['actors'][Kind<P>]['event'] | Letter<P>;

export type Worlds<P extends Protocol> = Record<string, Start<P>>;

export interface Expectation {
  announces?: Expected;
  tells?: Expected;
  delivers?: Expected;
  sends?: Expected;
  records?: OneOrMore<{ log: string; entry?: unknown }>;
  timers?: Record<string, number | null>;
  forgets?: boolean;
  [observed: string]: unknown;
}

export interface Row<P extends Protocol> {
  name?: string;
  actor?: Address;
  from: Start<P>;
  afterMs?: number;
  seed?: number;
  on: Trigger<P> | ((world: WorldState<P>) => Trigger<P>);
  to?: OneOrMore<string>;
  expect: Expectation;
}

export interface Table<P extends Protocol> {
  actor: Address;
  worlds?: Worlds<P>;
  /** What a player can see of the world. The actor may not exist yet, or any longer. */
  observe: (world: WorldState<P>, actor: Address) => Record<string, unknown>;
  /** Timers that follow from what is observed, in ms from now. They are checked after every row. */
  usualTimers?: (world: WorldState<P>, actor: Address) => Record<string, number>;
  rows: Row<P>[];
}

export interface Tables<P extends Protocol> {
  definition: WorldDefinition<P>;
  worlds?: Worlds<P>;
  tables: Table<P>[];
}

export interface Case<P extends Protocol> {
  title: string;
  /** The starting world is built the first time, and kept. */
  play: () => Outcome<P>;
  check: (outcome: Outcome<P>) => void;
}

export function casesOf<P extends Protocol>({ definition, worlds, tables }: Tables<P>): Case<P>[] {
  const empty = new Checkpoint(definition);
  return tables.flatMap((table) =>
    table.rows.map((row) => {
      const address = row.actor ?? table.actor;
      let start: Checkpoint<P> | undefined;
      return {
        title: titleOf(address, row),
        play: () => play((start ??= build(empty, row.from, { ...worlds, ...table.worlds })), address, row),
        check: (outcome) => check(outcome, address, table, row),
      };
    }),
  );
}

function titleOf<P extends Protocol>(address: Address, { name, from, on, to }: Row<P>) {
  const world = listOf(from).map((part) => (typeof part === 'string' ? part : '…'));
  const trigger = typeof on === 'string' ? on : ((on as any).type ?? (on as any).event?.type ?? '…');
  return `${address} from ${world.join(' ')} on ${trigger}${to ? ` to ${String(to)}` : ''}${name ? `: ${name}` : ''}`;
}

export function build<P extends Protocol>(
  base: Checkpoint<P>,
  start: Start<P>,
  worlds: Worlds<P>,
): Checkpoint<P> {
  return listOf(start).reduce((checkpoint: Checkpoint<P>, part) => {
    if (typeof part !== 'string') return checkpoint.after(part);
    if (!worlds[part]) throw new RangeError(`No world is named ${part}`);
    return build(checkpoint, worlds[part], worlds);
  }, base);
}

function play<P extends Protocol>(start: Checkpoint<P>, address: Address, { on, afterMs, seed }: Row<P>) {
  const trigger = typeof on === 'function' ? on(start.look(afterMs)) : on;
  if (typeof trigger === 'string' && trigger.startsWith('after ')) {
    const pending = Object.keys(start.look().actor(address)?.timers ?? {});
    const id = pending.find((candidate) => `after ${timerName(candidate)}` === trigger);
    if (!id) throw new RangeError(`${address} is not waiting ${trigger}, but has: ${pending.join(', ')}`);
    return start.watch(address, { wake: address, afterMs, seed }, id);
  }
  const event = typeof trigger === 'string' ? { type: trigger } : trigger;
  const letter = 'type' in event ? { to: address, event } : event;
  return start.watch(address, { afterMs, seed, ...letter } as Move<P>);
}

function check<P extends Protocol>(outcome: Outcome<P>, address: Address, table: Table<P>, row: Row<P>) {
  const { announces, tells, delivers, sends, records, timers, forgets = false, ...observed } = row.expect;
  const { before, after } = outcome;
  const expectedTimers = { ...table.usualTimers?.(after, address), ...timers };
  const to = listOf(row.to);

  expect({
    to: statesEntered(before.actor(address)?.value, outcome.value, to),
    timers: timerChanges(outcome, address, expectedTimers),
    forgets: outcome.forgets,
    ...changes(table.observe(before, address), table.observe(after, address), observed),
  }).toEqual({ to: [...to].sort(), timers: expectedTimers, forgets, ...observed });

  const lists = Object.entries({ announces, tells, delivers, sends, ...(records && { records }) });
  const fieldsOf = (item: string | object) => (typeof item === 'string' ? { type: item } : item);
  expect(outcome.lists).toMatchObject(
    Object.fromEntries(lists.map(([name, items]) => [name, listOf(items).map(fieldsOf)])),
  );
}

/** Those that are new or named, under the row's names for them. */
function statesEntered(before: StateValue | undefined, after: StateValue | undefined, named: string[]) {
  const nameOf = (path: string) => named.find((name) => `.${path}`.endsWith(`.${name}`));
  const earlier = pathsOf(before);
  return pathsOf(after)
    .flatMap((path) => nameOf(path) ?? (earlier.includes(path) ? [] : path))
    .sort();
}

function pathsOf(value: StateValue = {}): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value).flatMap(([key, inner]) => {
    const paths = pathsOf(inner);
    return paths.length > 0 ? paths.map((path) => `${key}.${path}`) : key;
  });
}

function timerChanges<P extends Protocol>(
  { before, after, fired }: Outcome<P>,
  address: Address,
  named: object,
) {
  const [earlier = {}, later = {}] = [before, after].map((world) => world.actor(address)?.timers);
  const isImplied = (id: string) => id === fired || id.startsWith('xstate.after.') || !after.actor(address);
  const seen: Record<string, number | null> = {};
  for (const name in named) seen[name] = null;
  for (const id in earlier) if (!later[id] && !isImplied(id)) seen[timerName(id)] = null;
  for (const [id, { dueMs }] of Object.entries(later as Timers)) {
    if (dueMs !== earlier[id]?.dueMs || timerName(id) in named) seen[timerName(id)] = dueMs - after.nowMs;
  }
  return seen;
}

function timerName(id: string) {
  return id.startsWith('xstate.after.') ? id.split('.')[2]! : id;
}

/** What changed or is named, in the form that the row names it in. */
function changes(before: Record<string, any>, after: Record<string, any>, named: object) {
  const seen: Record<string, unknown> = {};
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const growth = `${key}GrowsBy`;
    if (growth in named) seen[growth] = after[key] - before[key];
    if (key in named) seen[key] = after[key];
    // Null, since an undefined field would equal one that the row leaves out.
    else if (!(growth in named) && !isDeepStrictEqual(before[key], after[key]))
      seen[key] = after[key] ?? null;
  }
  return seen;
}

function listOf<T>(items: OneOrMore<T> | undefined): T[] {
  return [items ?? []].flat() as T[];
}
