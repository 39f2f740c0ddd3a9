import { join } from 'node:path';
import type { Config } from '../platform/config/config.ts';
import { configOf, vocabularyOf } from '../platform/config/load.ts';
import { gather, type Sources } from '../platform/config/sources.ts';
import type { Game } from '../platform/game.ts';
import { connectionVariables } from '../platform/irc/variables.ts';
import { LOOPBACK } from '../platform/setup/ports.ts';

/** A first level within seconds, in a realm where something is always going on. */
const LIVELY_REALM: [string, unknown][] = [
  ['IDLERPG_SPEED', 60],
  ['IDLERPG_NPCS', 24],
  ['IRC_LINES_PER_SECOND', 0],
];

const OF_REAL_SERVICES = [
  'PUBLIC_URL',
  'DISCORD_TOKEN',
  'IDLERPG_DISCORD_CHANNEL',
  'LEAGUE',
  'STEAM_API_KEY',
  ...Object.keys(connectionVariables),
];

/** The realm's place on the trial's Discord server. */
export const REALM_CHANNEL = { name: 'idlerpg', id: '800000000000000100' };

export function trialDirIn(dataDir: string): string {
  return join(dataDir, 'trial');
}

/** The trial: on loopback whatever the settings say, with data of its own and no real game or service. */
export function loadTrialConfig(games: Game[], sources: Sources, ircUrl?: string): Config {
  const gathered = gather(vocabularyOf(games), sources);
  const { settings } = gathered;
  const set = (name: string, value: unknown): void => {
    settings.set(name, { value, place: `${name} of the trial`, dir: '' });
  };
  for (const [name, value] of LIVELY_REALM) if (!settings.has(name)) set(name, value);
  for (const name of OF_REAL_SERVICES) settings.delete(name);
  set('HOST', LOOPBACK);
  set('IRC_URL', ircUrl ?? `irc://${LOOPBACK}/idlerpg`);
  // Only a running trial has an IRC server, and a Discord beside it.
  if (ircUrl) set('IDLERPG_DISCORD_CHANNEL', REALM_CHANNEL.id);

  const config = configOf(games, { ...gathered, tables: {} }, sources.cwd);
  const dataDir = trialDirIn(config.dataDir);
  const backups = { ...config.backups, dir: join(dataDir, 'backups'), everyHours: 0 };
  return { ...config, isTrial: true, dataDir, backups };
}
