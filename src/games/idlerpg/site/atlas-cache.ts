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
  readonly #editions = new Map<string, Promise<Edition>>();

  read(realm: Realm): Promise<Edition> {
    const expire = (): void => void setTimeout(() => this.#editions.delete(realm.id), FRESH_MS).unref();
    const edition = this.#editions.get(realm.id) ?? publish(realm).finally(expire);
    this.#editions.set(realm.id, edition);
    return edition;
  }
}
