import { EventEmitter } from 'node:events';
import type { WorldDefinition } from '../../machines/definition.ts';
import { Batch, type DUPLICATE, type Outcome, type Request, type Task } from './batch.ts';
import { WorldClock } from './clock.ts';
import { LeaseLostError, NewerDataError, WorldBusyError } from './errors.ts';
import { Link, type Surroundings } from './link.ts';
import type { Replica } from './replica.ts';
import type { Fact } from './turn.ts';

export const MAX_BACKLOG = 50_000;
const TURNS_PER_COMMIT = 256;

/** Runs one world's turns in arrival order. Those that queue behind a commit in flight share the next. */
export class TurnQueue extends EventEmitter<{ fact: [Fact]; load: [Replica]; leaseLost: [holder: string] }> {
  readonly clock: WorldClock;
  /** The lease that this process has, which every commit then checks and renews. */
  holder: string | undefined;
  lastUsedMs = 0;
  readonly #link: Link;
  readonly #around: Surroundings;
  readonly #requests: Request[] = [];
  #replica: Replica | undefined;
  #working: Promise<void> | undefined;

  constructor(worldId: string, definition: WorldDefinition, around: Surroundings) {
    super();
    this.setMaxListeners(0);
    this.clock = new WorldClock(definition.clock, around.environment);
    this.#link = new Link(worldId, definition, this.clock, around);
    this.#around = around;
  }

  get backlog(): number {
    return this.#requests.length;
  }

  get isLoaded(): boolean {
    return this.#replica !== undefined;
  }

  /** Settles once the store has confirmed the state that the task saw and left. */
  enqueue<T>(task: Task<T> & { eventId?: undefined }): Promise<T>;
  enqueue<T>(task: Task<T>): Promise<T | typeof DUPLICATE>;
  enqueue(task: Task): Promise<unknown> {
    if (this.backlog >= MAX_BACKLOG) return Promise.reject(new WorldBusyError(this.#link.ref.worldId));
    const { environment } = this.#around;
    const wallMs = (this.lastUsedMs = environment.now());
    const [nowMs, seed] = [this.clock.now(), environment.seed()];
    return new Promise((resolve, reject) => {
      this.#requests.push({
        task,
        cause: task.cause,
        wallMs,
        nowMs,
        seed,
        isDuplicate: false,
        resolve,
        reject,
      });
      this.#working ??= this.#work();
    });
  }

  async idle(): Promise<void> {
    await this.#working;
  }

  /** Frees the memory of a world that is not in use. */
  unload(): void {
    if (!this.#working && !this.holder) this.#replica = undefined;
  }

  giveUp(holder: string): void {
    if (this.holder !== holder) return;
    this.holder = undefined;
    this.clock.abandon();
    this.emit('leaseLost', holder);
  }

  async #work(): Promise<void> {
    // What arrives in this same tick shares the first commit.
    await Promise.resolve();
    while (this.#requests.length > 0) {
      try {
        const { outcomes } = await this.#settle();
        this.#requests.splice(0, outcomes.length);
        this.#report(outcomes);
      } catch (error) {
        this.#replica = undefined;
        if (error instanceof NewerDataError)
          this.#around.events.emit('refusal', { ...this.#link.ref, error });
        for (const request of this.#requests.splice(0)) request.reject(error);
      }
    }
    this.#working = undefined;
  }

  /** Runs the first requests again and again, until the store confirms them. */
  async #settle(): Promise<Batch> {
    let requests = this.#requests.slice(0, TURNS_PER_COMMIT);
    // Once the replica has been confirmed since these requests arrived, reading it needs no second word.
    let isFresh = !this.#replica;
    for (let replica = this.#replica ?? (await this.#refresh()); ; isFresh = true) {
      const { holder } = this;
      const batch = this.#run(requests, replica);
      if (!batch.needsCommit) {
        const head = replica.meta.head;
        if (isFresh) return this.#keep(batch, replica);
        // A passing buffer is the only thing that a turn can change without a write.
        const isUntouched = replica.savepoint() === 0;
        replica.rollBack(0);
        replica = await this.#refresh();
        if (isUntouched && replica.meta.head === head && holder === this.holder) return batch;
        continue;
      }
      const verdict = await this.#link.commit(replica, batch.draft, batch.nowMs, holder);
      if (verdict.status === 'committed') return batch;
      replica.rollBack(0);
      if (verdict.status === 'duplicate') markDuplicates(requests, verdict.eventIds);
      // A shorter batch has a better chance against a busy rival.
      else requests = requests.slice(0, Math.ceil(requests.length / 2));
      if (verdict.status === 'leaseLost' && holder) this.giveUp(holder);
      replica = await this.#refresh();
    }
  }

  #run(requests: Request[], replica: Replica): Batch {
    const batch = new Batch(replica, this.clock.notBeforeCommit(0));
    for (const request of requests) {
      if (batch.isFull) break;
      const { holder } = request.task;
      if (holder && holder !== this.holder) batch.refuse(request, new LeaseLostError(this.#link.ref.worldId));
      else batch.run(request);
    }
    return batch;
  }

  #keep(batch: Batch, replica: Replica): Batch {
    replica.confirm(replica.meta);
    return batch;
  }

  async #refresh(): Promise<Replica> {
    const { holder } = this;
    if (!this.#replica || !(await this.#link.catchUp(this.#replica))) {
      // The old copy goes first, so that a large world is never in memory twice.
      this.#replica = undefined;
      this.#replica = await this.#link.load();
      this.emit('load', this.#replica);
    }
    if (holder && this.#replica.meta.holder !== holder) this.giveUp(holder);
    return this.#replica;
  }

  #report(outcomes: Outcome[]): void {
    const { events } = this.#around;
    const { ref } = this.#link;
    const rate = this.clock.estimate().rate || 1;
    for (const outcome of outcomes) {
      const { request, turn } = outcome;
      for (const latenessMs of turn?.latenessMs ?? [])
        events.emit('timer', { ...ref, latenessMs: latenessMs / rate });
      for (const fact of turn?.facts ?? []) this.emit('fact', fact);
      if ('result' in outcome) request.resolve(outcome.result);
      else request.reject(outcome.error);
      if ('error' in outcome && turn)
        events.emit('failure', { ...ref, cause: request.cause, error: outcome.error });
    }
    events.emit('turns', { ...ref, count: outcomes.filter(({ request }) => !request.task.nature).length });
  }
}

function markDuplicates(requests: Request[], eventIds: string[]): void {
  for (const request of requests) {
    const { eventId } = request.task;
    if (eventId !== undefined && eventIds.includes(eventId)) request.isDuplicate = true;
  }
}
