import { civ } from '../../machines/civ/index.ts';
import { idlerpg } from '../../machines/idlerpg/index.ts';
import type { Config } from '../config/config.ts';
import type { Log } from '../log.ts';
import { openBackend, type Backend } from '../runtime/backend.ts';
import { Health } from './health.ts';
import { reachRedis } from './redis.ts';
import { Services } from './services.ts';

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
}

export async function openApp(config: Config, options: AppOptions): Promise<App> {
  const { log, now = Date.now, rereadConfig = () => config } = options;
  const services = new Services(log);
  try {
    const { url } = services.add(await reachRedis(config, log));
    const backend = await openBackend({ redisUrl: url, definitions: [idlerpg, civ], log, now });
    services.add({ stop: () => backend.close() });
    return { ...backend, config, health: new Health(), now, rereadConfig, close: () => services.stop() };
  } catch (error) {
    await services.stop();
    throw error;
  }
}
