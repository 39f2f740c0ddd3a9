import type { Config } from '../config/config.ts';
import type { Log } from '../log.ts';
import type { Service } from '../service.ts';

/** The configured Redis once it has answered, or else the private one. */
export async function reachRedis(config: Config, log: Log): Promise<Service & { url: string }> {
  if (!config.redisUrl) {
    const { keepPrivateRedis } = await import('../setup/private-redis.ts');
    return keepPrivateRedis(config.dataDir, log);
  }
  return { url: config.redisUrl, stop: async () => undefined };
}
