import { isIPv6 } from 'node:net';
import { Bucket } from '../rate-limit.ts';

const MAX_KEYS = 10_000;

/** Allows each key so many attempts at once, and as many again over each hour. */
export class Throttle {
  readonly #perHour: () => number;
  readonly #buckets = new Map<string, Bucket>();

  /** A limit of 0 allows everything. A new limit applies to the keys that come after it. */
  constructor(perHour: () => number) {
    this.#perHour = perHour;
  }

  /** Counts an attempt and returns 0, or returns how many seconds there are to wait. */
  attempt(key: string): number {
    const size = this.#perHour();
    if (size === 0) return 0;
    const bucket = this.#buckets.get(key) ?? new Bucket({ size, perSecond: size / 3600 });
    this.#buckets.delete(key);
    this.#buckets.set(key, bucket);
    const [stalest = key] = this.#buckets.keys();
    if (this.#buckets.size > MAX_KEYS) this.#buckets.delete(stalest);
    return bucket.take() ? 0 : Math.ceil(bucket.waitMs() / 1000);
  }

  /** Attempts are counted before their outcome is known, or a crowd could all try at once. */
  refund(key: string): void {
    this.#buckets.get(key)?.spend(-1);
  }
}

/** Who to count against: a host, or the /64 that one IPv6 subscriber has all to themselves. */
export function originOf(host: string): string {
  if (!isIPv6(host) || host.includes('.')) return host.toLowerCase();
  const [head = [], tail = []] = host.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}
