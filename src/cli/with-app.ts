import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openApp, type App } from '../app/app.ts';
import { hasGame, secretsOf, type Config } from '../config/config.ts';
import { loadConfig } from '../config/load.ts';
import { loadTrialConfig } from '../config/trial.ts';
import { openLog } from '../log.ts';
import { globalOptions } from './program.ts';
import { stopRequested } from './signals.ts';

interface Options {
  /** Turn to the trial's data when there is no other: for commands that only look. */
  prefersTrial?: boolean;
  isForRestore?: boolean;
}

/** Opens the App for one command, beside a running server or without one, and closes it however that ends. */
export async function withApp<T>(work: (app: App) => Promise<T>, options: Options = {}): Promise<T> {
  const config = chooseConfig(options);
  const level = config.log.level === 'info' ? 'warn' : config.log.level;
  const log = await openLog({ ...config.log, level, secrets: secretsOf(config) });
  const interrupted = stopRequested();
  const app = await openApp(config, { log, isForRestore: options.isForRestore });
  const quit = async (exitCode: number): Promise<never> => {
    await app.close();
    process.stderr.write('\nInterrupted.\n');
    process.exit(exitCode);
  };

  const quitting = interrupted.then(quit);
  try {
    return await Promise.race([work(app), quitting]);
  } finally {
    await app.close();
  }
}

function chooseConfig({ prefersTrial = false }: Options): Config {
  const { config: file, trial } = globalOptions();
  const config = loadConfig({ file });
  const hasOnlyTrialData =
    !hasGame(config) &&
    existsSync(join(config.dataDir, 'trial')) &&
    !existsSync(join(config.dataDir, 'redis'));
  return trial || (prefersTrial && hasOnlyTrialData) ? loadTrialConfig({ file }) : config;
}
