import { drawAtlas, type Atlas } from './atlas.ts';
import type { Realm } from './realm.ts';

const FRESH_MS = 1_000;

interface Edition {
  atlas: Atlas;
  json: string;
}

/** The map is the one reading that grows with a realm, so all its watchers share one a second. */
export class AtlasCache {
  readonly #editions = new Map<string, Promise<Edition>>();

  read({ id, world }: Realm): Promise<Edition> {
    let edition = this.#editions.get(id);
    if (!edition) {
      edition = world
        .read(({ view, nowMs }) => drawAtlas(view, nowMs))
        .then((atlas) => ({ atlas, json: JSON.stringify(atlas) }))
        .finally(() => setTimeout(() => this.#editions.delete(id), FRESH_MS).unref());
      this.#editions.set(id, edition);
    }
    return edition;
  }
}
