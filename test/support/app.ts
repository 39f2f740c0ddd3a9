import { games } from '../../src/games/index.ts';
import type { Config } from '../../src/platform/config/config.ts';
import { loadConfig } from '../../src/platform/config/load.ts';
import type { Game } from '../../src/platform/game.ts';
import { openLog } from '../../src/platform/log.ts';
import { openApp } from '../../src/platform/open-app.ts';
import { scratchDir } from './scratch.ts';

type Env = Record<string, string | number | undefined>;

interface Options {
  games?: Game[];
  now?: () => number;
  toml?: string;
  /** Where `.env` and `troupe.toml` lie, for a test that changes them. */
  cwd?: string;
  adjust?: (config: Config) => Config;
}

export function textEnv(env: Env) {
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value?.toString()]));
}

/** The config that these settings give in a folder of their own. */
export function testConfig(env: Env = {}, toml = '') {
  return loadConfig(games, { env: textEnv(env), cwd: scratchDir({ 'troupe.toml': toml }) });
}

/** The real App. Its log is silent unless TEST_LOG names a level. */
export async function openTestApp(env: Env = {}, options: Options = {}) {
  const { now, toml = '', cwd = scratchDir({ 'troupe.toml': toml }), adjust = (config) => config } = options;
  const settings = textEnv({ LOG_LEVEL: process.env.TEST_LOG ?? 'silent', ...env });
  const rereadConfig = () => adjust(loadConfig(options.games ?? games, { env: settings, cwd }));
  const config = rereadConfig();
  return openApp(options.games ?? games, config, {
    log: await openLog({ ...config.log, format: 'pretty' }),
    now,
    rereadConfig,
  });
}
