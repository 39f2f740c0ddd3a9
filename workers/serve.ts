import { Worker, type WorkerOptions } from 'bullmq';
import { waitAtMost } from '../src/patience.ts';
import type { Backend } from '../src/runtime/backend.ts';
import { connectPatiently } from '../src/runtime/redis/connection.ts';
import type { Service } from '../src/service.ts';

/** How long the job of a dead process stays locked before another takes it. */
const LOCK_MS = 15_000;
const STOPPING_GRACE_MS = 3000;

export type ServeOptions = Pick<WorkerOptions, 'concurrency'>;

/** Runs a BullMQ worker on a connection of its own. */
export function serve<Data>(
  { target, queues, log }: Backend,
  name: string,
  { concurrency }: ServeOptions,
  process: (data: Data) => Promise<void>,
): Service {
  const stopped = new AbortController();
  const connection = connectPatiently(target, stopped.signal);
  const worker = new Worker<Data>(name, ({ data }) => process(data), {
    connection,
    prefix: queues.prefixOf(name),
    concurrency,
    lockDuration: LOCK_MS,
    stalledInterval: LOCK_MS / 3,
    // A job is never at fault for the death of its process.
    maxStalledCount: Number.MAX_SAFE_INTEGER,
    runRetryDelay: 500,
    // Without the check, BullMQ takes Redis for an old one and rounds every wait up to whole seconds.
    skipVersionCheck: false,
  });
  worker.on('error', (error) => log.debug({ error, queue: name }, 'A worker lost touch with Redis'));

  return {
    async stop() {
      // A gentle close waits for Redis, for ever if it is away.
      const isReachable = connection.status === 'ready';
      await waitAtMost(STOPPING_GRACE_MS, worker.close(!isReachable));
      stopped.abort();
      void worker.disconnect().catch(() => {});
      connection.disconnect();
    },
  };
}
