import type { LevelWithSilent } from 'pino';
import type { RealmSettings } from '../../games/idlerpg/settings/realm.ts';

/** Every setting, checked and with its default filled in. docs/configuration.md describes each. */
export interface Config {
  /** Absolute. Holds the private Redis's files, saves and backups. */
  dataDir: string;
  /** Without one, Troupe runs a private Redis in `dataDir`. */
  redisUrl: string | undefined;
  /** Whether this is the trial, whose `dataDir` lies apart from the real one. */
  isTrial: boolean;
  host: string;
  port: number;
  /** The site's address as players see it, with no slash at the end. */
  publicUrl: string;
  /** `troupe start` makes one when none is set. Without one, nobody is let in. */
  opsToken: string | undefined;
  /** A port for health and metrics alone, for a process that serves no site. */
  opsPort: number | undefined;
  /** By id, which is also the id of the realm's world. */
  realms: Record<string, RealmSettings>;
  discord: DiscordConfig | undefined;
  steam: { apiKey: string | undefined; apiUrl: string };
  /** An `everyHours` of 0 turns scheduled backups off. */
  backups: { dir: string; everyHours: number; keep: number };
  log: { level: LevelWithSilent; format: 'auto' | 'pretty' | 'json' };
}

export interface DiscordConfig {
  token: string;
  clientSecret: string | undefined;
  /** discord.js's `rest.api`, with no version and no slash at the end. */
  apiUrl: string;
  /** The shards that this process runs, out of `count`. By default it runs as many as Discord advises. */
  shards: { ids: number[]; count: number } | undefined;
}

export function hasGame({ realms, discord }: Config): boolean {
  return Object.keys(realms).length > 0 || discord !== undefined;
}

/** What no log may show. */
export function secretsOf({ realms, discord, steam, opsToken, redisUrl }: Config): string[] {
  return [
    opsToken,
    discord?.token,
    discord?.clientSecret,
    steam.apiKey,
    redisUrl && new URL(redisUrl).password,
    ...Object.values(realms).flatMap((realm) => [
      realm.serverPassword,
      realm.channelKey,
      realm.sasl?.password,
      realm.nickserv?.password,
      ...realm.servers.map((server) => server.password),
    ]),
  ].filter((secret) => secret !== undefined);
}
