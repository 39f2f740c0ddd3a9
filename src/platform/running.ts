/** How a command learns that a server runs on its Redis. A league has no lease that would tell. */
import { randomUUID } from 'node:crypto';
import { waitAtMost } from '../runtime/patience.ts';
import { keysLike } from '../runtime/redis/erasure.ts';
import type { Service } from '../runtime/service.ts';
import type { App } from './app.ts';

/** How long a killed server still seems to run. */
export const MARK_LIFE_MS = 15_000;
const RENEW_EVERY_MS = 5000;
const PATIENCE_MS = 1000;

/** A Redis that refuses the mark, or is away, is reported by /readyz. */
export async function markRunning({ redis, namespace }: App): Promise<Service> {
  const key = `${namespace}:running:${randomUUID()}`;
  const mark = (): Promise<void> => waitAtMost(PATIENCE_MS, redis.set(key, '', 'PX', MARK_LIFE_MS));
  await mark();
  const renewing = setInterval(() => void mark(), RENEW_EVERY_MS).unref();
  return {
    async stop() {
      clearInterval(renewing);
      await waitAtMost(PATIENCE_MS, redis.del(key));
    },
  };
}

export async function isAnyRunning({ redis, namespace }: App): Promise<boolean> {
  for await (const keys of keysLike(redis, `${namespace}:running:*`)) if (keys.length > 0) return true;
  return false;
}
