import type { PlayerId } from '../character.ts';

/** A number for each id. Packed, it takes a fraction of the memory of a field, and a pass over it is quick. */
export class Column {
  #values = new Float64Array(0);

  get(id: PlayerId): number {
    return this.#values[id] ?? 0;
  }

  set(id: PlayerId, value: number): void {
    if (id >= this.#values.length) {
      const values = new Float64Array(Math.ceil(1.25 * (id + 1)));
      values.set(this.#values);
      this.#values = values;
    }
    this.#values[id] = value;
  }
}
