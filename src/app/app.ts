import { civ } from '../../machines/civ/index.ts';
import { idlerpg } from '../../machines/idlerpg/index.ts';
import type { Config } from '../config/config.ts';
import type { Log } from '../log.ts';
import { openBackend, type Backend } from '../runtime/backend.ts';
import { Health } from './health.ts';

/** What every role and command works with. */
export interface App extends Backend {
  config: Config;
  health: Health;
  now(): number;
}

export interface AppOptions {
  log: Log;
  now?: () => number;
}

export async function openApp(config: Config, { log, now = Date.now }: AppOptions): Promise<App> {
  const backend = await openBackend({
    redisUrl: config.redisUrl ?? '',
    definitions: [idlerpg, civ],
    log,
    now,
  });
  return { ...backend, config, health: new Health(), now };
}
