import type { Backend } from '../src/runtime/backend.ts';
import type { Service } from '../src/runtime/service.ts';
import { startWorker } from './worker.ts';

const STUCK_AFTER_MS = 15_000;

export interface ServeOptions {
  concurrency: number;
  stuckAfterMs?: number;
}

/**
 * Keeps a worker on a queue. When a node of a cluster restarts, BullMQ can wait for ever on its own connection,
 * so a worker that neither works nor looks for work is replaced.
 */
export function serve<Data>(
  backend: Backend,
  name: string,
  { concurrency, stuckAfterMs = STUCK_AFTER_MS }: ServeOptions,
  handle: (data: Data) => Promise<void>,
): Service {
  const watchdog = setInterval(replaceWorker, stuckAfterMs).unref();
  const onLooking = (): void => void watchdog.refresh();
  const start = (): Service => startWorker(backend, name, { concurrency, work, onLooking });
  let jobsInHand = 0;
  let worker = start();

  async function work(data: Data): Promise<void> {
    jobsInHand++;
    try {
      await handle(data);
    } finally {
      jobsInHand--;
      watchdog.refresh();
    }
  }

  function replaceWorker(): void {
    if (jobsInHand > 0 || backend.redis.status !== 'ready') return;
    backend.log.debug({ queue: name }, 'A worker fell silent, and is replaced');
    void worker.stop();
    worker = start();
  }

  return {
    stop() {
      clearInterval(watchdog);
      return worker.stop();
    },
  };
}
