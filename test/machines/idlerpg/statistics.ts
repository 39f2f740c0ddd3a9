import { expect } from 'vitest';
import { Dice } from '../../../machines/kit/dice.ts';

/** Four standard deviations: a right rule passes on nearly any seed, and the seeds are fixed besides. */
const SIGMAS = 4;

export function sample<T>(times: number, roll: (dice: Dice) => T) {
  const dice = new Dice(2026);
  return Array.from({ length: times }, () => roll(dice));
}

export function expectCount(count: number, mean: number, variance = mean) {
  expect(Math.abs(count - mean), `${count} where ${mean} was expected`).toBeLessThanOrEqual(
    SIGMAS * Math.sqrt(variance),
  );
}

export function expectChance<T>(rolls: T[], isHit: (roll: T) => unknown, chance: number) {
  expect(rolls.length * chance, 'too few rolls to tell').toBeGreaterThanOrEqual(16);
  expectCount(rolls.filter(isHit).length, rolls.length * chance, rolls.length * chance * (1 - chance));
}

/** Every whole number from `min` to `max` comes up, about as often as any other, and nothing else does. */
export function expectEven(rolls: number[], min: number, max: number) {
  const values = Array.from({ length: max - min + 1 }, (_, step) => min + step);
  expect([...new Set(rolls)].sort((a, b) => a - b)).toEqual(values);
  const mean = rolls.length / values.length;
  const chiSquared = values.reduce(
    (sum, value) => sum + (rolls.filter((roll) => roll === value).length - mean) ** 2 / mean,
    0,
  );
  expect(chiSquared).toBeLessThan(values.length + SIGMAS * Math.sqrt(2 * values.length));
}
