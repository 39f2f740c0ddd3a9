import { EventEmitter } from 'node:events';
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import { Batch, type DUPLICATE, type Request, type Task } from './batch.ts';
import { isLarge } from './census.ts';
import { WorldClock } from './clock.ts';
import { LeaseLostError, NewerDataError, WorldBusyError } from './errors.ts';
import type { Replica } from './replica.ts';
import { Replicator, type SharedParts, type Trouble } from './replicator.ts';
import type { Verdict } from './store/store.ts';
import type { Fact } from './turn.ts';

const MAX_BACKLOG = 50_000;
/** With fewer, more time goes on syncing. With more, on collecting garbage around all that is in flight. */
const TURNS_PER_COMMIT = 128;

/** Runs one world's turns in arrival order. Those that queue behind a commit in flight share the next. */
export class TurnQueue extends EventEmitter<{
  fact: [Fact];
  load: [Replica];
  leaseLost: [holder: string];
  progress: [];
}> {
  readonly clock: WorldClock;
  /** The lease that this process has, which every commit then checks and renews. */
  holder: string | undefined;
  lastUsedMs = 0;
  readonly #replicator: Replicator;
  readonly #shared: SharedParts;
  readonly #requests: Request[] = [];
  #replica: Replica | undefined;
  /** Already run, on top of the last commit, and yet to be confirmed. */
  #ahead: Batch | undefined;
  #working: Promise<void> | undefined;

  constructor(worldId: string, definition: WorldDefinition, shared: SharedParts) {
    super();
    this.setMaxListeners(0);
    this.clock = new WorldClock(definition.clock, shared.environment);
    this.#replicator = new Replicator(worldId, definition, this.clock, shared);
    this.#shared = shared;
  }

  get backlog(): number {
    return this.#requests.length;
  }

  get trouble(): Readonly<Trouble> {
    return this.#replicator.trouble;
  }

  get isLoaded(): boolean {
    return this.#replica !== undefined;
  }

  /** Whether the copy in memory would be slow to load again. */
  get isLarge(): boolean {
    return isLarge(this.#replica?.meta.census ?? {});
  }

  /** Settles once the store has confirmed the state that the task saw and left. */
  enqueue<T>(task: Task<T> & { eventId?: undefined }): Promise<T>;
  enqueue<T>(task: Task<T>): Promise<T | typeof DUPLICATE>;
  enqueue(task: Task): Promise<unknown> {
    if (this.backlog >= MAX_BACKLOG) return Promise.reject(new WorldBusyError(this.#replicator.ref.worldId));
    const { environment } = this.#shared;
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

  unknownStates(): string[] {
    return this.#replica?.unknownStates() ?? [];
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
        const batch = await this.#settle();
        this.#requests.splice(0, batch.outcomes.length);
        this.#report(batch);
      } catch (error) {
        this.#replica = this.#ahead = undefined;
        if (error instanceof NewerDataError)
          this.#shared.events.emit('refusal', { ...this.#replicator.ref, error });
        for (const request of this.#requests.splice(0)) request.reject(error);
      }
      this.emit('progress');
    }
    this.#working = undefined;
  }

  /** Runs the first requests again and again, until the store confirms them. */
  async #settle(): Promise<Batch> {
    let requests = this.#requests.slice(0, TURNS_PER_COMMIT);
    // Once the replica has been confirmed since these requests arrived, reading it needs no second word.
    let isFresh = !this.#replica;
    for (let replica = this.#replica ?? (await this.#refresh()); ; isFresh = true) {
      const batch = this.#ahead ?? this.#run(requests, replica, 0);
      this.#ahead = undefined;
      if (batch.needsCommit) {
        const verdict = await this.#commit(batch, replica);
        if (verdict.status === 'committed') return batch;
        if (verdict.status === 'leaseLost' && batch.holder) this.giveUp(batch.holder);
        if (verdict.status === 'duplicate') markDuplicates(requests, verdict.eventIds);
        // A shorter batch has a better chance against a busy rival.
        else requests = requests.slice(0, Math.ceil(requests.length / 2));
        replica = await this.#refresh();
      } else if (isFresh) {
        replica.confirm(replica.meta);
        return batch;
      } else {
        const { head } = replica.meta;
        // A passing buffer is the only thing that a turn can change without a write.
        const isUntouched = replica.savepoint() === 0;
        replica = await this.#refresh();
        if (isUntouched && replica.meta.head === head && batch.holder === this.holder) return batch;
      }
    }
  }

  /** While the store works on one batch, the next is run on top of it. If the first fails, both are undone. */
  async #commit(batch: Batch, replica: Replica): Promise<Verdict> {
    const committing = this.#replicator.commit(replica, batch);
    const waiting = this.#requests.slice(batch.outcomes.length, batch.outcomes.length + TURNS_PER_COMMIT);
    const ahead = waiting.length > 0 ? this.#run(waiting, replica, batch.nowMs) : undefined;
    const verdict = await committing;
    if (verdict.status === 'committed') this.#ahead = ahead;
    return verdict;
  }

  #run(requests: Request[], replica: Replica, notBeforeMs: number): Batch {
    const batch = new Batch(replica, this.clock.notBeforeCommit(notBeforeMs), this.holder);
    const nowMs = this.clock.now();
    for (const request of requests) {
      if (batch.isFull) break;
      // It may have arrived under a lease that is lost, and with it the time since the last commit.
      request.nowMs = Math.min(request.nowMs, nowMs);
      const { holder } = request.task;
      if (holder && holder !== this.holder)
        batch.refuse(request, new LeaseLostError(this.#replicator.ref.worldId));
      else batch.run(request);
    }
    return batch;
  }

  /** Drops whatever is not committed, and takes in what others have. */
  async #refresh(): Promise<Replica> {
    const { holder } = this;
    this.#replica?.rollBack(0);
    if (!this.#replica || !(await this.#replicator.catchUp(this.#replica))) {
      // The old copy goes first, so that a large world is never in memory twice.
      this.#replica = undefined;
      this.#replica = await this.#replicator.load();
      this.emit('load', this.#replica);
    }
    if (holder && this.#replica.meta.holder !== holder) this.giveUp(holder);
    return this.#replica;
  }

  #report({ outcomes, latenessMs }: Batch): void {
    const { events } = this.#shared;
    const { ref } = this.#replicator;
    const rate = this.clock.estimate().rate || 1;
    for (const lateMs of latenessMs) events.emit('timer', { latenessMs: lateMs / rate, ...ref });
    for (const outcome of outcomes) {
      const { request, facts } = outcome;
      for (const fact of facts ?? []) this.emit('fact', fact);
      if ('result' in outcome) request.resolve(outcome.result);
      else request.reject(outcome.error);
      if ('error' in outcome && facts)
        events.emit('failure', { cause: request.cause, error: outcome.error, ...ref });
    }
    events.emit('turns', { count: outcomes.filter(({ request }) => !request.task.nature).length, ...ref });
  }
}

function markDuplicates(requests: Request[], eventIds: string[]): void {
  for (const request of requests) {
    const { eventId } = request.task;
    if (eventId !== undefined && eventIds.includes(eventId)) request.isDuplicate = true;
  }
}
