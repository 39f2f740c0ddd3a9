import type { Context, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { within } from '../../runtime/patience.ts';

const READ_PATIENCE_MS = 5_000;

const excuses = new WeakMap<Context, Promise<unknown>>();

/** Marks slow work that needs no Redis, so that a page which waits for it is not taken for an outage. */
export function excuse<T>(c: Context, work: Promise<T>): Promise<T> {
  excuses.set(c, work);
  return work;
}

/**
 * The runtime waits for Redis as long as it takes; a visitor should not. Answers 503 at once while the
 * connection is down, and gives up on a read from a Redis that is connected but silent.
 */
export function requireRedis(redis: { status: string }): MiddlewareHandler {
  return async (c, next) => {
    if (redis.status !== 'ready') throw new HTTPException(503);
    // A form that was given up on could still take effect, so it gets its true answer, however late.
    if (c.req.method === 'POST') return next();
    const answer = next();
    if (await settlesInTime(answer)) return answer;
    const excused = excuses.get(c);
    if (excused) {
      await Promise.allSettled([excused]);
      if (await settlesInTime(answer)) return answer;
    }
    throw new HTTPException(503);
  };
}

function settlesInTime(work: Promise<void>): Promise<boolean> {
  return within(READ_PATIENCE_MS, Promise.allSettled([work])).then(
    () => true,
    () => false,
  );
}
