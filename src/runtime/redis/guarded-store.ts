import type { Problem } from '../problem.ts';
import { NO_HEAD, type Commit, type Meta, type Verdict } from '../store/store.ts';
import type { RedisClient } from './connection.ts';
import { erasedWorldsKey } from './erasure.ts';
import { RedisStore } from './redis-store.ts';

/** The ids of the worlds that Redis has held, kept somewhere else. */
export interface KnownWorlds {
  read(): Promise<Set<string>>;
  add(worldId: string): Promise<void>;
  remove(worldId: string): Promise<void>;
  /** What the operator is told. */
  explainLoss(worldIds: string[], extent: 'all' | 'some'): Promise<Problem>;
}

/**
 * An emptied Redis looks just like a new one. So wherever this store finds nothing, and before it begins a world,
 * it asks whether there should have been something. If so it throws, and nothing is read or written in its place.
 */
export class GuardedStore extends RedisStore {
  readonly #redis: RedisClient;
  readonly #erasedKey: string;
  readonly #known: KnownWorlds;
  readonly #onLoss: ((loss: Problem) => void) | undefined;

  /** Without `onLoss` it only takes note of worlds, as a restore needs. */
  constructor(redis: RedisClient, namespace: string, known: KnownWorlds, onLoss?: (loss: Problem) => void) {
    super(redis, namespace);
    this.#redis = redis;
    this.#erasedKey = erasedWorldsKey(namespace);
    this.#known = known;
    this.#onLoss = onLoss;
  }

  override async register(worldId: string, game: string, first?: Commit): Promise<void> {
    await this.#guard();
    // One that was erased, or that a restored backup was too old to have, is now new again.
    if (!(await super.worlds()).has(worldId)) await this.#known.remove(worldId);
    await super.register(worldId, game, first);
    await this.#redis.srem(this.#erasedKey, worldId);
  }

  override async worlds(): Promise<Map<string, string>> {
    await this.#guard();
    return super.worlds();
  }

  override async meta(worldId: string): Promise<Meta> {
    const meta = await super.meta(worldId);
    await (meta.head === NO_HEAD ? this.#guard([worldId]) : this.#known.add(worldId));
    return meta;
  }

  override async commit(worldId: string, commit: Commit): Promise<Verdict> {
    const verdict = await super.commit(worldId, commit);
    if (verdict.status === 'committed') await this.#known.add(worldId);
    return verdict;
  }

  /** Whether Redis has lost all its worlds or, as one node of a cluster can, any of the suspects. */
  async findLoss(suspects?: string[]): Promise<Problem | undefined> {
    // In this order, a world that another process is just beginning is not taken for lost.
    const known = [...(await this.#known.read())];
    if (known.length === 0) return undefined;
    const registry = await super.worlds();
    const registered = known.filter((id) => registry.has(id));
    if (registered.length === 0) return this.#unlessErased(known, 'all');

    const asked = suspects?.filter((id) => registered.includes(id)) ?? registered;
    const metas = await Promise.all(asked.map((id) => super.meta(id)));
    const lost = asked.filter((_, index) => metas[index]?.head === NO_HEAD);
    return lost.length > 0 ? this.#unlessErased(lost, 'some') : undefined;
  }

  /** A Redis that was emptied has lost its list of erased worlds too. */
  async #unlessErased(missing: string[], extent: 'all' | 'some'): Promise<Problem | undefined> {
    const erased = new Set(await this.#redis.smembers(this.#erasedKey));
    for (const id of missing) if (erased.has(id)) await this.#known.remove(id);
    const lost = missing.filter((id) => !erased.has(id));
    return lost.length > 0 ? this.#known.explainLoss(lost, extent) : undefined;
  }

  async #guard(suspects: string[] = []): Promise<void> {
    const loss = this.#onLoss && (await this.findLoss(suspects));
    if (!loss) return;
    this.#onLoss?.(loss);
    throw loss;
  }
}
