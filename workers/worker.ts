import { RedisConnection, Worker, type Job, type WorkerOptions } from 'bullmq';
import type { Backend } from '../src/runtime/backend.ts';
import { waitAtMost } from '../src/runtime/patience.ts';
import { connectPatiently } from '../src/runtime/redis/connection.ts';
import { OLDEST_REDIS } from '../src/runtime/redis/version.ts';
import type { Service } from '../src/runtime/service.ts';

/** How long the job of a dead process stays locked before another takes it. */
const LOCK_MS = 15_000;
const STOPPING_GRACE_MS = 3000;

// BullMQ works from Redis 5 on. Before 6.2, each of its connections would print advice to upgrade, outside the log.
RedisConnection.recommendedMinimumVersion = `${OLDEST_REDIS}.0`;

export interface Shift<Data> extends Pick<WorkerOptions, 'concurrency'> {
  work: (data: Data) => Promise<void>;
  /** Called whenever the worker asks Redis for a job, which an idle one does about every 10 s. */
  onLooking: () => void;
}

/** One BullMQ worker, on a connection of its own. */
export function startWorker<Data>(
  { target, queues, log }: Backend,
  name: string,
  { concurrency, work, onLooking }: Shift<Data>,
): Service {
  class WatchedWorker extends Worker<Data> {
    protected override moveToActive(token: string, workerName?: string): Promise<Job<Data>> {
      onLooking();
      return super.moveToActive(token, workerName);
    }
  }

  const stopped = new AbortController();
  const connection = connectPatiently(target, stopped.signal);
  const worker = new WatchedWorker(name, ({ data }) => work(data), {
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
