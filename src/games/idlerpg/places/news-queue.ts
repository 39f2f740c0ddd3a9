import type { News } from '../../../../machines/idlerpg/facts.ts';
import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { PlaceId } from '../../../../machines/idlerpg/rules/seats.ts';
import type { App } from '../../../platform/app.ts';
import type { FeedEntry } from '../../../runtime/history.ts';
import type { World } from '../../../runtime/world.ts';

/** Longer than Discord remembers a nonce, under which a longer batch would be dropped as a repeat. */
const BATCH_MS = 10 * 60_000;

export interface Batch {
  /** The same in every process, and at every attempt. */
  id: string;
  text: string;
  /** Where it ends. */
  mark: string;
}

/** Puts the oldest of the news into one text, and says how many that accounts for. */
export type Compose = (news: News[]) => { text: string; count: number };

function markOf(entry: FeedEntry<unknown> | undefined): string {
  return entry ? `${entry.wallMs}-${entry.id}` : '0';
}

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
    const ours = JSON.stringify({ id, text, mark: markOf(unheard[count - 1]) });
    await this.#app.redis.set(id, ours, 'PX', BATCH_MS, 'NX');
    return JSON.parse((await this.#app.redis.get(id)) ?? ours) as Batch;
  }

  async done({ mark }: Pick<Batch, 'mark'>): Promise<void> {
    await this.#app.redis.set(this.#markKey, mark);
  }

  /** Drops what is waiting, and counts it. */
  async clear(): Promise<number> {
    const { unheard } = await this.#unheard();
    if (unheard.length > 0) await this.done({ mark: markOf(unheard.at(-1)) });
    return unheard.length;
  }

  /** Oldest first, and none for a new place. The mark is read first, so that it cannot be ahead of the feed. */
  async #unheard(): Promise<{ mark: string; unheard: FeedEntry<News>[] }> {
    const stored = await this.#app.redis.get(this.#markKey);
    const newest = markOf((await this.#world.feed(1))[0]);
    if (stored === null) await this.#app.redis.set(this.#markKey, newest, 'NX');
    const mark = stored ?? newest;
    if (mark === newest) return { mark, unheard: [] };
    const entries = (await this.#world.feed()).reverse() as FeedEntry<News>[];
    const index = entries.findIndex((entry) => markOf(entry) === mark);
    if (index >= 0) return { mark, unheard: entries.slice(index + 1) };
    // The feed has outrun the mark, or a restore has put it back, and old news must not be told again.
    return { mark, unheard: entries.filter(({ wallMs }) => wallMs > parseInt(mark, 10)) };
  }
}
