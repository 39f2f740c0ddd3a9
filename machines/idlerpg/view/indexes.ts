/** Two ways to find characters. Each follows a change in constant time, and does nothing if its key stays. */
import type { PlayerId } from '../character.ts';
import { Column } from './column.ts';
import type { Entry } from './view.ts';

/** No key leaves the character out of the index. */
type KeyOf<Key> = (entry: Entry) => Key | undefined;

abstract class Index<Key> {
  readonly #keyOf: KeyOf<Key>;

  constructor(keyOf: KeyOf<Key>) {
    this.#keyOf = keyOf;
  }

  follow(id: PlayerId, before: Entry | undefined, after: Entry | undefined): void {
    const oldKey = before && this.#keyOf(before);
    const newKey = after && this.#keyOf(after);
    if (oldKey === newKey) return;
    if (oldKey !== undefined) this.remove(oldKey, id);
    if (newKey !== undefined) this.add(newKey, id);
  }

  protected abstract add(key: Key, id: PlayerId): void;
  protected abstract remove(key: Key, id: PlayerId): void;
}

/** For keys that belong to one character at a time. */
export class Lookup<Key> extends Index<Key> {
  readonly #ids = new Map<Key, PlayerId>();

  get size(): number {
    return this.#ids.size;
  }

  get(key: Key): PlayerId | undefined {
    return this.#ids.get(key);
  }

  protected add(key: Key, id: PlayerId): void {
    this.#ids.set(key, id);
  }

  protected remove(key: Key, id: PlayerId): void {
    // Updates come in any order, so the key may have passed to another already.
    if (this.#ids.get(key) === id) this.#ids.delete(key);
  }
}

const NOBODY: readonly PlayerId[] = [];

/** For shared keys. A group is a plain list, from which a random member is one roll away. */
export class Groups<Key> extends Index<Key> {
  readonly #groups = new Map<Key, PlayerId[]>();
  /** Where each id is in its group. */
  readonly #places = new Column(Uint32Array);

  get(key: Key): readonly PlayerId[] {
    return this.#groups.get(key) ?? NOBODY;
  }

  keys(): Key[] {
    return [...this.#groups.keys()];
  }

  protected add(key: Key, id: PlayerId): void {
    const group = this.#groups.get(key);
    this.#places.set(id, group?.length ?? 0);
    if (group) group.push(id);
    else this.#groups.set(key, [id]);
  }

  protected remove(key: Key, id: PlayerId): void {
    const group = this.#groups.get(key) ?? [];
    const last = group.pop();
    if (last !== undefined && last !== id) {
      const place = this.#places.get(id);
      group[place] = last;
      this.#places.set(last, place);
    }
    if (group.length === 0) this.#groups.delete(key);
  }
}
