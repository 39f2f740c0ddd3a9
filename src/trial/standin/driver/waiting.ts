import { ClientError, type Reason } from '../errors.ts';
import type { State } from '../model/state.ts';

const PATIENCE_MS = 15_000;

/** Resolves with the first thing that `probe` finds, looking now and after every change. */
export function waitUntil<Found>(
  state: State,
  probe: () => Found | undefined | false,
  explainTimeout: () => Reason,
  patienceMs = PATIENCE_MS,
): Promise<Found> {
  const present = probe();
  if (present) return Promise.resolve(present);
  // Made here so that its stack shows who was waiting.
  const timeout = new ClientError();
  return new Promise((resolve, reject) => {
    const look = (): void => {
      const found = probe();
      if (!found) return;
      clearTimeout(timer);
      state.off('change', look);
      resolve(found);
    };
    const timer = setTimeout(() => {
      state.off('change', look);
      reject(timeout.because(explainTimeout()));
    }, patienceMs).unref();
    state.on('change', look);
  });
}

export function fits(text: string, pattern: string | RegExp): boolean {
  return typeof pattern === 'string' ? text.includes(pattern) : pattern.test(text);
}
