/** The host's own settings. Each game adds its part to them. */
import * as z from 'zod';
import { sentinelOptionsOf } from '../../runtime/redis/address.ts';
import { addressRanges } from './proxies.ts';
import { choice, httpUrl, number, port, text, token, url } from './values.ts';

const MAX_SHARDS = 4096;

const serverUrl = url(['redis', 'rediss', 'unix'], 'redis://host:6379 or unix:///run/redis.sock');

const redisUrl = text.superRefine((value, context) => {
  const complaint = complaintAbout(value);
  if (complaint) context.addIssue(complaint);
});

function complaintAbout(address: string): string | undefined {
  if (!isDecodable(address)) return 'has a bare %, which an address writes as %25';
  if (!/^\w+\+sentinel:/.test(address)) return serverUrl.safeParse(address).error?.issues[0]?.message;
  if (sentinelOptionsOf(address)) return undefined;
  return 'must be an address such as redis+sentinel://:password@one:26379,two:26379/mymaster?sentinelPassword=other';
}

function isDecodable(value: string): boolean {
  try {
    decodeURIComponent(value);
    return true;
  } catch {
    return false;
  }
}

const shards = text.transform((value, context) => {
  const parsed = parseShards(value);
  if (!parsed) context.addIssue('must be shard numbers and their total, such as 0-3/8 or 0,2/4');
  return parsed ?? z.NEVER;
});

function parseShards(value: string): { ids: number[]; count: number } | undefined {
  const [, list, total] = /^(\d+(?:-\d+)?(?:,\d+(?:-\d+)?)*)\/(\d+)$/.exec(value.replaceAll(' ', '')) ?? [];
  const count = Number(total);
  if (!list || count > MAX_SHARDS) return undefined;
  const ids = new Set<number>();
  for (const range of list.split(',')) {
    const [first = 0, last = first] = range.split('-').map(Number);
    if (first > last || last >= count) return undefined;
    for (let id = first; id <= last; id++) ids.add(id);
  }
  return { ids: [...ids], count };
}

const SERVER_IDS = 'must be the ids of Discord servers, such as "123456789012345678, 234567890123456789"';

const serverIds = z.preprocess(
  (value) => (typeof value === 'string' ? value.split(/[\s,]+/).filter(Boolean) : value),
  z.array(z.string(SERVER_IDS).regex(/^\d{17,20}$/, SERVER_IDS), SERVER_IDS).min(1, SERVER_IDS),
);

export const settingsSchema = z.object({
  TROUPE_DATA: text.default('data'),
  REDIS_URL: redisUrl.optional(),
  HOST: text
    .pipe(
      z
        .string()
        .regex(
          /^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:.]*)$/i,
          'must be an address to listen on, such as 127.0.0.1 or 0.0.0.0',
        ),
    )
    .default('127.0.0.1'),
  PORT: port.default(8080),
  PUBLIC_URL: httpUrl.optional(),
  TRUSTED_PROXIES: addressRanges.prefault('loopback, private'),
  OPS_TOKEN: token.optional(),
  OPS_PORT: port.optional(),
  DISCORD_TOKEN: token.optional(),
  DISCORD_CLIENT_SECRET: token.optional(),
  DISCORD_API_URL: httpUrl
    .transform((value) => value.replace(/\/v\d+$/, ''))
    .default('https://discord.com/api'),
  DISCORD_SHARDS: shards.optional(),
  DISCORD_SERVERS: serverIds.optional(),
  BACKUP_DIR: text.optional(),
  BACKUP_EVERY_HOURS: number(
    z.number('must be a number of hours from 0 (never) to 8760').min(0).max(8760),
  ).default(24),
  BACKUP_KEEP: number(z.int('must be a whole number of backups, at least 1').min(1)).default(14),
  BACKUP_KEEP_WEEKS: number(z.int('must be a whole number of weeks, or 0').min(0)).default(8),
  BACKUP_KEEP_MONTHS: number(z.int('must be a whole number of months, or 0').min(0)).default(6),
  LOG_LEVEL: choice('trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent').default('info'),
  LOG_FORMAT: choice('auto', 'pretty', 'json').default('auto'),
});
