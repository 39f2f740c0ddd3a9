import { kindAt, type ActorState, type Timer, type WorldDefinition } from '../../machines/kit/definition.ts';
import type { Address, Letter, Protocol } from '../../machines/kit/protocol.ts';
import { DUPLICATE } from './batch.ts';
import { isLarge, type Census } from './census.ts';
import { DamagedRecordError } from './errors.ts';
import {
  historyOf,
  logOf,
  withoutSecrets,
  type Ending,
  type Failure,
  type FeedEntry,
  type HistoryEntry,
  type TraceEntry,
} from './history.ts';
import { Outbox } from './outbox.ts';
import { Problem } from './problem.ts';
import { faultOf } from './record-check.ts';
import type { SharedParts } from './replicator.ts';
import { decodeSnapshot } from './snapshot.ts';
import { parseStored } from './stored-json.ts';
import { Timekeeper } from './timekeeper.ts';
import { TurnQueue } from './turn-queue.ts';
import type { TracedTurn } from './turn-trace.ts';
import type { Turn } from './turn.ts';

const EVENT_ID = /^[ -~]{1,200}$/;

/** A letter, or a way to address one from the world as it is when the turn runs. */
export type Submission<P extends Protocol> = Letter<P> | ((view: P['view']) => Letter<P> | undefined);

export interface Origin {
  /** Who or what it came from. Histories and the trace keep this, so it should hold no host or secret. */
  cause: string;
  /** A second event with the same id within an hour has no effect. */
  id?: string;
}

export interface Receipt<P extends Protocol> {
  status: 'applied' | 'duplicate' | 'missing';
  facts: P['fact'][];
}

export interface Reading<P extends Protocol> {
  view: P['view'];
  nowMs: number;
  wallMs: number;
  /** How fast the world's clock is running. 0 is stopped. */
  rate: number;
  actor: (address: Address) => ActorState | undefined;
}

/** An actor as an operator may see it, with its secrets hidden. */
export interface Inspection extends ActorState {
  address: Address;
  label?: string;
  /** The earliest first. */
  timers: (Timer & { id: string })[];
  nowMs: number;
  rate: number;
}

/** The unit of consistency: the actors that can reach one another within a turn. */
export class World<P extends Protocol = Protocol> {
  readonly id: string;
  readonly definition: WorldDefinition<P>;
  readonly queue: TurnQueue;
  readonly timekeeper: Timekeeper;
  readonly outbox: Outbox;
  readonly #shared: SharedParts;

  constructor(id: string, definition: WorldDefinition<P>, shared: SharedParts) {
    this.id = id;
    this.definition = definition;
    this.queue = new TurnQueue(id, definition, shared);
    this.timekeeper = new Timekeeper(id, definition, this.queue, shared.store);
    this.outbox = new Outbox(shared.store, id, definition, shared.environment.now);
    this.#shared = shared;
  }

  /** How many turns are waiting or in flight. */
  get backlog(): number {
    return this.queue.backlog;
  }

  /** Settles when the backlog next shrinks, so that a gateway can hold back its input until then. */
  progress(): Promise<void> {
    return new Promise((resolve) => (this.backlog > 0 ? this.queue.once('progress', resolve) : resolve()));
  }

  /** Runs one turn, in call order. It settles once the result is durable, however long Redis is away. */
  async submit(submission: Submission<P>, { cause, id }: Origin, holder?: string): Promise<Receipt<P>> {
    if (id !== undefined && !EVENT_ID.test(id))
      throw new RangeError("An event's id is 1 to 200 characters of ASCII");
    const work = (turn: Turn): P['fact'][] | undefined => {
      const letter = typeof submission === 'function' ? submission(turn.replica.view) : submission;
      return letter && turn.post(letter.to, letter.event);
    };
    const facts = await this.queue.enqueue({ cause, eventId: id, holder, work });
    if (facts === DUPLICATE) return { status: 'duplicate', facts: [] };
    return facts ? { status: 'applied', facts } : { status: 'missing', facts: [] };
  }

  /** Takes its place among the turns, and may run twice. The view goes on changing, so copy what you need. */
  read<T>(reader: (reading: Reading<P>) => T): Promise<T> {
    return this.#look(({ replica, arrival }) =>
      reader({
        ...this.queue.clock.estimate(),
        view: replica.view,
        wallMs: arrival.wallMs,
        actor: (address) => replica.get(address),
      }),
    );
  }

  /** Hears the facts of the turns that this process commits, in order, until the result is called. */
  onFact(listener: (fact: P['fact']) => void): () => void {
    const guarded = (fact: P['fact']): void => {
      try {
        listener(fact);
      } catch (error) {
        const ref = { worldId: this.id, game: this.definition.name };
        this.#shared.events.emit('failure', { ...ref, cause: `telling ${fact.type}`, error });
      }
    };
    this.queue.on('fact', guarded);
    return () => this.queue.off('fact', guarded);
  }

  inspect(address: Address): Promise<Inspection | undefined> {
    return this.#look(({ replica }) => {
      const snapshot = replica.get(address);
      if (!snapshot) return undefined;
      const { value, context } = snapshot;
      const label = replica.kindOf(address).label?.(context as never);
      const timers = Object.entries(snapshot.timers).map(([id, timer]) => ({ id, ...timer }));
      timers.sort((a, b) => a.dueMs - b.dueMs);
      return withoutSecrets({ address, label, value, context, timers, ...this.queue.clock.estimate() });
    });
  }

  /** As of the last commit. It does not load the world. */
  async census(): Promise<Census> {
    return (await this.#shared.store.meta(this.id)).census ?? {};
  }

  /** One actor as of the last commit, without loading the world. */
  async peek(address: Address): Promise<ActorState | undefined> {
    const text = await this.#shared.store.record(this.id, address);
    if (text === undefined) return undefined;
    try {
      return decodeSnapshot(kindAt(this.definition, address), text);
    } catch (error) {
      if (error instanceof Problem) throw error;
      throw new DamagedRecordError(address, faultOf(this.definition, address, text) ?? 'it is not an actor');
    }
  }

  /** Loads a large world ahead of its first use. */
  async preload(): Promise<void> {
    try {
      if (isLarge(await this.census())) await this.read(() => {});
    } catch {
      // That first use will meet the same trouble, and report it.
    }
  }

  /** This and the lists below are newest first. */
  log<L extends keyof P['logs'] & string>(
    address: Address,
    name: L,
    limit?: number,
  ): Promise<P['logs'][L][]> {
    return this.#list(logOf(address, name), limit);
  }

  history(address: Address, limit?: number): Promise<HistoryEntry[]> {
    return this.#list(historyOf(address), limit);
  }

  feed(limit?: number): Promise<FeedEntry<P['fact']>[]> {
    return this.#list('feed', limit);
  }

  trace(limit?: number): Promise<TraceEntry[]> {
    return this.#list('trace', limit);
  }

  turns(limit?: number): Promise<TracedTurn[]> {
    return this.#list('turns', limit);
  }

  failures(limit?: number): Promise<Failure[]> {
    return this.#list('failures', limit);
  }

  /** Actors that reached a final state. Their histories stay for 30 days. */
  ended(limit?: number): Promise<Ending[]> {
    return this.#list('ended', limit);
  }

  #look<T>(work: (turn: Turn) => T): Promise<T> {
    return this.queue.enqueue({ cause: 'read', nature: 'read', work });
  }

  async #list<Entry>(name: string, limit?: number): Promise<Entry[]> {
    const entries = await this.#shared.store.list(this.id, name, limit);
    return entries.map((entry) => parseStored(entry, `An entry of list:${name} in ${this.id}`) as Entry);
  }
}
