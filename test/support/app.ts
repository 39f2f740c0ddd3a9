import { openApp } from '../../src/platform/app.ts';
import type { Config } from '../../src/platform/config/config.ts';
import { loadConfig } from '../../src/platform/config/load.ts';
import { openLog } from '../../src/platform/log.ts';
import { scratchDir } from './scratch.ts';

type Env = Record<string, string | number | undefined>;

interface Options {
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
  return loadConfig({ env: textEnv(env), cwd: scratchDir({ 'troupe.toml': toml }) });
}

/** The real App. Its log is silent unless TEST_LOG names a level. */
export async function openTestApp(env: Env = {}, options: Options = {}) {
  const { now, toml = '', cwd = scratchDir({ 'troupe.toml': toml }), adjust = (config) => config } = options;
  const settings = textEnv({ LOG_LEVEL: process.env.TEST_LOG ?? 'silent', ...env });
  const rereadConfig = () => adjust(loadConfig({ env: settings, cwd }));
  const config = rereadConfig();
  return openApp(config, { log: await openLog({ ...config.log, format: 'pretty' }), now, rereadConfig });
}
