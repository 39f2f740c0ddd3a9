import { existsSync } from 'node:fs';
import { openApp, type App } from '../platform/app.ts';
import { hasGame, secretsOf, type Config } from '../platform/config/config.ts';
import { loadConfig } from '../platform/config/load.ts';
import { loadTrialConfig, trialDirIn } from '../platform/config/trial.ts';
import { openLog } from '../platform/log.ts';
import { messageOf, Problem } from '../runtime/problem.ts';
import { globalOptions } from './program.ts';
import { stopRequested } from './signals.ts';

const REFUSAL = /^(OOM|READONLY|MISCONF|NOPERM|CLUSTERDOWN|Too many Cluster redirections)\b/;

interface Options {
  /** Turn to the trial's data when there is no other: for commands that only look. */
  prefersTrial?: boolean;
  isForRestore?: boolean;
}

/** Opens the App for one command, beside a running server or without one, and closes it however that ends. */
export async function withApp<T>(work: (app: App) => Promise<T>, options: Options = {}): Promise<T> {
  const interrupted = stopRequested();
  const app = await openChosenData(options);
  const quit = async (exitCode: number): Promise<never> => {
    await app.close();
    process.stderr.write('\nInterrupted.\n');
    process.exit(exitCode);
  };

  const quitting = interrupted.then(quit);
  try {
    return await Promise.race([work(app), quitting]);
  } catch (error) {
    throw blameRedis(error, app) ?? error;
  } finally {
    await app.close();
  }
}

async function openChosenData({ prefersTrial, isForRestore }: Options): Promise<App> {
  const { config: file, trial } = globalOptions();
  const open = async (config: Config): Promise<App> => {
    const level = config.log.level === 'info' ? 'warn' : config.log.level;
    const log = await openLog({ ...config.log, level, secrets: secretsOf(config) });
    return openApp(config, { log, isForRestore });
  };

  if (!trial) {
    const app = await open(loadConfig({ file }));
    if (!prefersTrial || !(await hasOnlyTrialData(app))) return app;
    await app.close();
  }
  return open(loadTrialConfig({ file }));
}

async function hasOnlyTrialData({ config, store }: App): Promise<boolean> {
  return !hasGame(config) && existsSync(trialDirIn(config.dataDir)) && (await store.worlds()).size === 0;
}

/** A Redis that is full, read-only, short of a node or gone is the operator's to put right. */
function blameRedis(error: unknown, { redis }: App): Problem | undefined {
  if (error instanceof Problem) return undefined;
  if (redis.status !== 'ready') return new Problem('Redis went away. Bring it back, and run this again.');
  return REFUSAL.test(messageOf(error)) ? new Problem(`Redis refused: ${messageOf(error)}`) : undefined;
}
