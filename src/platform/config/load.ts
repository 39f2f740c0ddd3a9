import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { realmsOf } from '../../games/idlerpg/settings/realms.ts';
import { Problem } from '../../runtime/problem.ts';
import type { Config } from './config.ts';
import { settingsSchema, type Settings } from './settings.ts';
import { gather, type Gathered, type Sources } from './sources.ts';

/** Reads and checks every setting, and writes nothing. A wrong one is a Problem that names it. */
export function loadConfig(sources: Sources = {}): Config {
  return configOf(gather(sources), sources.cwd);
}

export function configOf(gathered: Gathered, cwd = process.cwd()): Config {
  const settings = check(gathered);
  const pathOf = (name: 'TROUPE_DATA' | 'BACKUP_DIR', path: string): string =>
    resolve(gathered.settings.get(name)?.dir ?? cwd, path.replace(/^~(?=\/|$)/, homedir));
  const dataDir = pathOf('TROUPE_DATA', settings.TROUPE_DATA);
  const { DISCORD_TOKEN: token, DISCORD_CLIENT_SECRET: clientSecret } = settings;

  return {
    dataDir,
    redisUrl: settings.REDIS_URL,
    isTrial: false,
    host: settings.HOST,
    port: settings.PORT,
    publicUrl: settings.PUBLIC_URL ?? localUrl(settings.HOST, settings.PORT),
    opsToken: settings.OPS_TOKEN,
    opsPort: settings.OPS_PORT,
    realms: realmsOf(gathered, settings),
    discord: token
      ? { token, clientSecret, apiUrl: settings.DISCORD_API_URL, shards: settings.DISCORD_SHARDS }
      : undefined,
    steam: { apiKey: settings.STEAM_API_KEY, apiUrl: settings.STEAM_API_URL },
    backups: {
      dir: settings.BACKUP_DIR ? pathOf('BACKUP_DIR', settings.BACKUP_DIR) : join(dataDir, 'backups'),
      everyHours: settings.BACKUP_EVERY_HOURS,
      keep: settings.BACKUP_KEEP,
    },
    log: { level: settings.LOG_LEVEL, format: settings.LOG_FORMAT },
  };
}

function check({ settings }: Gathered): Settings {
  const { data, error } = settingsSchema.safeParse(
    Object.fromEntries([...settings].map(([name, { value }]) => [name, value])),
  );
  if (data) return data;
  const complaints = [...settings].flatMap(([name, { place }]) => {
    const issue = error.issues.find(({ path }) => path[0] === name);
    return issue ? [`${place} ${issue.message}.`] : [];
  });
  throw new Problem(complaints.join('\n'));
}

/** Where a browser on this machine finds a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
