import { EventEmitter } from 'node:events';
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import type { Protocol } from '../../machines/kit/protocol.ts';
import type { Environment } from './environment.ts';
import type { RuntimeEvents } from './events.ts';
import { Problem } from './problem.ts';
import type { SharedParts } from './replicator.ts';
import type { Store } from './store/store.ts';
import { assertReadable, isBehind, versionsOf } from './versions.ts';
import { World } from './world.ts';

const WORLD_ID = /^[\w-]{1,64}$/;
const LONG_REGISTRY = 100;
const LONG_REGISTRY_LIFE_MS = 5000;
const UNLOAD_AFTER_MS = 30 * 60 * 1000;

export interface RuntimeOptions extends Pick<SharedParts, 'beforeUpgrade' | 'giveUpAfterMs'> {
  store: Store;
  definitions: WorldDefinition[];
  environment: Environment;
}

export function isWorldId(text: string): boolean {
  return WORLD_ID.test(text);
}

/** All the worlds that one process has open. */
export class Runtime {
  readonly events: RuntimeEvents = new EventEmitter();
  readonly definitions: WorldDefinition[];
  readonly #shared: SharedParts;
  readonly #closing = new AbortController();
  readonly #worlds = new Map<string, World>();
  #recent = { registry: new Map<string, string>(), readMs: 0 };

  constructor({ definitions, ...shared }: RuntimeOptions) {
    this.definitions = definitions;
    this.#shared = { ...shared, events: this.events, closing: this.#closing.signal };
  }

  /** Cheap: a world is loaded by its first turn or read, and registered by its first commit. */
  world<P extends Protocol>(definition: WorldDefinition<P>, id: string): World<P> {
    if (!isWorldId(id))
      throw new Problem(`A world's id is 1 to 64 letters, digits, - or _, which "${id}" is not.`);
    const key = `${definition.name}/${id}`;
    const world = this.#worlds.get(key) ?? new World<Protocol>(id, definition, this.#shared);
    this.#worlds.set(key, world);
    return world as World<P>;
  }

  /** By the name of its game, as jobs and the registry give it. */
  worldOf(game: string, id: string): World | undefined {
    const definition = this.definitions.find(({ name }) => name === game);
    return definition && this.world(definition, id);
  }

  /** Every stored world of a game that this process knows. */
  async worlds(): Promise<World[]> {
    const registry = await this.#shared.store.worlds();
    return [...registry].flatMap(([id, game]) => this.worldOf(game, id) ?? []);
  }

  /** One game's stored worlds, for a page. A long registry is read only every few seconds. */
  async recentIdsOf({ name }: WorldDefinition): Promise<string[]> {
    const nowMs = this.#shared.environment.now();
    const { registry, readMs } = this.#recent;
    if (registry.size < LONG_REGISTRY || Math.abs(nowMs - readMs) > LONG_REGISTRY_LIFE_MS)
      this.#recent = { registry: await this.#shared.store.worlds(), readMs: nowMs };
    return [...this.#recent.registry].filter(([, game]) => game === name).map(([id]) => id);
  }

  /** The stored worlds that `worlds` leaves out. */
  async unknownWorlds(): Promise<[worldId: string, game: string][]> {
    const registry = await this.#shared.store.worlds();
    return [...registry].filter(([, game]) => !this.definitions.some(({ name }) => name === game));
  }

  /** The worlds that this process has touched. */
  openWorlds(): World[] {
    return [...this.#worlds.values()];
  }

  /** Throws if a later release has written to any world. */
  async checkVersions(): Promise<void> {
    const check = async ({ id, definition }: World): Promise<void> =>
      assertReadable(id, (await this.#shared.store.meta(id)).versions, versionsOf(definition));
    await Promise.all((await this.worlds()).map(check));
  }

  /** Raises every world to this release's versions, and migrates its actors. */
  async upgradeAll(): Promise<void> {
    for (const { id, definition, queue, timekeeper } of await this.worlds()) {
      const { versions } = await this.#shared.store.meta(id);
      if (!versions || !isBehind(versions, versionsOf(definition))) continue;
      await queue.enqueue({ cause: 'migration', nature: 'pulse', work: () => {} });
      await timekeeper.idle();
    }
  }

  /**
   * Unloads small worlds that nobody uses. One with its own clock commits all the time and is slow to load, so its
   * copy is kept within reach of the commit log.
   */
  tidy(): void {
    const nowMs = this.#shared.environment.now();
    for (const world of this.#worlds.values()) {
      const { queue, definition } = world;
      if (queue.holder || queue.backlog > 0) continue;
      if (definition.clock === 'own' && queue.isLoaded) world.read(() => {}).catch(() => {});
      else if (nowMs - queue.lastUsedMs > UNLOAD_AFTER_MS && !queue.isLarge) queue.unload();
    }
  }

  async idle(): Promise<void> {
    await Promise.all(this.openWorlds().map(({ queue }) => queue.idle()));
  }

  /** Turns that are still waiting for the store are refused. */
  close(): void {
    this.#closing.abort();
  }
}
