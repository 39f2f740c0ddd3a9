const FIRST_DELAY_MS = 1000;
const MAX_DELAY_MS = 120_000;
/** An attempt that lasted this long counts as a success. */
const STEADY_MS = 60_000;

/** Waits that double with each failure in a row. */
export class Backoff {
  #failures = 0;

  /** How long to wait after an attempt that held for `heldMs`. */
  next(heldMs: number): number {
    if (heldMs >= STEADY_MS) this.#failures = 0;
    const delayMs = Math.min(MAX_DELAY_MS, FIRST_DELAY_MS * 2 ** this.#failures++);
    // Jitter keeps the bots on one network from all knocking at once.
    return delayMs * (0.75 + Math.random() / 4);
  }
}
