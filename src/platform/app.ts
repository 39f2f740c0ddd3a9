import type { Backend } from '../runtime/backend.ts';
import { upgradeGuard } from './backup/index.ts';
import type { Config } from './config/config.ts';
import { Health, type Condition } from './health.ts';
import type { Log } from './log.ts';
import { Services } from './services.ts';
import { keepPrivateRedis } from './setup/private-redis.ts';

/** What every role and command works with. */
export interface App extends Backend {
  config: Config;
  health: Health;
  now(): number;
  /** The settings as they stand on disk now, which `config` does not follow. Throws a Problem if one is wrong. */
  rereadConfig(): Config;
}

export interface AppOptions {
  log: Log;
  now?: () => number;
  rereadConfig?: () => Config;
  isForRestore?: boolean;
}

export async function openApp(config: Config, options: AppOptions): Promise<App> {
  const { log, now = Date.now, rereadConfig = () => config, isForRestore } = options;
  const services = new Services(log);
  try {
    // Most of the code loads while a private Redis reads its file.
    const [redisUrl, { openBackend }, { idlerpg }, { civ }] = await Promise.all([
      config.redisUrl ?? keepPrivateRedis(config.dataDir, log).then((redis) => services.add(redis).url),
      import('../runtime/backend.ts'),
      import('../../machines/idlerpg/index.ts'),
      import('../../machines/civ/index.ts'),
    ]);
    const namespace = config.isTrial ? 'troupe-trial' : 'troupe';
    const beforeUpgrade = upgradeGuard(() => app);
    const definitions = [idlerpg, civ];
    const backend = await openBackend({
      redisUrl,
      namespace,
      definitions,
      beforeUpgrade,
      isForRestore,
      log,
      now,
    });
    services.add({ stop: () => backend.close() });

    const health = new Health();
    health.add('redis', () => redisCondition(backend));
    const app: App = { ...backend, config, health, now, rereadConfig, close: () => services.stop() };
    return app;
  } catch (error) {
    await services.stop();
    throw error;
  }
}

/** A Redis that is full or read-only still answers PING. It refuses this write, which otherwise changes nothing. */
async function redisCondition({ redis, namespace }: Backend): Promise<Condition> {
  if (redis.status !== 'ready') return { isOk: false, detail: 'not connected' };
  await redis.set(`${namespace}:never-set`, '', 'XX');
  return { isOk: true, detail: 'takes writes' };
}
