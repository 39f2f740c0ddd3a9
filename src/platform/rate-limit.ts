/**
 * Every rate limit in Troupe. rate-limiter-flexible has only fixed windows and no bound on its keys, and
 * limiter has no call for debt or refunds, and no keys: wrapping either would take as much code as this.
 */

const MAX_KEYS = 50_000;

export interface Rate {
  /** How many may go at once. */
  size: number;
  perSecond: number;
  /** Tokens come in batches this far apart. A batch that fills the bucket makes it a fixed window. */
  stepMs?: number;
}

type Clock = () => number;

const monotonic: Clock = () => performance.now();

/** A token bucket: a burst at once, then a steady rate. */
export class Bucket {
  readonly #size: number;
  readonly #perMs: number;
  readonly #stepMs: number;
  readonly #now: Clock;
  #tokens: number;
  #filledMs: number;

  constructor({ size, perSecond, stepMs = 1 }: Rate, now = monotonic) {
    this.#size = this.#tokens = size;
    this.#perMs = perSecond / 1000;
    this.#stepMs = stepMs;
    this.#now = now;
    this.#filledMs = now();
  }

  /** How long until there is a whole token. */
  waitMs(): number {
    const nowMs = this.#now();
    // A wall clock that is set back takes no tokens away.
    const elapsedMs = Math.max(0, nowMs - this.#filledMs);
    const intoStepMs = elapsedMs % this.#stepMs;
    this.#tokens = Math.min(this.#size, this.#tokens + (elapsedMs - intoStepMs) * this.#perMs);
    this.#filledMs = nowMs - intoStepMs;
    const steps = Math.ceil(Math.round((1 - this.#tokens) / this.#perMs) / this.#stepMs);
    return steps > 0 ? Math.ceil(steps * this.#stepMs - intoStepMs) : 0;
  }

  /** May run into debt, which lengthens the next wait. A negative amount is a refund. */
  spend(tokens: number): void {
    this.#tokens -= tokens;
  }

  /** Spends a token if there is one. */
  take(): boolean {
    const hasToken = this.waitMs() === 0;
    if (hasToken) this.spend(1);
    return hasToken;
  }
}

/** A bucket for each key. Among too many keys, the longest unused is forgotten. */
export class Throttle {
  readonly #rate: () => Rate;
  readonly #now: Clock;
  readonly #buckets = new Map<string, Bucket>();

  /** A size of 0 allows everything. A new rate applies to the keys that come after it. */
  constructor(rate: () => Rate, now = monotonic) {
    this.#rate = rate;
    this.#now = now;
  }

  /** Counts an attempt and returns 0, or returns how many seconds there are to wait. */
  attempt(key: string): number {
    const rate = this.#rate();
    if (rate.size === 0) return 0;
    const bucket = this.#buckets.get(key) ?? new Bucket(rate, this.#now);
    this.#buckets.delete(key);
    this.#buckets.set(key, bucket);
    if (this.#buckets.size > MAX_KEYS) {
      const [stalest = key] = this.#buckets.keys();
      this.#buckets.delete(stalest);
    }
    return bucket.take() ? 0 : Math.max(1, Math.ceil(bucket.waitMs() / 1000));
  }

  /** Attempts are counted before their outcome is known, or a crowd could all try at once. */
  refund(key: string): void {
    this.#buckets.get(key)?.spend(-1);
  }
}

/** So many at once, and as many again over each hour. */
export function perHour(size: number): Rate {
  return { size, perSecond: size / 3600 };
}

/** So many in each minute, counted from a key's first use. */
export function perMinute(size: number): Rate {
  return { size, perSecond: size / 60, stepMs: 60_000 };
}
