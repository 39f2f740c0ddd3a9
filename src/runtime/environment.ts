import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

/** Every source of time and chance in the runtime, so that a simulation can replace them all. */
export interface Environment {
  now: () => number;
  seed: () => number;
  uniqueId: () => string;
  sleep: (delayMs: number) => Promise<void>;
  /**
   * An own clock runs at most this long past its last commit. A holder that was frozen, suspended or cut off
   * from Redis could hear nobody talk, so nobody is paid for that time.
   */
  longestStrideMs: number;
}

export const realEnvironment: Environment = {
  now: Date.now,
  seed: () => randomInt(2 ** 32),
  uniqueId: randomUUID,
  sleep,
  longestStrideMs: 10_000,
};
