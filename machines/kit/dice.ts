import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Seeded chance: the same seed and the same calls give the same rolls. */
export class Dice {
  readonly #generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(scramble(seed));
    // The generator's first outputs still resemble its seed.
    for (let warmUp = 0; warmUp < 4; warmUp++) this.#generator.next();
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  /** A whole number from 0 to just under `limit`, or 0 where there is none. */
  below(limit: number): number {
    return limit < 1 ? 0 : this.between(0, Math.ceil(limit) - 1);
  }

  /** From 0 to just under 1. */
  fraction(): number {
    return uniformFloat64(this.#generator);
  }

  /** 32 random bits, for loops that need many small rolls. */
  bits(): number {
    return this.#generator.next() >>> 0;
  }

  oneIn(odds: number): boolean {
    return this.fraction() * odds < 1;
  }

  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new RangeError('There is nothing to pick from');
    return choices[this.below(choices.length)] as T;
  }

  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
    }
    return shuffled;
  }
}

/** Spreads neighbouring seeds apart, so that 1, 2, 3… roll independently. */
function scramble(seed: number): number {
  const once = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
