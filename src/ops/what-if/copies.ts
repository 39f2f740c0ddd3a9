import { safeJson } from '../../runtime/history.ts';
import { Problem } from '../../runtime/problem.ts';
import { copyWorld } from '../../runtime/store/copy.ts';
import type { Records, Store } from '../../runtime/store/store.ts';
import type { World } from '../../runtime/world.ts';

const MAX_KEPT = 3;
const LIFE_MS = 30 * 60 * 1000;

/** A world at one moment. Its secrets are hidden before any machine sees them, so no move can bring one out. */
export interface Copy {
  pages: Records[];
  nowMs: number;
  wallMs: number;
}

/** Keeps the latest few, so that an experiment goes on from the same moment while the game moves on. */
export class Copies {
  readonly #store: Store;
  readonly #kept = new Map<string, Copy>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** The copy that was taken at `wallMs`, or else a new one. */
  async of(world: World, wallMs: number): Promise<Copy> {
    const copy = this.#kept.get(`${world.id} ${wallMs}`);
    if (copy) return copy;

    const fresh = await this.#take(world);
    const key = `${world.id} ${fresh.wallMs}`;
    for (const old of [...this.#kept.set(key, fresh).keys()].slice(0, -MAX_KEPT)) this.#kept.delete(old);
    setTimeout(() => this.#kept.delete(key), LIFE_MS).unref();
    return fresh;
  }

  async #take(world: World): Promise<Copy> {
    const pages: Records[] = [];
    const isWhole = await copyWorld(this.#store, world.id, (records) => {
      pages.push(
        records.map(([key, text]) => [key, text?.includes('"secret"') ? safeJson(JSON.parse(text)) : text]),
      );
    });
    if (!isWhole) throw new Problem(`${world.id} changed too fast to be copied. Try again.`);
    return world.read(({ nowMs, wallMs }) => ({ pages, nowMs, wallMs }));
  }
}
