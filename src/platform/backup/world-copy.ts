import { splitAddress, type Address } from '../../../machines/kit/protocol.ts';
import { listsOf } from '../../runtime/history-writer.ts';
import { ENDED_ACTOR_LIFE_MS, WORLD_LIST_CAPS } from '../../runtime/history.ts';
import { Problem } from '../../runtime/problem.ts';
import { copyWorld, follow } from '../../runtime/store/copy.ts';
import type { Meta, Records, Store } from '../../runtime/store/store.ts';
import type { World } from '../../runtime/world.ts';
import type { ListCopy, Put } from './format.ts';

/** Few enough that a game in the same process does not feel the pause. */
const ACTORS_PER_LINE = 100;
/** Tries at a moment with no commit between the last snapshot and the last history entry. */
const SETTLING_ROUNDS = 5;

/** All that Redis holds of one world, as the lines of a backup. */
export class WorldCopy {
  readonly #world: World;
  readonly #store: Store;
  readonly #put: Put;
  readonly #nowMs: number;
  /** What changed during the scan waits here, so that a busy actor is written twice and not a thousand times. */
  readonly #changed = new Map<string, string | undefined>();

  constructor(world: World, store: Store, put: Put, nowMs: number) {
    this.#world = world;
    this.#store = store;
    this.#put = put;
    this.#nowMs = nowMs;
  }

  async write(): Promise<void> {
    const { id, definition } = this.#world;
    await this.#put({ type: 'world', id, game: definition.name });
    const scanned = (records: Records): Promise<void> => this.#writeRecords(records);
    const changed = (records: Records): void =>
      records.forEach(([key, text]) => this.#changed.set(key, text));
    let meta = this.#reached(await copyWorld(this.#store, id, scanned, changed));

    for (let round = 1; ; round++) {
      await this.#writeRecords([...this.#changed]);
      this.#changed.clear();
      await this.#writeWorldLists();
      if (round === SETTLING_ROUNDS) break;
      const { head } = meta;
      meta = this.#reached((await follow(this.#store, id, head, changed))?.meta);
      if (meta.head === head) break;
    }
    const { clock, census } = meta;
    // Read last, so that no release takes a delivery that is newer than the copy for one that it can read.
    const { versions } = await this.#store.meta(id);
    if (versions) await this.#put({ type: 'meta', versions, clock, census });
  }

  #reached(meta: Meta | undefined): Meta {
    if (meta) return meta;
    throw new Problem(
      `${this.#world.id} changed too fast to be copied, or Redis restarted or moved it. Try again.`,
    );
  }

  async #writeRecords(records: Records): Promise<void> {
    for (let from = 0; from < records.length; from += ACTORS_PER_LINE) {
      const page = records.slice(from, from + ACTORS_PER_LINE);
      await this.#put({ type: 'records', records: page.map(([key, text]) => [key, text ?? null]) });
      const lifeOf = (text: string | undefined): number | undefined =>
        text ? undefined : ENDED_ACTOR_LIFE_MS;
      await this.#writeLists(page.flatMap(([key, text]) => this.#listsOf(key, lifeOf(text))));
    }
  }

  async #writeWorldLists(): Promise<void> {
    const lists: Omit<ListCopy, 'entries'>[] = Object.keys(WORLD_LIST_CAPS).map((name) => ({ name }));
    for (const { address, wallMs } of await this.#world.ended()) {
      const lifeMs = wallMs + ENDED_ACTOR_LIFE_MS - this.#nowMs;
      if (lifeMs > 0) lists.push(...this.#listsOf(address, lifeMs));
    }
    await this.#writeLists(lists);
    const outbox = await this.#store.outbox(this.#world.id);
    await this.#put({ type: 'outbox', parcels: outbox.map(({ key, text }) => [key, text]) });
  }

  #listsOf(key: string, lifeMs: number | undefined): Omit<ListCopy, 'entries'>[] {
    const kind = this.#world.definition.kinds[splitAddress(key as Address).kind];
    return kind ? listsOf(kind, key as Address).map((name) => ({ name, lifeMs })) : [];
  }

  async #writeLists(wanted: Omit<ListCopy, 'entries'>[]): Promise<void> {
    const found = await this.#store.lists(
      this.#world.id,
      wanted.map(({ name }) => name),
    );
    const lists = wanted.map(({ name, lifeMs }, at) => ({
      name,
      lifeMs,
      entries: found[at]?.reverse() ?? [],
    }));
    await this.#put({ type: 'lists', lists });
  }
}
