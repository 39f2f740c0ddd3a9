import type { Fact, News, Reply } from '../../../../machines/idlerpg/facts.ts';
import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { World } from '../../../runtime/world.ts';

/** Enough for most looks. A look that finds more reads the whole feed. */
const USUAL_BATCH = 16;

/** A process hears only the turns that it commits. The feed has the news of all of them. */
export class NewsReader {
  readonly #world: World<IdleRpg>;
  #latest: { id: string | undefined } | undefined;

  constructor(world: World<IdleRpg>) {
    this.#world = world;
  }

  /** What has happened since the last call, oldest first. The first call only finds its place. */
  async read(): Promise<News[]> {
    const latest = this.#latest;
    let entries = await this.#world.feed(USUAL_BATCH);
    const seenAt = (): number => entries.findIndex(({ id }) => id === latest?.id);
    if (latest && seenAt() < 0 && entries.length === USUAL_BATCH) entries = await this.#world.feed();
    this.#latest = { id: entries[0]?.id };
    if (!latest) return [];
    const fresh = seenAt() < 0 ? entries : entries.slice(0, seenAt());
    return fresh.map(({ fact }) => fact as News).reverse();
  }
}

const REPLIES: Record<Reply['type'], true> = {
  refused: true,
  ordered: true,
  deletingUnseen: true,
  paused: true,
  unpaused: true,
  imported: true,
  sceneryImported: true,
};

export function isNews(fact: Fact): fact is News {
  return !('to' in fact || fact.type in REPLIES);
}
