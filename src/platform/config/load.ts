import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { z } from 'zod';
import { Problem } from '../../runtime/problem.ts';
import type { Config, GameConfig } from './config.ts';
import type { GameSettings } from './game-settings.ts';
import { settingsSchema } from './settings.ts';
import { gather, type Gathered, type Sources, type Vocabulary } from './sources.ts';

type Games = readonly { settings?: GameSettings }[];

/** Reads and checks every setting, and writes nothing. A wrong one is a Problem that names it. */
export function loadConfig(games: Games, sources: Sources = {}): Config {
  return configOf(games, gather(vocabularyOf(games), sources), sources.cwd);
}

export function vocabularyOf(games: Games): Vocabulary {
  return {
    variables: Object.keys(schemaOf(games).shape),
    tables: partsOf(games).flatMap(({ tables = [] }) => tables),
  };
}

export function configOf(games: Games, gathered: Gathered, cwd = process.cwd()): Config {
  const settings = check(schemaOf(games), gathered);
  const pathOf = (name: 'TROUPE_DATA' | 'BACKUP_DIR', path: string): string =>
    resolve(gathered.settings.get(name)?.dir ?? cwd, path.replace(/^~(?=\/|$)/, homedir));
  const dataDir = pathOf('TROUPE_DATA', settings.TROUPE_DATA);
  const { DISCORD_TOKEN: token, DISCORD_CLIENT_SECRET: clientSecret } = settings;
  const discord = token
    ? {
        token,
        clientSecret,
        apiUrl: settings.DISCORD_API_URL,
        shards: settings.DISCORD_SHARDS,
        servers: settings.DISCORD_SERVERS,
      }
    : undefined;
  const readPart = (part: GameSettings): GameConfig => {
    const value = part.read(settings, gathered);
    return { value, secrets: part.secrets?.(value) ?? [], turnsOn: part.turnsOn(value, { discord }) };
  };

  return {
    dataDir,
    redisUrl: settings.REDIS_URL,
    isTrial: false,
    host: settings.HOST,
    port: settings.PORT,
    publicUrl: settings.PUBLIC_URL ?? localUrl(settings.HOST, settings.PORT),
    trustedProxies: settings.TRUSTED_PROXIES,
    opsToken: settings.OPS_TOKEN,
    opsPort: settings.OPS_PORT,
    games: new Map(partsOf(games).map((part) => [part, readPart(part)])),
    discord,
    backups: {
      dir: settings.BACKUP_DIR ? pathOf('BACKUP_DIR', settings.BACKUP_DIR) : join(dataDir, 'backups'),
      everyHours: settings.BACKUP_EVERY_HOURS,
      keep: settings.BACKUP_KEEP,
      keepWeeks: settings.BACKUP_KEEP_WEEKS,
      keepMonths: settings.BACKUP_KEEP_MONTHS,
    },
    log: { level: settings.LOG_LEVEL, format: settings.LOG_FORMAT },
  };
}

function partsOf(games: Games): GameSettings[] {
  return games.flatMap(({ settings }) => settings ?? []);
}

function schemaOf(games: Games): typeof settingsSchema {
  const variables: object = Object.assign({}, ...partsOf(games).map((part) => part.variables));
  return settingsSchema.extend(variables as Record<never, never>);
}

function check(schema: typeof settingsSchema, { settings }: Gathered): z.output<typeof settingsSchema> {
  const { data, error } = schema.safeParse(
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
function localUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
