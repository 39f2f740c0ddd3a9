import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for work to settle either way, but no longer than the limit. */
export async function waitAtMost(limitMs: number, work: Promise<unknown>): Promise<void> {
  const timer = new AbortController();
  await Promise.race([work.catch(() => {}), pause(limitMs, timer.signal)]);
  timer.abort();
}

/** A sleep that the signal cuts short, without an error. */
export async function pause(delayMs: number, signal: AbortSignal): Promise<void> {
  await sleep(delayMs, undefined, { signal }).catch(() => {});
}
