import type { EventObject } from 'xstate';
import type { Timer } from '../../machines/kit/definition.ts';
import type { Effect } from '../../machines/kit/effects.ts';
import { splitAddress, type Address, type Stamp } from '../../machines/kit/protocol.ts';
import {
  BROADCASTS_KEY,
  encodeBroadcasts,
  nextBroadcast,
  type Broadcast,
  withBroadcast,
  withoutBroadcastsUpTo,
  type Broadcasts,
} from './broadcasts.ts';
import { BUFFER_KEY_PREFIX, encodeBuffer } from './buffers.ts';
import { encodeDelivery } from './delivery.ts';
import type { Write } from './draft.ts';
import { UnknownTimerError } from './errors.ts';
import { HistoryWriter, type Arrival, type Visit } from './history-writer.ts';
import { knowsTimer } from './machine-check.ts';
import { messageOf } from './problem.ts';
import type { Replica } from './replica.ts';
import type { Snapshot } from './snapshot.ts';
import { begin, earliestTimer, fire, step, type Actor, type Step } from './step.ts';
import type { TurnTrace } from './turn-trace.ts';

/** Letters that follow from one event. More than this is taken for a loop. */
const MAX_LETTERS = 1000;
/** Overdue timers that one turn fires for one actor. The rest wait for the next. */
const MAX_TIMERS = 32;
/** An overdue timer's letter may wake an actor with another, and so on. */
const MAX_DEPTH = 100;
const ADDRESS = /^\w+\/[\w.-]{1,100}$/;
const GOLDEN_RATIO_BITS = 0x9e3779b9;

export interface Fact {
  type: string;
}

/** A letter, or the making of an actor, that waits for its place in the turn. */
type PendingLetter = Visit & { input?: unknown };

/** One outside event and all that follows from it. It changes the replica, and lists what to store. */
export class Turn {
  readonly writes: Write[] = [];
  readonly facts: Fact[] = [];
  /** How overdue each timer was when it fired, on the world's clock. */
  readonly latenessMs: number[] = [];
  readonly replica: Replica;
  readonly arrival: Arrival;
  /** The delivery in hand, for the report if it throws. */
  visit: Visit | undefined;
  /** Hears each step before its effects are performed. */
  onStep: ((address: Address, step: Step) => void) | undefined;
  /** The actor whose overdue timer made this turn throw, if that is what did. */
  ownerOfFailedTimer: Address | undefined;
  readonly #history: HistoryWriter;
  /** How many more timers each actor may fire. None, once it is up to date. */
  readonly #timersLeft = new Map<Address, number>();
  /** The actors whose timer or broadcast is being followed through, the innermost last. */
  readonly #catchingUp: Address[] = [];
  /** The facts of the outside event, without those of catching up. */
  #answer: Fact[] = [];
  #letters: PendingLetter[] = [];
  #serial = 0;

  constructor(replica: Replica, arrival: Arrival) {
    this.replica = replica;
    this.arrival = arrival;
    this.#history = new HistoryWriter(arrival, this.writes);
  }

  /** Returns the facts of this event alone, or nothing if there is no such actor. */
  post(to: Address, event: EventObject): Fact[] | undefined {
    this.visit = { to, event };
    const snapshot = this.wake(to);
    this.#answer = [];
    if (!this.#deliver({ to, event }, snapshot)) return undefined;
    this.#deliverLetters();
    return this.#answer;
  }

  /** Makes an actor as another's `create` effect would. */
  create(address: Address, input: unknown): void {
    this.#create({ to: address, event: { type: 'created' } }, input);
    this.#deliverLetters();
  }

  /** Gives an actor the broadcasts that it has not had, each after the timers that were due before it. */
  hear(to: Address): Snapshot | undefined {
    return this.#catchUp(to, -Infinity);
  }

  /** Brings an actor up to date with its broadcasts and overdue timers. This goes before any event or letter. */
  wake(to: Address): Snapshot | undefined {
    const snapshot = this.#catchUp(to, this.arrival.nowMs);
    // A timer that the rest of this turn sets is not overdue, however short.
    if (!this.#catchingUp.includes(to)) this.#timersLeft.set(to, 0);
    return snapshot;
  }

  /** Stores an actor again, in today's format and with its true deadline. */
  rewrite(address: Address): void {
    const snapshot = this.replica.get(address);
    this.replica.put(address, snapshot, snapshot);
    this.#store(address, snapshot);
  }

  /** Puts off an actor's overdue timers, so that one which throws does not block its other events. */
  postponeTimers(address: Address, delayMs: number): void {
    const before = this.replica.get(address);
    if (!before) return;
    const { nowMs } = this.arrival;
    const timers = { ...before.timers };
    for (const [id, timer] of Object.entries(timers)) {
      if (timer.dueMs <= nowMs) timers[id] = { ...timer, dueMs: nowMs + delayMs };
    }
    this.replica.put(address, before, { ...before, timers });
    this.rewrite(address);
  }

  retireBroadcasts(last: number): void {
    this.#putBroadcasts(withoutBroadcastsUpTo(this.replica.broadcasts, last));
  }

  /** Leaves nothing of the turn to store but a report of its failure. */
  fail(error: unknown): void {
    this.writes.length = this.facts.length = this.latenessMs.length = 0;
    const { cause, wallMs } = this.arrival;
    const [to, type] = [this.visit?.to, this.visit?.event.type];
    this.#history.note('failures', { wallMs, cause, to, type, error: messageOf(error) });
  }

  /** Tells whether there were any. */
  #deliverLetters(): boolean {
    if (this.#letters.length === 0) return false;
    for (const [index, letter] of this.#letters.entries()) {
      if (index === MAX_LETTERS) throw new RangeError(`One event set off over ${MAX_LETTERS} letters`);
      if ('input' in letter) this.#create(letter, letter.input);
      else this.#deliver(letter, this.wake(letter.to));
    }
    for (const trace of new Set(this.#letters.map((letter) => letter.trace))) {
      if (trace) this.#history.closeTrace(trace);
    }
    this.#letters = [];
    return true;
  }

  #deliver(visit: Visit, found: Snapshot | undefined): boolean {
    const { machine, implicit } = this.replica.kindOf(visit.to);
    const snapshot = found ?? (implicit ? this.#create(visit, { id: splitAddress(visit.to).id }) : undefined);
    if (!snapshot) return false;
    this.visit = visit;
    this.#apply(visit, snapshot, step(machine, snapshot, visit.event, this.#stamp()));
    return true;
  }

  #create({ to, from, trace }: Visit, input: unknown): Snapshot | undefined {
    const event = { type: 'created', input };
    const visit = (this.visit = { to, from, event, trace });
    if (!ADDRESS.test(to)) throw new RangeError(`${JSON.stringify(to)} is not an address`);
    if (this.replica.text(to) !== undefined) throw new RangeError(`${to} already exists`);
    this.#timersLeft.set(to, 0);
    return this.#apply(visit, undefined, begin(this.replica.kindOf(to).machine, input, this.#stamp()));
  }

  #catchUp(to: Address, untilMs: number): Snapshot | undefined {
    // What follows from an actor's own timer comes before its next.
    const isMidStep = this.#catchingUp.at(-1) === to;
    let snapshot = this.replica.get(to);
    while (snapshot) {
      const broadcast = nextBroadcast(this.replica.broadcasts, splitAddress(to).kind, snapshot.heard);
      const timer = earliestTimer(snapshot.timers);
      const timersLeft = isMidStep ? 0 : (this.#timersLeft.get(to) ?? MAX_TIMERS);
      if (timer && timersLeft > 0 && timer.dueMs <= (broadcast?.atMs ?? untilMs)) {
        this.#timersLeft.set(to, timersLeft - 1);
        snapshot = this.#fire(to, snapshot, timer);
      } else if (broadcast) snapshot = this.#hear(to, snapshot, broadcast);
      else break;
    }
    return snapshot;
  }

  #fire(to: Address, snapshot: Snapshot, { id, dueMs, event }: Timer & { id: string }): Snapshot | undefined {
    const { machine } = this.replica.kindOf(to);
    const visit = (this.visit = { to, event, cause: 'timer' });
    this.latenessMs.push(this.arrival.nowMs - dueMs);
    try {
      if (!knowsTimer(machine, snapshot.value, event.type)) throw new UnknownTimerError(to, id);
      return this.#followThrough(visit, snapshot, fire(machine, snapshot, id, this.#stamp()));
    } catch (error) {
      this.ownerOfFailedTimer ??= to;
      throw error;
    }
  }

  #hear(to: Address, snapshot: Snapshot, { number, event, from, atMs }: Broadcast): Snapshot | undefined {
    const visit = (this.visit = { to, event, from, cause: 'broadcast' });
    const heard = step(this.replica.kindOf(to).machine, snapshot, event, this.#stamp(atMs));
    // An actor that has no use for a broadcast is not written to just to note that it heard it.
    if (isIdle(snapshot, heard)) return { ...snapshot, heard: number };
    return this.#followThrough(visit, snapshot, heard, number);
  }

  /** Applies a step that belongs to the past, so its letters go ahead of those that are waiting. */
  #followThrough(visit: Visit, before: Snapshot, result: Step, broadcast?: number): Snapshot | undefined {
    if (this.#catchingUp.push(visit.to) > MAX_DEPTH)
      throw new RangeError(`Over ${MAX_DEPTH} actors had to catch up for one another`);
    const waiting = this.#letters;
    this.#letters = [];
    const after = this.#apply(visit, before, result, broadcast);
    const hadLetters = this.#deliverLetters();
    this.#letters = waiting;
    this.#catchingUp.pop();
    return hadLetters ? this.replica.get(visit.to) : after;
  }

  #apply(visit: Visit, before: Snapshot | undefined, result: Step, broadcast?: number): Snapshot | undefined {
    this.onStep?.(visit.to, result);
    const { actor, hasEnded, effects } = result;
    const heard = broadcast ?? before?.heard ?? this.replica.broadcasts.count;
    const after = hasEnded
      ? undefined
      : { heard, value: actor.value, context: actor.context, timers: actor.timers };
    const hasChanged = this.replica.put(visit.to, before, after);
    if (hasChanged) this.#store(visit.to, after);
    const kind = this.replica.kindOf(visit.to);
    const trace = this.#history.trace(kind, visit, before, result);
    for (const effect of effects) this.#perform(visit.to, effect, trace);
    // A question or a refusal stores nothing, and so needs no write to disk.
    if (hasChanged || effects.some(({ type }) => type !== 'tell')) {
      this.#history.step(kind, visit, before, result, trace);
    }
    return after;
  }

  #store(key: Address, snapshot: Snapshot | undefined): void {
    const dueMs = snapshot && earliestTimer(snapshot.timers)?.dueMs;
    // Redis would refuse it half-way through the commit.
    if (dueMs !== undefined && !Number.isFinite(dueMs))
      throw new RangeError(`${key} has a timer with no deadline`);
    this.writes.push({ type: 'record', key, text: this.replica.text(key) }, { type: 'deadline', key, dueMs });
  }

  #perform(from: Address, effect: Effect, trace: TurnTrace | undefined): void {
    const { wallMs, nowMs } = this.arrival;
    switch (effect.type) {
      case 'send':
        this.#letters.push({ to: effect.to, from, event: effect.event, trace });
        break;
      case 'create':
        this.#letters.push({
          to: effect.address,
          from,
          event: { type: 'created' },
          input: effect.input,
          trace,
        });
        break;
      case 'broadcast': {
        const broadcast = { kind: effect.kind, event: effect.event, from, atMs: nowMs };
        this.#putBroadcasts(withBroadcast(this.replica.broadcasts, broadcast));
        break;
      }
      case 'announce':
        this.#history.note('feed', { id: this.#uniqueId(), wallMs, fact: effect.fact });
        this.#tell(effect.fact);
        break;
      case 'tell':
        this.#tell(effect.fact);
        break;
      case 'record':
        this.#history.log(this.replica.kindOf(from), from, effect.log, effect.entry);
        break;
      case 'deliver': {
        const stored = { id: this.#uniqueId(), wallMs, delivery: effect.delivery };
        this.writes.push({
          type: 'post',
          key: effect.key,
          text: encodeDelivery(this.replica.definition, stored),
        });
        break;
      }
      case 'keep':
        this.#keep(effect.name, effect.bytes, effect.durable);
        break;
      case 'forget':
        // The history writer does this last, so that the step's own entries go too.
        break;
      default:
        throw new TypeError(`${from} emitted ${(effect as EventObject).type}, which is no effect`);
    }
  }

  #tell(fact: Fact): void {
    this.facts.push(fact);
    if (this.#catchingUp.length === 0) this.#answer.push(fact);
  }

  #keep(name: string, bytes: Uint8Array, isDurable: boolean): void {
    this.replica.putBuffer(name, bytes);
    if (!isDurable) return;
    const text = encodeBuffer(this.replica.definition, name, bytes);
    this.writes.push({ type: 'record', key: BUFFER_KEY_PREFIX + name, text });
  }

  #putBroadcasts(broadcasts: Broadcasts): void {
    this.replica.putBroadcasts(broadcasts);
    this.writes.push(
      { type: 'record', key: BROADCASTS_KEY, text: encodeBroadcasts(this.replica.definition, broadcasts) },
      { type: 'deadline', key: BROADCASTS_KEY, dueMs: broadcasts.pending[0]?.atMs },
    );
  }

  #stamp(dueMs = this.arrival.nowMs): Stamp {
    const { nowMs, wallMs, seed } = this.arrival;
    const ownSeed = (seed + Math.imul(this.#serial++, GOLDEN_RATIO_BITS)) >>> 0;
    return { nowMs, wallMs, dueMs, seed: ownSeed, view: this.replica.view };
  }

  #uniqueId(): string {
    return [this.arrival.wallMs, this.arrival.seed, this.#serial++]
      .map((part) => part.toString(36))
      .join('-');
  }
}

function isIdle(before: Snapshot, { actor, effects }: Step): boolean {
  const standing = ({ value, timers }: Actor): string => JSON.stringify([value, timers]);
  return effects.length === 0 && actor.context === before.context && standing(actor) === standing(before);
}
