import type { Queue } from 'bullmq';
import type { Backend } from '../src/runtime/backend.ts';
import { reasonOf } from '../src/runtime/refusal.ts';
import type { Service } from '../src/runtime/service.ts';
import { startWorker } from './worker.ts';

const STUCK_AFTER_MS = 15_000;
const REST_AFTER_REFUSAL_MS = 2000;
const COMPLAIN_EVERY_MS = 60_000;

export interface ServeOptions {
  concurrency: number;
  stuckAfterMs?: number;
}

/**
 * Keeps a worker on a queue. When a node of a cluster restarts, BullMQ can wait for ever on its own connection,
 * so a worker that is idle while a job is due is replaced. So is one that Redis refuses, after a rest.
 */
export function serve<Data>(
  backend: Backend,
  name: string,
  { concurrency, stuckAfterMs = STUCK_AFTER_MS }: ServeOptions,
  handle: (data: Data) => Promise<void>,
): Service {
  const watchdog = setInterval(() => void replaceIfStuck(), stuckAfterMs).unref();
  let resting: NodeJS.Timeout | undefined;
  let worker: Service | undefined;
  let jobsInHand = 0;
  let lastComplaintMs = -Infinity;

  function start(): void {
    const started = startWorker(backend, name, {
      concurrency,
      work,
      onRefusal: (error) => worker === started && rest(error),
    });
    worker = started;
  }

  async function work(data: Data): Promise<void> {
    jobsInHand++;
    try {
      await handle(data);
    } finally {
      jobsInHand--;
      watchdog.refresh();
    }
  }

  function rest(refusal: Error): void {
    if (performance.now() - lastComplaintMs >= COMPLAIN_EVERY_MS) {
      lastComplaintMs = performance.now();
      backend.log.error({ queue: name }, `Redis refuses this process's jobs: ${reasonOf(refusal)}`);
    }
    void worker?.stop();
    worker = undefined;
    resting = setTimeout(start, REST_AFTER_REFUSAL_MS);
  }

  async function replaceIfStuck(): Promise<void> {
    const suspect = worker;
    if (!suspect || jobsInHand > 0 || backend.redis.status !== 'ready') return;
    const isNeeded = await hasDueJob(backend.queues.queue(name)).catch(() => false);
    if (!isNeeded || jobsInHand > 0 || worker !== suspect) return;
    backend.log.debug({ queue: name }, 'A worker fell silent, and is replaced');
    void suspect.stop();
    start();
  }

  start();
  return {
    async stop() {
      clearInterval(watchdog);
      clearTimeout(resting);
      const last = worker;
      worker = undefined;
      await last?.stop();
    },
  };
}

async function hasDueJob(queue: Queue): Promise<boolean> {
  const [waiting, [earliest]] = await Promise.all([queue.getWaitingCount(), queue.getDelayed(0, 0)]);
  return waiting > 0 || (earliest !== undefined && earliest.timestamp + earliest.delay <= Date.now());
}
