import type { Backend } from '../src/runtime/backend.ts';
import { DELIVERIES_QUEUE, TIMERS_QUEUE } from '../src/runtime/dispatcher.ts';
import { pause } from '../src/runtime/patience.ts';
import { messageOf } from '../src/runtime/problem.ts';
import type { Service } from '../src/runtime/service.ts';

export const DEFAULT_SWEEP_EVERY_MS = 15_000;
const RETRY_MS = 1000;

/**
 * Gives a job to every deadline and outbox entry that should have one. A held world's alarm is left to its
 * holder, which alone knows how its clock runs.
 */
export async function sweep({ runtime, dispatcher }: Pick<Backend, 'runtime' | 'dispatcher'>): Promise<void> {
  const errors: string[] = [];
  for (const world of await runtime.worlds()) {
    try {
      if (world.definition.clock === 'wall') await dispatcher.rearm(world);
      for (const key of await world.outbox.due()) await dispatcher.dispatch(world, key);
    } catch (error) {
      errors.push(`${world.id}: ${messageOf(error)}`);
    }
  }
  if (errors.length > 0) throw new Error(`${errors.length} of the worlds, such as ${errors[0]}`);
}

/** From a plain timer, as it has to outlive BullMQ's keys. */
export function startSweep(backend: Backend, everyMs = DEFAULT_SWEEP_EVERY_MS): Service {
  const stopping = new AbortController();

  async function keepSweeping(): Promise<void> {
    while (!stopping.signal.aborted) {
      const unlocking = [TIMERS_QUEUE, DELIVERIES_QUEUE].map((name) => backend.queues.shortenLocks(name));
      const isAway = await Promise.all([sweep(backend), ...unlocking]).then(
        () => false,
        (error: unknown) => {
          if (backend.redis.status !== 'ready') return true;
          backend.log.warn(`The sweep failed: ${messageOf(error)}`);
          return false;
        },
      );
      await pause(isAway ? Math.min(everyMs, RETRY_MS) : everyMs, stopping.signal);
    }
  }

  void keepSweeping();
  return { stop: async () => stopping.abort() };
}
