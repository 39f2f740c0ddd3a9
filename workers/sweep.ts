import { pause } from '../src/patience.ts';
import type { Backend } from '../src/runtime/backend.ts';
import type { Service } from '../src/service.ts';

export const DEFAULT_SWEEP_EVERY_MS = 15_000;
const RETRY_MS = 1000;

/**
 * Gives a job to every deadline and outbox entry that should have one. A realm's alarm is left to its holder,
 * which alone knows how its clock runs.
 */
export async function sweep({ runtime, dispatcher }: Pick<Backend, 'runtime' | 'dispatcher'>): Promise<void> {
  for (const world of await runtime.worlds()) {
    if (world.definition.clock === 'wall') await dispatcher.rearm(world);
    for (const key of await world.outbox.due()) await dispatcher.dispatch(world, key);
  }
}

/** From a plain timer, as it has to outlive BullMQ's keys. */
export function startSweep(backend: Backend, everyMs = DEFAULT_SWEEP_EVERY_MS): Service {
  const stopping = new AbortController();

  async function keepSweeping(): Promise<void> {
    while (!stopping.signal.aborted) {
      try {
        await sweep(backend);
        await pause(everyMs, stopping.signal);
      } catch (error) {
        backend.log.debug({ error }, 'A sweep was cut short');
        await pause(Math.min(everyMs, RETRY_MS), stopping.signal);
      }
    }
  }

  void keepSweeping();
  return { stop: async () => stopping.abort() };
}
