import type { WorldDefinition } from '../../machines/kit/definition.ts';
import type { Batch } from './batch.ts';
import type { WorldClock } from './clock.ts';
import type { Environment } from './environment.ts';
import { ClosedError, DamagedRecordError } from './errors.ts';
import type { RuntimeEvents, WorldRef } from './events.ts';
import { describeUnknownState } from './machine-check.ts';
import { Problem } from './problem.ts';
import { isRefusal, reasonOf } from './refusal.ts';
import { Replica } from './replica.ts';
import { copyWorld, follow, type Sink } from './store/copy.ts';
import { NO_HEAD, type Commit, type Meta, type Store, type Verdict } from './store/store.ts';
import { assertReadable, isBehind, versionsOf, type Versions } from './versions.ts';

const FIRST_RETRY_MS = 25;
const LONGEST_RETRY_MS = 500;

/** What all of a runtime's worlds share. */
export interface SharedParts {
  store: Store;
  environment: Environment;
  events: RuntimeEvents;
  /** Once aborted, nothing waits for the store any more. */
  closing: AbortSignal;
  /** Awaited before the first commit that would shut older releases out of a world. */
  beforeUpgrade?: () => Promise<void>;
  /** For a command: it gives up at once if the store refuses, and after this long if it does not answer. */
  giveUpAfterMs?: number;
}

/** What keeps a world from its work. */
export interface Trouble {
  wait?: { sinceMs: number; reason: string };
  /** Why it could not be loaded, the last time that was tried. */
  damage?: string;
}

/** Keeps a replica and the store in step. In a server, it waits out any outage of the store. */
export class Replicator {
  readonly ref: WorldRef;
  readonly trouble: Trouble = {};
  readonly #definition: WorldDefinition;
  readonly #versions: Versions;
  readonly #clock: WorldClock;
  readonly #shared: SharedParts;
  readonly #writer: string;

  constructor(worldId: string, definition: WorldDefinition, clock: WorldClock, shared: SharedParts) {
    this.ref = { worldId, game: definition.name };
    this.#definition = definition;
    this.#versions = versionsOf(definition);
    this.#clock = clock;
    this.#shared = shared;
    this.#writer = shared.environment.uniqueId();
  }

  async load(): Promise<Replica> {
    for (;;) {
      const loaded = await this.#patiently('read', async (store) => {
        const replica = new Replica(this.#definition);
        const meta = await copyWorld(store, this.ref.worldId, this.#sinkFor(replica));
        return meta && this.#confirm(replica, meta);
      });
      if (!loaded) continue;
      this.trouble.damage = undefined;
      loaded.prepareView();
      this.#followPause(loaded);
      for (const state of loaded.unknownStates()) {
        const error = new RangeError(describeUnknownState(state));
        this.#shared.events.emit('failure', { ...this.ref, cause: 'loading', error });
      }
      return loaded;
    }
  }

  /** False when the replica is too far behind, or from before a restore, and has to be loaded afresh. */
  async catchUp(replica: Replica): Promise<boolean> {
    const changes = await this.#patiently('read', (store) =>
      follow(store, this.ref.worldId, replica.meta.head, this.#sinkFor(replica)),
    );
    if (!changes) return false;
    this.#followPause(this.#confirm(replica, changes.meta));
    return true;
  }

  /** Commits the replica as it stands at this call. It may go on changing meanwhile. */
  async commit(replica: Replica, { draft, nowMs, holder }: Batch): Promise<Verdict> {
    const { environment, events } = this.#shared;
    const { worldId, game } = this.ref;
    const { head: parent, versions } = replica.meta;
    const savepoint = replica.savepoint();
    const meta: Commit['meta'] = { versions: this.#versions, census: replica.census() };
    this.#followPause(replica);
    if (versions && isBehind(versions, this.#versions)) await this.#shared.beforeUpgrade?.();

    const clock = holder || this.#definition.clock === 'wall' ? this.#clock.mark(nowMs) : undefined;
    if (clock) meta.clock = clock;
    const header = {
      id: environment.uniqueId(),
      parent,
      writer: this.#writer,
      holder,
      wallMs: environment.now(),
    };
    const commit = { ...header, meta, ...draft.writes };

    if (parent === NO_HEAD) await this.#patiently('write', (store) => store.register(worldId, game, commit));
    const verdict = await this.#patiently('write', (store) => store.commit(worldId, commit));
    if (verdict.status === 'conflict') events.emit('conflict', this.ref);
    if (verdict.status !== 'committed') return verdict;
    this.#confirm(replica, { ...replica.meta, ...meta, head: commit.id }, savepoint);
    const durationMs = environment.now() - commit.wallMs;
    events.emit('commit', {
      ...this.ref,
      durationMs,
      nextDueMs: verdict.nextDueMs,
      outboxKeys: [...commit.outbox.keys()],
    });
    return verdict;
  }

  /** Call it only while no uncommitted turn has run ahead. A commit that fails is put right by catching up. */
  #followPause({ view }: Replica): void {
    this.#clock.setPaused(this.#definition.isPaused?.(view) ?? false);
  }

  #sinkFor(replica: Replica): Sink {
    return (records, { versions }) => {
      assertReadable(this.ref.worldId, versions, this.#versions);
      replica.load(records);
    };
  }

  #confirm(replica: Replica, meta: Meta, savepoint?: number): Replica {
    replica.confirm(meta, savepoint);
    this.#clock.adopt(meta.clock);
    return replica;
  }

  async #patiently<T>(purpose: 'read' | 'write', ask: (store: Store) => Promise<T>): Promise<T> {
    const { store, environment, events, closing, giveUpAfterMs } = this.#shared;
    let isInDoubt = false;
    try {
      for (let waitMs = FIRST_RETRY_MS; !closing.aborted; waitMs = Math.min(2 * waitMs, LONGEST_RETRY_MS)) {
        try {
          return await ask(store);
        } catch (error) {
          if (error instanceof DamagedRecordError) this.trouble.damage = error.message;
          if (error instanceof Problem) throw error;
          if (closing.aborted) break;
          const sinceMs = this.trouble.wait?.sinceMs ?? environment.now();
          this.trouble.wait = { sinceMs, reason: reasonOf(error) };
          // Without an answer, nobody knows whether Redis got the write.
          isInDoubt ||= !isRefusal(error);
          if (
            giveUpAfterMs !== undefined &&
            (isRefusal(error) || environment.now() - sinceMs >= giveUpAfterMs)
          )
            throw this.#givingUp(error, purpose, isInDoubt);
          events.emit('outage', { ...this.ref, error });
          await environment.sleep(waitMs);
        }
      }
    } finally {
      this.trouble.wait = undefined;
    }
    throw new ClosedError();
  }

  #givingUp(error: unknown, purpose: 'read' | 'write', isInDoubt: boolean): Problem {
    const { worldId } = this.ref;
    const what = `${isRefusal(error) ? 'Redis refused' : 'Gave up waiting for Redis'}: ${reasonOf(error)}.`;
    if (purpose === 'read') return new Problem(`${what} ${worldId} could not be read.`);
    return new Problem(
      isInDoubt
        ? `${what} The last change to ${worldId} is stored whole or not at all, so look before you repeat it.`
        : `${what} No part of the last change to ${worldId} was stored.`,
    );
  }
}
