import type { LevelWithSilent } from 'pino';
import { passwordsIn } from '../../runtime/redis/address.ts';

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
  /** The addresses and ranges whose `X-Forwarded-For` is believed. */
  trustedProxies: string[];
  /** `troupe start` makes one when none is set. Without one, nobody is let in. */
  opsToken: string | undefined;
  /** A port for health and metrics alone, for a process that serves no site. */
  opsPort: number | undefined;
  /** Each game's part, under its `GameSettings`. */
  games: Map<object, GameConfig>;
  discord: DiscordConfig | undefined;
  /** An `everyHours` of 0 turns scheduled backups off. */
  backups: { dir: string; everyHours: number; keep: number; keepWeeks: number; keepMonths: number };
  log: { level: LevelWithSilent; format: 'auto' | 'pretty' | 'json' };
}

export interface DiscordConfig {
  token: string;
  clientSecret: string | undefined;
  /** discord.js's `rest.api`, with no version and no slash at the end. */
  apiUrl: string;
  /** The shards that this process runs, out of `count`. By default it runs as many as Discord advises. */
  shards: { ids: number[]; count: number } | undefined;
  /** The ids of the servers that the bot serves. By default it serves any that it is added to. */
  servers: string[] | undefined;
}

export interface GameConfig {
  value: unknown;
  secrets: (string | undefined)[];
  turnsOn: string[];
}

/** What the settings turn on, in words. */
export function gamesOn({ games }: Config): string[] {
  return [...games.values()].flatMap(({ turnsOn }) => turnsOn);
}

export function hasGame(config: Config): boolean {
  return gamesOn(config).length > 0;
}

export const UNUSED_TOKEN =
  'DISCORD_TOKEN is set, but every game that would use it is off. Turn one on, or unset it.';

/** What no log may show. */
export function secretsOf({ games, discord, opsToken, redisUrl }: Config): string[] {
  return [
    opsToken,
    discord?.token,
    discord?.clientSecret,
    ...(redisUrl ? passwordsIn(redisUrl) : []),
    ...[...games.values()].flatMap(({ secrets }) => secrets),
  ].filter((secret) => secret !== undefined);
}
