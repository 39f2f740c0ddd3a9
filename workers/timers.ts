import { describeUnknown } from '../src/runtime/arrears.ts';
import type { Backend } from '../src/runtime/backend.ts';
import type { AlarmJob } from '../src/runtime/dispatcher.ts';
import { ClosedError, LeaseLostError } from '../src/runtime/errors.ts';
import { waitAtMost } from '../src/runtime/patience.ts';
import { messageOf } from '../src/runtime/problem.ts';
import type { Service } from '../src/runtime/service.ts';
import { serve, type ServeOptions } from './serve.ts';

/** After this many chunks of overdue actors, a world goes to the back of the queue. */
const CHUNKS_PER_JOB = 10;
/** Keeps a very fast clock from spending its whole process on jobs. */
const SHORTEST_GAP_MS = 10;
/** A world whose Redis node is full goes on waiting, but gives its worker back to the others. */
const LONGEST_JOB_MS = 2000;

/** Fires whatever is due in the world, which may be nothing, and sets the next alarm. */
export async function answerAlarm(
  { runtime, dispatcher }: Pick<Backend, 'runtime' | 'dispatcher'>,
  { game, worldId, wakeMs }: AlarmJob,
): Promise<void> {
  const world = runtime.worldOf(game, worldId);
  if (!world) throw new Error(describeUnknown([worldId, game]));
  for (let chunk = 0; chunk < CHUNKS_PER_JOB; chunk++) {
    if (!(await world.timekeeper.fireDue()).hasMore) break;
  }
  // The time is in a job's id, and BullMQ would ignore a job with the id of the one that is running.
  await dispatcher.rearm(world, wakeMs + SHORTEST_GAP_MS);
}

export function serveTimers(backend: Backend, queueName: string, options: ServeOptions): Service {
  const busyWorlds = new Set<string>();
  return serve<AlarmJob>(backend, queueName, options, async (job) => {
    const { worldId } = job;
    // The answer in hand ends by setting the next alarm, which covers this one.
    if (busyWorlds.has(worldId)) return;
    busyWorlds.add(worldId);
    const answer = answerAlarm(backend, job)
      .catch((error: unknown) => {
        const isPassing = error instanceof LeaseLostError || error instanceof ClosedError;
        backend.log[isPassing ? 'debug' : 'warn']({ worldId }, `Timers could not fire: ${messageOf(error)}`);
      })
      .finally(() => busyWorlds.delete(worldId));
    await waitAtMost(LONGEST_JOB_MS, answer);
  });
}
