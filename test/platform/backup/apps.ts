import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';
import { Shelf } from '../../../src/games/civ/saves/shelf.ts';
import type { App } from '../../../src/platform/app.ts';
import { openTestApp } from '../../support/app.ts';
import { startRedis, type TestRedis } from '../../support/redis.ts';
import { GUILD_ID } from './community.ts';

/** Returns what opens an App on one database of a Redis that each test finds empty. */
export function useApps() {
  let redis: TestRedis;
  beforeAll(async () => {
    redis = await startRedis();
  });
  beforeEach(() => redis.flush().then(() => {}));
  afterAll(() => redis.stop());

  return async (database: number, env = {}, now = Date.now) => {
    const app = await openTestApp({ REDIS_URL: `${redis.url}/${database}`, ...env }, { now });
    onTestFinished(() => app.close());
    return app;
  };
}

export const envOf = ({ config }: App) => ({ REDIS_URL: config.redisUrl, TROUPE_DATA: config.dataDir });

/** Straight from Redis, so that it owes nothing to the backup's idea of what a world is. */
export async function dump({ redis, config }: App, world = '*') {
  const contents: Record<string, unknown> = {};
  for (const key of await redis.keys(`troupe:{${world}}:*`)) {
    if (/:(commits|commit-order|writer:.*|event-ids)$/.test(key)) continue;
    const type = await redis.type(key);
    if (type === 'hash') contents[key] = { ...(await redis.hgetall(key)), head: undefined };
    if (type === 'zset') contents[key] = await redis.zrange(key, '0', '-1', 'WITHSCORES');
    if (type === 'list') contents[key] = [await redis.lrange(key, 0, -1), (await redis.ttl(key)) > 0];
  }
  const shelf = new Shelf(config.dataDir, GUILD_ID);
  const saves = await Promise.all((await shelf.list()).map(({ id }) => shelf.fetch(id)));
  return { worlds: await redis.hgetall('troupe:worlds'), contents, saves };
}
