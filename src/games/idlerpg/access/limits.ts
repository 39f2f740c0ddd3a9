import { perHour, Throttle } from '../../../platform/rate-limit.ts';
import type { RealmSettings } from '../settings/realm.ts';

/** A `repeated` guess is one that was delivered again, and so tells its sender nothing new. */
export type Guess = 'right' | 'wrong' | 'repeated';

export type Verdict = { isRight: boolean } | { waitSeconds: number };

/** What one origin, a host or an account, may try in one place. */
export class Limits {
  readonly registrations: Throttle;
  readonly #guesses: Throttle;
  readonly #checking = new Map<string, Set<Promise<unknown>>>();

  constructor(limits: () => RealmSettings['limits']) {
    this.registrations = new Throttle(() => perHour(limits().registrationsPerHour));
    this.#guesses = new Throttle(() => perHour(limits().wrongPasswordsPerHour));
  }

  /**
   * Checks a password or a code, unless its origin has been wrong too often. A guess counts while it is being checked,
   * or a crowd could all guess at once. So one that finds no allowance first waits to see how the others end.
   */
  async guess(origin: string, check: () => Promise<Guess>): Promise<Verdict> {
    for (let waitSeconds; (waitSeconds = this.#guesses.attempt(origin));) {
      const others = this.#checking.get(origin);
      if (!others) return { waitSeconds };
      await Promise.race(others);
    }
    const checking = this.#checking.get(origin) ?? new Set();
    const outcome = check();
    const settled: Promise<void> = outcome
      .then((guess) => guess !== 'wrong')
      // A check that failed has told the sender nothing.
      .catch(() => true)
      .then((isFree) => {
        if (isFree) this.#guesses.refund(origin);
        checking.delete(settled);
        if (checking.size === 0) this.#checking.delete(origin);
      });
    this.#checking.set(origin, checking.add(settled));
    await settled;
    return { isRight: (await outcome) === 'right' };
  }
}
