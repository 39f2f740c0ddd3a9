import { RedisConnection, Worker, type WorkerOptions } from 'bullmq';
import type { Backend } from '../src/runtime/backend.ts';
import { waitAtMost } from '../src/runtime/patience.ts';
import { JOB_LOCK_MS } from '../src/runtime/queues.ts';
import { connectPatiently } from '../src/runtime/redis/connection.ts';
import { OLDEST_REDIS } from '../src/runtime/redis/version.ts';
import { isReply } from '../src/runtime/refusal.ts';
import type { Service } from '../src/runtime/service.ts';

const STOPPING_GRACE_MS = 3000;

// BullMQ works from Redis 5 on. Before 6.2, each of its connections would print advice to upgrade, outside the log.
RedisConnection.recommendedMinimumVersion = `${OLDEST_REDIS}.0`;

export interface Shift<Data> extends Pick<WorkerOptions, 'concurrency'> {
  work: (data: Data) => Promise<void>;
  /** Redis said no to the worker, which would ask again at once, and for ever. */
  onRefusal: (error: Error) => void;
}

/** One BullMQ worker, on a connection of its own. */
export function startWorker<Data>(
  { target, queues, log }: Backend,
  name: string,
  { concurrency, work, onRefusal }: Shift<Data>,
): Service {
  const stopped = new AbortController();
  const connection = connectPatiently(target, stopped.signal);
  const worker = new Worker<Data>(name, ({ data }) => work(data), {
    connection,
    prefix: queues.prefixOf(name),
    concurrency,
    lockDuration: JOB_LOCK_MS,
    stalledInterval: JOB_LOCK_MS / 3,
    // A job is never at fault for the death of its process.
    maxStalledCount: Number.MAX_SAFE_INTEGER,
    runRetryDelay: 500,
    // Without the check, BullMQ takes Redis for an old one and rounds every wait up to whole seconds.
    skipVersionCheck: false,
  });
  worker.on('error', (error) => {
    if (isReply(error)) onRefusal(error);
    else log.debug({ error, queue: name }, 'A worker lost touch with Redis');
  });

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
