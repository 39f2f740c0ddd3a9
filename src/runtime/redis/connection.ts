import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { messageOf, Problem } from '../../problem.ts';

const LONGEST_RECONNECT_MS = 500;
/** A server that owes an answer for this long is taken for gone. */
const SILENCE_LIMIT_MS = 15_000;

export type RedisClient = Redis | Cluster;

/** Where a Redis is, and whether it is a node of a cluster. */
export interface RedisTarget {
  url: string;
  isCluster: boolean;
}

function addressOf(url: string): string {
  return url.startsWith('unix://') ? decodeURIComponent(url.slice('unix://'.length)) : url;
}

/** The address without its password. */
export function describeRedis(url: string): string {
  return url.replace(/\/\/.*@/, '//');
}

/** Makes first contact. Any node's address will do for a cluster. */
export async function findRedis(url: string): Promise<RedisTarget> {
  const probe = new Redis(addressOf(url), {
    lazyConnect: true,
    retryStrategy: null,
    disconnectTimeout: 0,
    socketTimeout: SILENCE_LIMIT_MS,
  });
  let cause: unknown;
  probe.on('error', (error) => (cause ??= error));
  try {
    await probe.connect();
    return { url, isCluster: (await probe.info('cluster')).includes('cluster_enabled:1') };
  } catch (error) {
    throw new Problem(
      `Cannot use the Redis at ${describeRedis(url)} (REDIS_URL): ${messageOf(cause ?? error)}`,
    );
  } finally {
    probe.disconnect();
  }
}

/**
 * It reconnects for ever. A `prompt` connection fails its commands while Redis is away, and leaves trying
 * again to the caller. A `patient` one holds them, as BullMQ's workers require.
 */
export function connect({ url, isCluster }: RedisTarget, temper: 'prompt' | 'patient'): RedisClient {
  const retryStrategy = (attempt: number): number => Math.min(attempt * 50, LONGEST_RECONNECT_MS);
  const options =
    temper === 'prompt'
      ? { maxRetriesPerRequest: 0, socketTimeout: SILENCE_LIMIT_MS }
      : { maxRetriesPerRequest: null };
  const client = isCluster
    ? connectToCluster(url, options, retryStrategy)
    : new Redis(addressOf(url), { ...options, retryStrategy });
  // Whoever sends a command hears of the trouble. Unheard, ioredis would print it.
  client.on('error', () => {});
  return client;
}

function connectToCluster(url: string, options: RedisOptions, retry: (attempt: number) => number): Cluster {
  const { protocol, hostname, port, username, password } = new URL(url);
  const redisOptions: RedisOptions = {
    ...options,
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || undefined,
    tls: protocol === 'rediss:' ? {} : undefined,
  };
  const node = { host: hostname.replace(/^\[|]$/g, ''), port: Number(port || 6379) };
  return new Cluster([node], { redisOptions, clusterRetryStrategy: retry });
}
