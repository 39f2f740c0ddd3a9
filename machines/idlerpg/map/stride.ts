/** Several seconds of a random walk in one roll. Each second is a step of −1, 0 or +1 on each axis. */
import type { Dice } from '../../kit/dice.ts';

const LONGEST_EXACT_SECONDS = 6;

/** For each length of walk, where each of its 3ⁿ equally likely paths ends. */
const ENDS: Int8Array[] = [];
for (
  let ends = [0];
  ENDS.length <= LONGEST_EXACT_SECONDS;
  ends = ends.flatMap((end) => [end - 1, end, end + 1])
) {
  ENDS.push(Int8Array.from(ends));
}

/** How far one axis moves in so many seconds. */
export function rollStride(seconds: number, dice: Dice): number {
  const ends = ENDS[seconds];
  if (ends) return ends[Math.floor((dice.bits() / 2 ** 32) * ends.length)] ?? 0;
  // A longer walk is as good as normal. Rounding adds a twelfth to the variance, which is taken off first.
  const normal = Math.sqrt(-2 * Math.log(1 - dice.fraction())) * Math.cos(2 * Math.PI * dice.fraction());
  return Math.round(normal * Math.sqrt((2 * seconds) / 3 - 1 / 12));
}
