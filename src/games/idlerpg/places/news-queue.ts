import type { News } from '../../../../machines/idlerpg/facts.ts';
import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { PlaceId } from '../../../../machines/idlerpg/rules/seats.ts';
import type { App } from '../../../platform/app.ts';
import type { World } from '../../../runtime/world.ts';

/** Longer than any process could still be sending it. */
const BATCH_MS = 60_000;

export interface Batch {
  /** The same in every process, and at every attempt. */
  id: string;
  text: string;
  lastEntryId: string;
}

/** Puts the oldest of the news into one text, and says how many that accounts for. */
export type Compose = (news: News[]) => { text: string; count: number };

/**
 * What of the realm's feed a place has yet to hear. Its mark is in Redis, so that a crash loses no news, and
 * processes that serve one place side by side agree on each batch.
 */
export class NewsQueue {
  readonly #app: App;
  readonly #world: World<IdleRpg>;
  readonly #markKey: string;

  constructor(app: App, world: World<IdleRpg>, place: PlaceId) {
    this.#app = app;
    this.#world = world;
    this.#markKey = `${app.namespace}:news:${world.id}:${place}`;
  }

  /** A new place hears what happens from now on. */
  async begin(): Promise<void> {
    await this.#unheard();
  }

  /** It stays the next until it is `done`. */
  async next(compose: Compose): Promise<Batch | undefined> {
    const { mark, unheard } = await this.#unheard();
    if (unheard.length === 0) return undefined;
    const { text, count } = compose(unheard.map(({ fact }) => fact));
    const id = `${this.#markKey}:after:${mark}`;
    const ours = JSON.stringify({ id, text, lastEntryId: unheard[count - 1]?.id });
    await this.#app.redis.set(id, ours, 'PX', BATCH_MS, 'NX');
    return JSON.parse((await this.#app.redis.get(id)) ?? ours) as Batch;
  }

  async done({ lastEntryId }: Pick<Batch, 'lastEntryId'>): Promise<void> {
    await this.#app.redis.set(this.#markKey, lastEntryId);
  }

  /** Drops what is waiting, and counts it. */
  async clear(): Promise<number> {
    const { unheard } = await this.#unheard();
    const last = unheard.at(-1);
    if (last) await this.done({ lastEntryId: last.id });
    return unheard.length;
  }

  /** Oldest first, and none for a new place. The mark is read first, so that it cannot be ahead of the feed. */
  async #unheard(): Promise<{ mark: string; unheard: { id: string; fact: News }[] }> {
    const stored = await this.#app.redis.get(this.#markKey);
    const newest = (await this.#world.feed(1))[0]?.id ?? '';
    if (stored === null) await this.#app.redis.set(this.#markKey, newest, 'NX');
    const mark = stored ?? newest;
    if (mark === newest) return { mark, unheard: [] };
    const entries = (await this.#world.feed()).reverse() as { id: string; fact: News }[];
    return { mark, unheard: entries.slice(entries.findIndex(({ id }) => id === mark) + 1) };
  }
}
