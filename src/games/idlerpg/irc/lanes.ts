/** Returns a promise if what comes after it has to wait. */
export type Task = () => Promise<void> | void;

interface Lane {
  tail: Promise<void>;
  length: number;
}

/**
 * Keeps each sender's lines in order while one of them is slow, as a password is, without holding up
 * anyone else. Most tasks find their lane empty and run at once, at the cost of one lookup.
 */
export class Lanes {
  readonly #onError: (error: unknown) => void;
  readonly #lanes = new Map<string, Lane>();
  #barrier: Promise<void> | undefined;
  #waiting = 0;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  /** Tasks that have yet to finish, in all lanes. */
  get waiting(): number {
    return this.#waiting;
  }

  lengthOf(key: string): number {
    return this.#lanes.get(key)?.length ?? 0;
  }

  /** A task that concerns two keys, such as a change of nick, takes its place in both lanes. */
  run(key: string, task: Task, otherKey = key): void {
    const [one, other] = [this.#lanes.get(key), this.#lanes.get(otherKey)];
    const work =
      one || other || this.#barrier
        ? Promise.all([one?.tail, other?.tail, this.#barrier]).then(task)
        : task();
    if (work) this.#occupy(new Set([key, otherKey]), work);
  }

  /** Runs after every task so far, and before every later one. */
  runAlone(task: Task): void {
    const barrier = this.drained()
      .then(task)
      .catch(this.#onError)
      .finally(() => {
        if (this.#barrier === barrier) this.#barrier = undefined;
      });
    this.#barrier = barrier;
  }

  async drained(): Promise<void> {
    await Promise.all([this.#barrier, ...Array.from(this.#lanes.values(), (lane) => lane.tail)]);
  }

  #occupy(keys: Set<string>, work: Promise<void>): void {
    const tail = work.catch(this.#onError).finally(() => {
      this.#waiting--;
      for (const key of keys) {
        const lane = this.#lanes.get(key);
        if (lane && --lane.length === 0) this.#lanes.delete(key);
      }
    });
    this.#waiting++;
    for (const key of keys) this.#lanes.set(key, { tail, length: this.lengthOf(key) + 1 });
  }
}
