import { join } from 'node:path';
import { LOOPBACK } from '../setup/ports.ts';
import type { Config } from './config.ts';
import { configOf } from './load.ts';
import type { SettingName } from './settings.ts';
import { gather, type Sources } from './sources.ts';

/** A first level within seconds, in a realm where something is always going on. */
const LIVELY_REALM: [SettingName, unknown][] = [
  ['IDLERPG_SPEED', 60],
  ['IDLERPG_NPCS', 24],
  ['IRC_LINES_PER_SECOND', 0],
];

export function trialDirIn(dataDir: string): string {
  return join(dataDir, 'trial');
}

/** The trial: on loopback whatever the settings say, with data of its own and no real game or service. */
export function loadTrialConfig(sources: Sources, ircUrl?: string): Config {
  const { settings, file } = gather(sources);
  const set = (name: SettingName, value: unknown): void => {
    settings.set(name, { value, place: `${name} of the trial`, dir: '' });
  };
  for (const [name, value] of LIVELY_REALM) if (!settings.has(name)) set(name, value);
  for (const name of ['PUBLIC_URL', 'DISCORD_TOKEN', 'STEAM_API_KEY'] as const) settings.delete(name);
  set('HOST', LOOPBACK);
  set('IRC_URL', ircUrl ?? `irc://${LOOPBACK}/idlerpg`);

  const config = configOf({ settings, realms: {}, file }, sources.cwd);
  const dataDir = trialDirIn(config.dataDir);
  const backups = { ...config.backups, dir: join(dataDir, 'backups'), everyHours: 0 };
  return { ...config, isTrial: true, dataDir, backups };
}
