import type { Backend } from '../src/runtime/backend.ts';
import type { AlarmJob } from '../src/runtime/queues.ts';
import type { Service } from '../src/service.ts';
import { serve, type ServeOptions } from './serve.ts';

/** After this many chunks of overdue actors, a world goes to the back of the queue. */
const CHUNKS_PER_JOB = 10;
/** Keeps a very fast realm from spending its whole process on jobs. */
const SHORTEST_GAP_MS = 10;

/** Answers alarms: fires whatever is due in the world, which may be nothing, and sets the next alarm. */
export function serveTimers(backend: Backend, queueName: string, options: ServeOptions): Service {
  return serve<AlarmJob>(backend, queueName, options, async ({ game, worldId, wakeMs }) => {
    const world = backend.runtime.worldOf(game, worldId);
    if (!world) return;
    for (let chunk = 0; chunk < CHUNKS_PER_JOB; chunk++) {
      if (!(await world.timekeeper.fireDue()).hasMore) break;
    }
    // The time is in a job's id, and BullMQ would ignore a job with the id of the one that is running.
    await backend.queues.rearm(world, wakeMs + SHORTEST_GAP_MS);
  });
}
