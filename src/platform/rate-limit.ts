/** A token bucket: a burst at once, then a steady rate. */
export class Bucket {
  readonly #size: number;
  readonly #perMs: number;
  #tokens: number;
  #filledMs = performance.now();

  constructor({ size, perSecond }: { size: number; perSecond: number }) {
    this.#size = size;
    this.#perMs = perSecond / 1000;
    this.#tokens = size;
  }

  /** How long until there is a whole token. */
  waitMs(): number {
    const nowMs = performance.now();
    this.#tokens = Math.min(this.#size, this.#tokens + (nowMs - this.#filledMs) * this.#perMs);
    this.#filledMs = nowMs;
    return Math.max(0, Math.round((1 - this.#tokens) / this.#perMs));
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
