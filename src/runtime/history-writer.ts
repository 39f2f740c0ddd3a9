import { isDeepStrictEqual } from 'node:util';
import type { EventObject } from 'xstate';
import type { KindDefinition } from '../../machines/kit/definition.ts';
import { refusalIn } from '../../machines/kit/effects.ts';
import type { Address } from '../../machines/kit/protocol.ts';
import type { Write } from './draft.ts';
import { notesOf } from './effect-notes.ts';
import {
  changesBetween,
  encodeHistoryEntry,
  ENDED_ACTOR_LIFE_MS,
  historyOf,
  logOf,
  safeJson,
  WORLD_LIST_CAPS,
  type Ending,
  type FeedEntry,
  type Failure,
  type HistoryEntry,
  type TraceEntry,
} from './history.ts';
import type { Actor, Step } from './step.ts';
import { subjectOf, TurnTrace } from './turn-trace.ts';

/** What is fixed about a turn when its event arrives. */
export interface Arrival {
  cause: string;
  wallMs: number;
  nowMs: number;
  seed: number;
}

/** One event on its way to one actor. */
export interface Visit {
  to: Address;
  from?: Address;
  event: EventObject;
  cause?: string;
  /** A letter carries that of the step that sent it. */
  trace?: TurnTrace;
}

interface WorldLists {
  feed: FeedEntry<unknown>;
  trace: TraceEntry;
  failures: Failure;
  ended: Ending;
}

/** Writes down a turn: in its actors' histories and logs, and in the world's lists. */
export class HistoryWriter {
  readonly #arrival: Arrival;
  readonly #writes: Write[];
  #traceCount = 0;

  constructor(arrival: Arrival, writes: Write[]) {
    this.#arrival = arrival;
    this.#writes = writes;
  }

  /** Adds a step to the trace of its turn. The first step to send a letter begins one. */
  trace(kind: KindDefinition, visit: Visit, before: Actor | undefined, step: Step): TurnTrace | undefined {
    if (!visit.trace && !step.effects.some(({ type }) => type === 'send' || type === 'create'))
      return undefined;
    const { to, from, event, cause = this.#arrival.cause } = visit;
    const { wallMs, nowMs, seed } = this.#arrival;
    const { value, context } = step.actor;
    const trace = visit.trace ?? new TurnTrace(`${seed.toString(36)}-${this.#traceCount++}`, wallMs, cause);
    // A routine making is a mere preliminary to the letter that follows it.
    if (!before && from && kind.isRoutine?.(event)) return trace;
    trace.add({
      to,
      label: kind.label?.(context as never),
      from,
      type: event.type,
      subject: subjectOf(event),
      entered: isDeepStrictEqual(before?.value, value) ? undefined : value,
      refused: refusalIn(step.effects),
      effects: notesOf(event.type, before?.timers ?? {}, step, nowMs),
    });
    return trace;
  }

  /** Once its last letter has been delivered. */
  closeTrace(trace: TurnTrace): void {
    if (!trace.isLinked) return;
    this.#writes.push({ type: 'append', list: 'turns', entry: trace.encode(), cap: WORLD_LIST_CAPS.turns });
  }

  step(kind: KindDefinition, visit: Visit, before: Actor | undefined, step: Step, trace?: TurnTrace): void {
    const { to, from, event, cause = this.#arrival.cause } = visit;
    if (step.effects.some(({ type }) => type === 'forget')) return this.#forget(kind, to);
    const { wallMs, nowMs } = this.#arrival;
    const { value, context } = step.actor;
    const isRoutine = kind.isRoutine?.(event) ?? false;
    if (!from && !isRoutine) this.note('trace', { wallMs, cause, to, type: event.type });
    if (kind.historyLength > 0 && (!isRoutine || step.hasEnded)) {
      if (trace) trace.isLinked = true;
      const entry = encodeHistoryEntry({
        wallMs,
        nowMs,
        cause,
        from,
        event,
        value,
        changes: changesBetween(before?.context, context),
        refused: refusalIn(step.effects),
        effects: notesOf(event.type, before?.timers ?? {}, step, nowMs),
        turn: trace?.id,
      } as HistoryEntry);
      this.#writes.push({ type: 'append', list: historyOf(to), entry, cap: kind.historyLength });
    }
    if (step.hasEnded) this.#end(kind, to, step.actor);
    // An actor that ended at this address left its lists to expire.
    else if (!before) this.#expire(kind, to, Infinity);
  }

  log(kind: KindDefinition, address: Address, log: string, entry: unknown): void {
    const cap = kind.logs?.[log];
    if (!cap) throw new RangeError(`${address} has no log named ${log}`);
    this.#writes.push({ type: 'append', list: logOf(address, log), entry: safeJson(entry), cap });
  }

  note<Name extends keyof WorldLists>(list: Name, entry: WorldLists[Name]): void {
    this.#writes.push({ type: 'append', list, entry: safeJson(entry), cap: WORLD_LIST_CAPS[list] });
  }

  #end(kind: KindDefinition, address: Address, { value, context }: Actor): void {
    this.#expire(kind, address, ENDED_ACTOR_LIFE_MS);
    if (kind.historyLength === 0) return;
    this.note('ended', {
      wallMs: this.#arrival.wallMs,
      address,
      label: kind.label?.(context as never),
      value,
    });
  }

  #expire(kind: KindDefinition, address: Address, lifeMs: number): void {
    for (const list of listsOf(kind, address)) this.#writes.push({ type: 'expire', list, lifeMs });
  }

  #forget(kind: KindDefinition, address: Address): void {
    for (const list of listsOf(kind, address)) this.#writes.push({ type: 'erase', list });
  }
}

export function listsOf(kind: KindDefinition, address: Address): string[] {
  const logs = Object.keys(kind.logs ?? {}).map((log) => logOf(address, log));
  return kind.historyLength > 0 ? [historyOf(address), ...logs] : logs;
}
