import type { PlayerId } from '../character.ts';

type Packed = new (length: number) => Float64Array | Uint32Array;

/** A number for each id. Packed, it takes a fraction of the memory of a field, and a pass over it is quick. */
export class Column {
  readonly #Packed: Packed;
  #values: InstanceType<Packed>;

  constructor(packed: Packed = Float64Array) {
    this.#Packed = packed;
    this.#values = new packed(0);
  }

  get(id: PlayerId): number {
    return this.#values[id] ?? 0;
  }

  set(id: PlayerId, value: number): void {
    if (id >= this.#values.length) {
      const values = new this.#Packed(Math.ceil(1.25 * (id + 1)));
      values.set(this.#values);
      this.#values = values;
    }
    this.#values[id] = value;
  }
}
