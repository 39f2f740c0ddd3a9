import { setImmediate as settle } from 'node:timers/promises';
import { Deadlines } from '../../src/runtime/store/deadlines.ts';

/** Virtual time. One task runs at a time, and all that it sets off settles before the next, so order is fixed. */
export class Timeline {
  nowMs = Date.UTC(2026, 0, 1);
  readonly #due = new Deadlines();
  readonly #tasks = new Map<string, () => void>();
  #serial = 0;

  after(delayMs: number, task: () => void) {
    const key = String(this.#serial++).padStart(10, '0');
    this.#tasks.set(key, task);
    this.#due.set(key, this.nowMs + delayMs);
  }

  sleep(delayMs: number) {
    return new Promise<void>((resolve) => this.after(delayMs, resolve));
  }

  async run(durationMs: number) {
    const endMs = this.nowMs + durationMs;
    await settle();
    for (let next = this.#due.earliest(); next && next.dueMs <= endMs; next = this.#due.earliest()) {
      const task = this.#tasks.get(next.key)!;
      this.#due.set(next.key, undefined);
      this.#tasks.delete(next.key);
      this.nowMs = next.dueMs;
      task();
      await settle();
    }
    this.nowMs = endMs;
  }
}
