import type { Backend } from '../runtime/backend.ts';
import type { App } from './app.ts';
import { upgradeGuard } from './backup/upgrade.ts';
import type { Config } from './config/config.ts';
import type { Game } from './game.ts';
import { Health, type Condition } from './health.ts';
import type { Log } from './log.ts';
import { Services } from './services.ts';
import { knownWorldsOf } from './setup/known-worlds.ts';
import { keepPrivateRedis } from './setup/private-redis.ts';

export interface AppOptions {
  log: Log;
  now?: () => number;
  rereadConfig?: () => Config;
  isForRestore?: boolean;
  skipsVersionCheck?: boolean;
  /** For a command. A server waits for Redis however long it takes. */
  giveUpAfterMs?: number;
}

export async function openApp(games: Game[], config: Config, options: AppOptions): Promise<App> {
  const { log, now = Date.now, rereadConfig = () => config, isForRestore } = options;
  const services = new Services(log);
  try {
    // The runtime's code loads while a private Redis reads its file.
    const [{ url: redisUrl, trouble }, { openBackend }] = await Promise.all([
      config.redisUrl
        ? { url: config.redisUrl, trouble: () => undefined }
        : keepPrivateRedis(config.dataDir, log).then((redis) => services.add(redis)),
      import('../runtime/backend.ts'),
    ]);
    const namespace = config.isTrial ? 'troupe-trial' : 'troupe';
    const upgrade = upgradeGuard(() => app);
    const definitions = games.map(({ definition }) => definition);
    const backend = await openBackend({
      redisUrl,
      namespace,
      definitions,
      beforeUpgrade: upgrade.beforeUpgrade,
      giveUpAfterMs: options.giveUpAfterMs,
      knownWorlds: knownWorldsOf(config, log),
      isForRestore,
      skipsVersionCheck: options.skipsVersionCheck,
      log,
      now,
    });
    services.add({ stop: () => backend.close() });
    services.add(upgrade);

    const health = new Health();
    health.add('redis', () => redisCondition(backend, trouble()));
    const files = new Map(games.flatMap((game) => (game.files ? [[game.definition.name, game.files]] : [])));
    const app: App = { ...backend, config, health, files, now, rereadConfig, close: () => services.stop() };
    return app;
  } catch (error) {
    await services.stop();
    throw error;
  }
}

/** A Redis that is full or read-only still answers PING. It refuses this write, which otherwise changes nothing. */
async function redisCondition({ redis, store, namespace }: Backend, trouble?: string): Promise<Condition> {
  if (trouble) return { isOk: false, detail: trouble };
  if (redis.status !== 'ready') return { isOk: false, detail: 'not connected' };
  await redis.set(`${namespace}:never-set`, '', 'XX');
  // This throws if Redis has been emptied.
  await store.worlds();
  return { isOk: true, detail: 'takes writes' };
}
