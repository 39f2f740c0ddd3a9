import type { MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { timeout } from 'hono/timeout';

const READ_PATIENCE_MS = 5_000;

/**
 * The runtime waits for Redis as long as it takes; a visitor should not. Answers 503 at once while the
 * connection is down, and gives up on a read from a Redis that is connected but silent.
 */
export function requireRedis(redis: { status: string }): MiddlewareHandler {
  const impatiently = timeout(READ_PATIENCE_MS, () => new HTTPException(503));
  return async (c, next) => {
    if (redis.status !== 'ready') throw new HTTPException(503);
    // A form that was given up on could still take effect, so it gets its true answer, however late.
    return c.req.method === 'POST' ? next() : impatiently(c, next);
  };
}
