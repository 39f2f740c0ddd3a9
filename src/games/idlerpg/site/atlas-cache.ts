import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import { drawAtlas, type Atlas } from './atlas.ts';
import type { Realm } from './realm.ts';

const FRESH_MS = 1_000;

interface Edition {
  atlas: Atlas;
  json: string;
  gzipped: Uint8Array<ArrayBuffer>;
}

async function publish({ world }: Realm): Promise<Edition> {
  const atlas = await world.read(({ view, nowMs }) => drawAtlas(view, nowMs));
  const json = JSON.stringify(atlas);
  const gzipped = new Uint8Array(await promisify(gzip)(json, { level: constants.Z_BEST_SPEED }));
  return { atlas, json, gzipped };
}

/** The map is the one reading that grows with a realm, so all its watchers share one a second. */
export class AtlasCache {
  readonly #drawn = new Map<string, Promise<Edition>>();
  /** Each edition stands in for another second, so that nobody waits for the next while the map is much watched. */
  readonly #standIns = new Map<string, Edition>();

  async read(realm: Realm): Promise<Edition> {
    const drawing = this.#drawn.get(realm.id) ?? this.#draw(realm);
    return this.#standIns.get(realm.id) ?? drawing;
  }

  #draw(realm: Realm): Promise<Edition> {
    const drawing = publish(realm).finally(() => later(FRESH_MS, () => this.#drawn.delete(realm.id)));
    this.#drawn.set(realm.id, drawing);
    // Whoever has no stand-in hears of a failure.
    drawing.then((edition) => this.#keep(realm.id, edition)).catch(() => {});
    return drawing;
  }

  #keep(realmId: string, edition: Edition): void {
    this.#standIns.set(realmId, edition);
    later(2 * FRESH_MS, () => this.#standIns.get(realmId) === edition && this.#standIns.delete(realmId));
  }
}

function later(delayMs: number, work: () => unknown): void {
  setTimeout(work, delayMs).unref();
}
