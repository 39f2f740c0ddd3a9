import { isKnownDead } from '../../../workers/holder-name.ts';
import type { App } from '../../platform/app.ts';
import { hasGame, type Config } from '../../platform/config/config.ts';
import type { Finding } from '../../platform/finding.ts';
import { discordGamesOf, type Game } from '../../platform/game.ts';
import { silentLog } from '../../platform/log.ts';
import { openApp } from '../../platform/open-app.ts';
import { findProgram, NGIRCD, REDIS, type Program } from '../../platform/setup/programs.ts';
import { restoreMarkOf } from '../../runtime/backend.ts';
import { NewerDataError } from '../../runtime/errors.ts';
import { messageOf } from '../../runtime/problem.ts';
import { GuardedStore } from '../../runtime/redis/guarded-store.ts';
import { dataSections } from './data.ts';
import { checkRedis } from './redis.ts';
import type { Section } from './report.ts';
import { checkSettings } from './settings.ts';
import { checkWork } from './work.ts';

export interface Installation {
  games: Game[];
  readConfig(): Config;
  readTrialConfig(): Config;
  wantsTrial?: boolean;
}

/** Checks every part at once, whatever is wrong with the others, and yields them in a fixed order. */
export async function* examine(installation: Installation): AsyncGenerator<Section> {
  const { games, wantsTrial = false } = installation;
  let config: Config;
  try {
    config = installation.readConfig();
  } catch (error) {
    const fix = 'Correct that, and run "troupe doctor" again for the other checks.';
    yield {
      title: 'Settings',
      findings: messageOf(error)
        .split('\n')
        .map((detail) => ({ isOk: false, detail, fix })),
    };
    return;
  }

  const isTrial = wantsTrial || !hasGame(config);
  const held = new Set<string>();
  const store = section('Redis', () =>
    checkStore(games, isTrial ? installation.readTrialConfig() : config, held),
  );
  const heldWorlds = store.then(() => held);
  const sections = [
    section('Settings', () => checkSettings(config)),
    store,
    ...(isTrial
      ? [section('Trial', async () => [checkProgram(NGIRCD)])]
      : gameSections(games, config, heldWorlds)),
  ];
  for (const pending of sections) yield await pending;
  // Data may have been imported before any game is configured.
  const configs = [...(wantsTrial ? [] : [config]), ...(isTrial ? [installation.readTrialConfig()] : [])];
  yield* await dataSections(games, configs);
}

function gameSections(games: Game[], config: Config, heldWorlds: Promise<Set<string>>): Promise<Section>[] {
  const examinations = games.flatMap((game) => game.doctor?.(config) ?? []);
  const { discord } = config;
  if (discord) {
    const run = async (): Promise<Finding[]> => {
      const { checkDiscord } = await import('../../platform/discord/doctor.ts');
      return checkDiscord(discord, await discordGamesOf(games, config));
    };
    examinations.push({ title: 'Discord', run });
  }
  return examinations.map((examination) => section(examination.title, () => examination.run(heldWorlds)));
}

async function section(title: string, check: () => Promise<Finding[]>): Promise<Section> {
  return { title, findings: await check().catch((error) => [{ isOk: false, detail: messageOf(error) }]) };
}

/** While it has the store open, it also fills in `held`. */
async function checkStore(games: Game[], config: Config, held: Set<string>): Promise<Finding[]> {
  if (!config.redisUrl && !findProgram(REDIS)) return [checkProgram(REDIS)];
  try {
    const app = await openApp(games, config, { log: silentLog, isForRestore: true });
    const checks = Promise.all([
      checkRedis(app.redis),
      checkRestore(app),
      checkLoss(app),
      checkWork(app),
      noteHeld(app, held),
    ]);
    return (await checks.finally(() => app.close())).flat();
  } catch (error) {
    if (error instanceof NewerDataError) throw error;
    const fix = config.redisUrl
      ? 'Start that Redis or correct REDIS_URL. Without REDIS_URL, Troupe runs one of its own.'
      : 'See "When something is wrong" in docs/operating.md.';
    return [{ isOk: false, detail: messageOf(error), fix }];
  }
}

async function noteHeld({ store }: App, held: Set<string>): Promise<never[]> {
  for (const id of (await store.worlds()).keys()) {
    // A world that cannot be read has a finding of its own.
    const meta = await store.meta(id).catch(() => undefined);
    if (meta?.holder && !isKnownDead(meta.holder)) held.add(id);
  }
  return [];
}

async function checkRestore({ redis, namespace }: App): Promise<Finding[]> {
  const path = await redis.get(restoreMarkOf(namespace));
  if (path === null) return [];
  const detail = `A restore from ${path} has not finished, so nothing else can open the data.`;
  return [{ isOk: false, detail, fix: 'If it was cut short, run "troupe restore" again.' }];
}

async function checkLoss({ store }: App): Promise<Finding[]> {
  const loss = store instanceof GuardedStore ? await store.findLoss() : undefined;
  if (!loss) return [];
  const [detail = '', ...ways] = loss.message.split(/\n */);
  return [{ isOk: false, detail, fix: ways.join('\n') }];
}

function checkProgram(program: Program): Finding {
  const path = findProgram(program);
  if (path) return { isOk: true, detail: `${path} is installed.` };
  const fix = '"troupe start" offers to install it, or your package manager has it.';
  return { isOk: false, detail: `${program.commands.join(' or ')} is not installed.`, fix };
}
