import { Deadlines } from './deadlines.ts';
import {
  CHANGES_PER_PAGE,
  COMMIT_LOG_LENGTH,
  EVENT_ID_WINDOW_MS,
  LEASE_MS,
  NO_HEAD,
  type Agenda,
  type Changes,
  type Commit,
  type ListChange,
  type Meta,
  type OutboxEntry,
  type Records,
  type Store,
  type Verdict,
} from './store.ts';

class StoredWorld {
  meta: Meta = { head: NO_HEAD };
  leaseEndMs = 0;
  readonly records = new Map<string, string>();
  readonly deadlines = new Deadlines();
  /** Each commit, by its parent. */
  readonly log = new Map<string, { id: string; keys: string[] }>();
  readonly lastCommits = new Map<string, string>();
  readonly eventIds = new Map<string, number>();
  readonly lists = new Map<string, { entries: string[]; endMs: number }>();
  readonly outbox = new Map<string, OutboxEntry>();
}

/** The store of sandboxes and simulations. It passes the same contract tests as the Redis one. */
export class MemoryStore implements Store {
  readonly #registry = new Map<string, string>();
  readonly #worlds = new Map<string, StoredWorld>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  async register(worldId: string, game: string): Promise<void> {
    if (!this.#registry.has(worldId)) this.#registry.set(worldId, game);
  }

  async worlds(): Promise<Map<string, string>> {
    return new Map(this.#registry);
  }

  async meta(worldId: string): Promise<Meta> {
    return this.#world(worldId).meta;
  }

  async record(worldId: string, key: string): Promise<string | undefined> {
    return this.#world(worldId).records.get(key);
  }

  async *scan(worldId: string): AsyncIterable<Records> {
    yield [...this.#world(worldId).records];
  }

  async changesSince(worldId: string, head: string): Promise<Changes | undefined> {
    const { meta, log, records } = this.#world(worldId);
    const keys = new Set<string>();
    let reached = head;
    while (reached !== meta.head && keys.size < CHANGES_PER_PAGE) {
      const next = log.get(reached);
      if (!next) return undefined;
      for (const key of next.keys) keys.add(key);
      reached = next.id;
    }
    return {
      meta,
      reached,
      records: [...keys].map((key) => [key, records.get(key)]),
      recordCount: records.size,
    };
  }

  async commit(worldId: string, commit: Commit): Promise<Verdict> {
    const world = this.#world(worldId);
    if (world.lastCommits.get(commit.writer) !== commit.id) {
      if (commit.holder && commit.holder !== world.meta.holder) return { status: 'leaseLost' };
      if (commit.parent !== world.meta.head) return { status: 'conflict' };
      const sinceMs = commit.wallMs - EVENT_ID_WINDOW_MS;
      const eventIds = [...commit.eventIds.keys()].filter(
        (id) => (world.eventIds.get(id) ?? sinceMs) > sinceMs,
      );
      if (eventIds.length > 0) return { status: 'duplicate', eventIds };
      this.#advance(world, commit);
      this.#write(world, commit);
    }
    return { status: 'committed', nextDueMs: world.deadlines.earliest()?.dueMs };
  }

  async agenda(worldId: string, nowMs: number, limit: number): Promise<Agenda> {
    const { deadlines } = this.#world(worldId);
    return { due: deadlines.dueBy(nowMs, limit), nextDueMs: deadlines.earliest()?.dueMs };
  }

  async list(worldId: string, name: string, limit?: number): Promise<string[]> {
    const list = this.#world(worldId).lists.get(name);
    return list && list.endMs > this.#now() ? list.entries.toReversed().slice(0, limit) : [];
  }

  lists(worldId: string, names: string[]): Promise<string[][]> {
    return Promise.all(names.map((name) => this.list(worldId, name)));
  }

  async outbox(worldId: string): Promise<OutboxEntry[]> {
    return [...this.#world(worldId).outbox.values()];
  }

  async outboxEntry(worldId: string, key: string): Promise<OutboxEntry | undefined> {
    return this.#world(worldId).outbox.get(key);
  }

  async acknowledge(worldId: string, key: string, text: string): Promise<boolean> {
    const { outbox } = this.#world(worldId);
    const entry = outbox.get(key);
    if (entry?.text === text) return outbox.delete(key);
    outbox.set(key, { ...entry, key, text: `${entry?.text ?? text} ` });
    return false;
  }

  async noteFailure(worldId: string, key: string, failure: string): Promise<void> {
    const { outbox } = this.#world(worldId);
    const entry = outbox.get(key);
    if (entry) outbox.set(key, { ...entry, failure });
  }

  async acquire(worldId: string, holder: string, deadHolder?: string): Promise<boolean> {
    const world = this.#world(worldId);
    world.leaseEndMs = Math.min(world.leaseEndMs, this.#now() + LEASE_MS);
    const isTaken = world.leaseEndMs > this.#now() && ![holder, deadHolder].includes(world.meta.holder);
    if (isTaken) return false;
    world.meta = { ...world.meta, holder };
    world.leaseEndMs = this.#now() + LEASE_MS;
    return true;
  }

  async release(worldId: string, holder: string): Promise<void> {
    const world = this.#world(worldId);
    if (world.meta.holder !== holder) return;
    world.meta = { ...world.meta, holder: undefined };
    world.leaseEndMs = 0;
  }

  #world(worldId: string): StoredWorld {
    const world = this.#worlds.get(worldId) ?? new StoredWorld();
    this.#worlds.set(worldId, world);
    return world;
  }

  #advance(world: StoredWorld, commit: Commit): void {
    world.meta = { ...world.meta, ...commit.meta, head: commit.id };
    if (commit.holder) world.leaseEndMs = this.#now() + LEASE_MS;
    world.lastCommits.set(commit.writer, commit.id);
    world.log.set(commit.parent, { id: commit.id, keys: [...commit.records.keys()] });
    for (const oldest of world.log.keys()) {
      if (world.log.size <= COMMIT_LOG_LENGTH) break;
      world.log.delete(oldest);
    }
    for (const [id, seenMs] of world.eventIds) {
      if (seenMs > commit.wallMs - EVENT_ID_WINDOW_MS) break;
      world.eventIds.delete(id);
    }
    for (const [id, isKept] of commit.eventIds) if (isKept) world.eventIds.set(id, commit.wallMs);
  }

  #write(world: StoredWorld, commit: Commit): void {
    for (const [key, text] of commit.records) {
      if (text === undefined) world.records.delete(key);
      else world.records.set(key, text);
    }
    for (const [key, dueMs] of commit.deadlines) world.deadlines.set(key, dueMs);
    for (const [name, change] of commit.lists) this.#changeList(world, name, change);
    for (const [key, text] of commit.outbox) world.outbox.set(key, { key, text });
  }

  #changeList(world: StoredWorld, name: string, { isErased, entries, cap, lifeMs }: ListChange): void {
    const stored = world.lists.get(name);
    const list =
      stored && !isErased && stored.endMs > this.#now() ? stored : { entries: [], endMs: Infinity };
    list.entries.push(...entries);
    if (entries.length > 0) list.entries.splice(0, list.entries.length - cap);
    if (lifeMs !== undefined) list.endMs = this.#now() + lifeMs;
    if (list.entries.length > 0) world.lists.set(name, list);
    else world.lists.delete(name);
  }
}
