import { existsSync } from 'node:fs';
import type { App } from '../platform/app.ts';
import { hasGame, secretsOf, type Config } from '../platform/config/config.ts';
import { loadConfig } from '../platform/config/load.ts';
import type { DataChoice, Game } from '../platform/game.ts';
import { openLog } from '../platform/log.ts';
import { openApp } from '../platform/open-app.ts';
import { messageOf, Problem } from '../runtime/problem.ts';
import { isRefusal, reasonOf } from '../runtime/refusal.ts';
import { loadTrialConfig, trialDirIn } from '../trial/config.ts';
import type { GlobalOptions } from './options.ts';
import { stopRequested } from './signals.ts';

const CLUSTER_TROUBLE = /^(CLUSTERDOWN|Too many Cluster redirections)\b/;
/** Long enough for a Redis to restart or fail over. */
const GIVE_UP_AFTER_MS = 30_000;

type Options = GlobalOptions & DataChoice;

export async function withApp<T>(
  games: Game[],
  options: Options,
  work: (app: App) => Promise<T>,
): Promise<T> {
  const interrupted = stopRequested();
  const app = await openChosenData(games, options);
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

async function openChosenData(games: Game[], options: Options): Promise<App> {
  const { config: file, trial, prefersTrial, isForRestore, skipsVersionCheck } = options;
  const open = async (config: Config): Promise<App> => {
    const level = config.log.level === 'info' ? 'warn' : config.log.level;
    const log = await openLog({ ...config.log, level, secrets: secretsOf(config) });
    return openApp(games, config, { log, giveUpAfterMs: GIVE_UP_AFTER_MS, isForRestore, skipsVersionCheck });
  };

  if (!trial) {
    const app = await open(loadConfig(games, { file }));
    if (!prefersTrial || !(await hasOnlyTrialData(app))) return app;
    await app.close();
  }
  return open(loadTrialConfig(games, { file }));
}

async function hasOnlyTrialData({ config, store }: App): Promise<boolean> {
  return !hasGame(config) && existsSync(trialDirIn(config.dataDir)) && (await store.worlds()).size === 0;
}

/** A Redis that is full, read-only, short of a node or gone is the operator's to put right. */
function blameRedis(error: unknown, { redis }: App): Problem | undefined {
  if (error instanceof Problem) return undefined;
  if (redis.status !== 'ready') return new Problem('Redis went away. Bring it back, and run this again.');
  const isRefused = isRefusal(error) || CLUSTER_TROUBLE.test(messageOf(error));
  return isRefused ? new Problem(`Redis refused: ${reasonOf(error)}.`) : undefined;
}
