import type { WorldDefinition } from '../../machines/kit/definition.ts';
import { splitAddress, type Address } from '../../machines/kit/protocol.ts';
import { BROADCASTS_KEY } from './broadcasts.ts';
import { Problem } from './problem.ts';
import type { Replica } from './replica.ts';
import { LEASE_MS, type Store } from './store/store.ts';
import type { TurnQueue } from './turn-queue.ts';
import type { Turn } from './turn.ts';
import { isBehind, versionsOf, type Versions } from './versions.ts';

/** Work on many actors goes in chunks of this size, between which everything else gets its turn. */
const ACTORS_PER_CHUNK = 40;
const FAILED_TIMER_RETRY_MS = 60_000;
/** While broadcasts go out, their deadline stays this far ahead, so that a crash is followed by a new start. */
const BROADCAST_WATCH_MS = 5000;

/** What a world does unasked: it fires timers, hands out broadcasts and migrates old snapshots. */
export class Timekeeper {
  readonly #worldId: string;
  readonly #isOnWallClock: boolean;
  readonly #queue: TurnQueue;
  readonly #store: Store;
  #broadcasting: Promise<void> | undefined;
  #migrating: Promise<void> | undefined;
  #stopWaitingForUpgrade = (): void => {};

  constructor(worldId: string, definition: WorldDefinition, queue: TurnQueue, store: Store) {
    this.#worldId = worldId;
    this.#isOnWallClock = definition.clock === 'wall';
    this.#queue = queue;
    this.#store = store;
    queue.on('load', (replica) => this.#migrateOnceUpgraded(replica, versionsOf(definition)));
  }

  /** Wakes the actors whose deadlines have passed, a chunk of them at most. */
  async fireDue(): Promise<{ hasMore: boolean }> {
    const { holder } = this.#queue;
    const { due } = await this.#store.agenda(this.#worldId, this.#queue.clock.now(), ACTORS_PER_CHUNK);
    const wake = (key: string): Promise<void> =>
      key === BROADCASTS_KEY ? this.#startBroadcasting(holder) : this.#wake(key as Address, holder);
    await Promise.all(due.map(wake));
    return { hasMore: due.length === ACTORS_PER_CHUNK };
  }

  /** When to call `fireDue` next, by the wall clock. */
  async nextWakeMs(): Promise<number | undefined> {
    const { nextDueMs } = await this.#store.agenda(this.#worldId, 0, 0);
    return this.wallTimeOf(nextDueMs);
  }

  /** How long the earliest timer has been due, in wall time. Nothing is late on a clock that stands still. */
  async lateMs(wallMs: number): Promise<number> {
    const { nextDueMs } = await this.#store.agenda(this.#worldId, 0, 0);
    if (nextDueMs === undefined) return 0;
    if (this.#isOnWallClock) return Math.max(wallMs - nextDueMs, 0);
    const { clock } = await this.#store.meta(this.#worldId);
    const isRunning = clock !== undefined && clock.rate > 0 && wallMs - clock.atMs < LEASE_MS;
    return isRunning ? Math.max(clock.readingMs - nextDueMs, 0) / clock.rate : 0;
  }

  wallTimeOf(dueMs: number | undefined): number | undefined {
    return dueMs === undefined ? undefined : this.#queue.clock.wallTimeOf(dueMs);
  }

  /** Hands out every pending broadcast now, for work that must come after them. */
  finishBroadcasts(): Promise<void> {
    return this.#broadcast(this.#queue.holder);
  }

  /** Unless they are going out already. On a clock that stands still, no deadline takes up one that was cut short. */
  resumeBroadcasts(holder = this.#queue.holder): void {
    this.#broadcasting ??= this.#broadcast(holder)
      .catch(() => {})
      .finally(() => (this.#broadcasting = undefined));
  }

  /** Waits for the broadcasts and migrations that are under way. */
  async idle(): Promise<void> {
    await Promise.all([this.#broadcasting, this.#migrating]);
  }

  /** Not before something else has raised the world's versions, so that just looking at it upgrades nothing. */
  #migrateOnceUpgraded(replica: Replica, known: Versions): void {
    const outdated = replica.outdated();
    const rewrite = (turn: Turn, address: Address): void => turn.rewrite(address);
    const check = (): void => {
      if (isBehind(replica.meta.versions ?? known, known)) return;
      this.#stopWaitingForUpgrade();
      // Whatever is missed here is migrated when it is read, and again after the next load.
      this.#migrating = this.#inChunks(outdated, 'migration', rewrite).catch(() => {});
    };
    this.#stopWaitingForUpgrade();
    if (outdated.length === 0) return;
    this.#queue.on('progress', check);
    this.#stopWaitingForUpgrade = () => void this.#queue.off('progress', check);
  }

  async #wake(address: Address, holder: string | undefined): Promise<void> {
    try {
      await this.#pastFailingTimers('timer', holder, (turn) => {
        turn.wake(address);
        // With nothing due, the deadline is put right, so that it cannot call again and again.
        if (turn.writes.length === 0) turn.rewrite(address);
      });
    } catch (error) {
      if (error instanceof Problem) throw error;
      await this.#postpone(address, holder);
    }
  }

  /** A timer that throws is put off, and the work runs again: one actor's fault must not cost another its turn. */
  async #pastFailingTimers(
    cause: string,
    holder: string | undefined,
    work: (turn: Turn) => void,
  ): Promise<void> {
    const postponed = new Set<Address>();
    for (;;) {
      const attempt: { turn?: Turn } = {};
      try {
        return await this.#queue.enqueue({ cause, holder, work: (turn) => work((attempt.turn = turn)) });
      } catch (error) {
        const owner = attempt.turn?.ownerOfFailedTimer;
        if (!owner || postponed.has(owner)) throw error;
        postponed.add(owner);
        await this.#postpone(owner, holder);
      }
    }
  }

  #postpone(address: Address, holder: string | undefined): Promise<void> {
    const work = (turn: Turn): void => turn.postponeTimers(address, FAILED_TIMER_RETRY_MS);
    return this.#queue.enqueue({ cause: 'timer', holder, work });
  }

  async #startBroadcasting(holder: string | undefined): Promise<void> {
    await this.#queue.enqueue({ cause: 'broadcast', holder, work: watchBroadcasts });
    // If this stops short, the deadline starts it again.
    this.resumeBroadcasts(holder);
  }

  async #broadcast(holder: string | undefined): Promise<void> {
    const cause = 'broadcast';
    for (;;) {
      const { last, audience } = await this.#queue.enqueue({ cause, nature: 'read', work: audienceOf });
      if (last === undefined) return;
      await this.#inChunks(audience, cause, (turn, address) => turn.hear(address), holder);
      await this.#queue.enqueue({ cause, holder, work: (turn) => turn.retireBroadcasts(last) });
    }
  }

  /** Each actor has a turn of its own, so one that throws is dropped alone. */
  async #inChunks(
    addresses: Address[],
    cause: string,
    work: (turn: Turn, address: Address) => void,
    holder?: string,
  ): Promise<void> {
    for (let from = 0; from < addresses.length; from += ACTORS_PER_CHUNK) {
      const turns = addresses
        .slice(from, from + ACTORS_PER_CHUNK)
        .map((address) => this.#pastFailingTimers(cause, holder, (turn) => work(turn, address)));
      for (const result of await Promise.allSettled(turns)) {
        if (result.status === 'rejected' && result.reason instanceof Problem) throw result.reason;
      }
    }
  }
}

function watchBroadcasts({ replica, writes, arrival }: Turn): void {
  const dueMs = replica.broadcasts.pending.length > 0 ? arrival.nowMs + BROADCAST_WATCH_MS : undefined;
  writes.push({ type: 'deadline', key: BROADCASTS_KEY, dueMs });
}

function audienceOf({ replica }: Turn): { last: number | undefined; audience: Address[] } {
  const { pending } = replica.broadcasts;
  if (pending.length === 0) return { last: undefined, audience: [] };
  const kinds = new Set(pending.map(({ kind }) => kind));
  const audience = replica.addresses().filter((address) => kinds.has(splitAddress(address).kind));
  return { last: pending.at(-1)?.number, audience };
}
