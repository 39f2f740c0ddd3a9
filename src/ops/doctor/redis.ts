import { Cluster, type Redis } from 'ioredis';
import type { Finding } from '../../platform/finding.ts';
import type { RedisClient } from '../../runtime/redis/connection.ts';
import { isAtLeast, OLDEST_REDIS, UPGRADE_REDIS } from '../../runtime/redis/version.ts';

/** The fields of INFO, and `appendfsync` where CONFIG is allowed. */
export type RedisFacts = Partial<Record<string, string>>;

const NEARLY_FULL = 0.9;

/** Whether a Redis, or each master of a cluster, can keep Troupe's promises. */
export async function checkRedis(client: RedisClient): Promise<Finding[]> {
  if (!(client instanceof Cluster)) return judgeRedis(await factsOf(client));
  await client.ping();
  const nodes = client.nodes('master').map(async (node) => {
    const { host, port } = node.options;
    const findings = judgeRedis(await factsOf(node));
    return findings.map((finding) => ({ ...finding, detail: `${host}:${port}: ${finding.detail}` }));
  });
  return (await Promise.all(nodes)).flat();
}

async function factsOf(redis: Redis): Promise<RedisFacts> {
  const lines = (await redis.info()).split('\r\n');
  // Hosted services often take CONFIG away.
  const setting = await redis.config('GET', 'appendfsync').catch(() => undefined);
  const appendfsync = Array.isArray(setting) ? setting[1] : undefined;
  return { ...Object.fromEntries(lines.map((line) => line.split(':', 2))), appendfsync };
}

export function judgeRedis(facts: RedisFacts): Finding[] {
  return [version(facts), persistence(facts), eviction(facts), room(facts)];
}

const configure = (setting: string): string =>
  `Put "${setting}" in redis.conf; "redis-cli config set ${setting}" applies it at once.`;

function version({ redis_version: redis = '0', valkey_version: valkey }: RedisFacts): Finding {
  const name = valkey ? `Valkey ${valkey}` : `Redis ${redis}`;
  if (isAtLeast(redis, OLDEST_REDIS)) return { isOk: true, detail: `${name} answers.` };
  return { isOk: false, detail: `${name} is too old.`, fix: UPGRADE_REDIS };
}

function persistence({ aof_enabled, aof_last_write_status, appendfsync }: RedisFacts): Finding {
  if (aof_enabled !== '1') {
    const detail = 'The append-only file is off, so a crash loses all since the last snapshot.';
    return { isOk: false, detail, fix: configure('appendonly yes') };
  }
  if (aof_last_write_status === 'err') {
    return { isOk: false, detail: 'It cannot write its append-only file.', fix: 'Make room on its disk.' };
  }
  if (appendfsync === 'always')
    return { isOk: true, detail: 'Each commit is on disk before anyone is told of it.' };
  const detail = appendfsync
    ? `appendfsync is ${appendfsync}, so a power cut can lose what players were just told.`
    : 'The append-only file is on, but this server does not say how often it syncs.';
  return { isOk: true, detail, fix: configure('appendfsync always') };
}

function eviction({ maxmemory_policy: policy }: RedisFacts): Finding {
  if (policy === 'noeviction') return { isOk: true, detail: 'It never evicts a key.' };
  const detail = `maxmemory-policy is ${policy}, so it deletes game data when it is full.`;
  return { isOk: false, detail, fix: configure('maxmemory-policy noeviction') };
}

function room({
  role,
  used_memory,
  used_memory_human: used,
  maxmemory,
  maxmemory_human: most,
}: RedisFacts): Finding {
  if (role === 'slave')
    return { isOk: false, detail: 'It is a replica.', fix: 'Point REDIS_URL at the primary.' };
  if (!Number(maxmemory)) return { isOk: true, detail: `It uses ${used} of memory.` };
  const share = Number(used_memory) / Number(maxmemory);
  const detail = `It uses ${used} of the ${most} that it may.`;
  return share < NEARLY_FULL ? { isOk: true, detail } : { isOk: share < 1, detail, fix: 'Raise maxmemory.' };
}
