import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { messageOf, Problem } from '../problem.ts';

const LONGEST_RECONNECT_MS = 500;
/** A server that owes an answer for this long is taken for gone. */
const SILENCE_LIMIT_MS = 15_000;

/** Left alone, ioredis sleeps for as long as a starting Redis guesses that its file will take: up to 10 s. */
export const WHILE_LOADING = { maxLoadingRetryTime: 25 };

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

export function cannotUse(url: string, error: unknown): Problem {
  const reason = messageOf(error)
    .replace(/^Unknown RESP.*/s, 'something else answers there')
    .replace(
      /^Too many Cluster redirections\. Last error: (\w*Error: )?/,
      'a node of the cluster is away or busy: ',
    );
  return new Problem(`Cannot use the Redis at ${describeRedis(url)} (REDIS_URL): ${reason}`);
}

/** Makes first contact. Any node's address will do for a cluster. */
export async function findRedis(url: string): Promise<RedisTarget> {
  const probe = new Redis(addressOf(url), {
    ...WHILE_LOADING,
    lazyConnect: true,
    retryStrategy: null,
    disconnectTimeout: 0,
    socketTimeout: SILENCE_LIMIT_MS,
  });
  let cause: unknown;
  probe.on('error', (error) => (cause ??= error));
  try {
    await probe.connect();
    const isCluster = (await probe.info('cluster')).includes('cluster_enabled:1');
    // ioredis would wait for it in silence.
    if (isCluster && !(await probe.cluster('INFO')).includes('cluster_state:ok'))
      throw new Error('the cluster is down');
    return { url, isCluster };
  } catch (error) {
    throw cannotUse(url, cause ?? error);
  } finally {
    probe.disconnect();
  }
}

/** Its commands fail at once while Redis is away, which leaves trying again to the caller. */
export function connect(target: RedisTarget): RedisClient {
  return open(target, { maxRetriesPerRequest: 0, socketTimeout: SILENCE_LIMIT_MS }, backOff);
}

/**
 * It holds its commands while Redis is away, as BullMQ's workers require. A worker makes a copy of it, and may
 * revive that copy even as it closes, so both go on reconnecting only until the signal.
 */
export function connectPatiently(target: RedisTarget, signal: AbortSignal): RedisClient {
  const retry = (attempt: number): number | null => (signal.aborted ? null : backOff(attempt));
  const client = open(target, { maxRetriesPerRequest: null }, retry);
  const duplicate = client.duplicate.bind(client) as (...args: unknown[]) => RedisClient;
  return Object.assign(client, { duplicate: (...args: unknown[]) => muffle(duplicate(...args)) });
}

type Patience = Pick<RedisOptions, 'maxRetriesPerRequest' | 'socketTimeout'>;
type Retry = (attempt: number) => number | null;

function backOff(attempt: number): number {
  return Math.min(attempt * 50, LONGEST_RECONNECT_MS);
}

function open({ url, isCluster }: RedisTarget, options: Patience, retry: Retry): RedisClient {
  if (isCluster) return muffle(connectToCluster(url, options, retry));
  return muffle(new Redis(addressOf(url), { ...WHILE_LOADING, ...options, retryStrategy: retry }));
}

/** Whoever sends a command hears of the trouble. Unheard, ioredis would print it. */
function muffle(client: RedisClient): RedisClient {
  client.on('error', () => {});
  return client;
}

function connectToCluster(url: string, options: Patience, retry: Retry): Cluster {
  const { protocol, hostname, port, username, password } = new URL(url);
  const redisOptions: RedisOptions = {
    ...WHILE_LOADING,
    ...options,
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || undefined,
    tls: protocol === 'rediss:' ? {} : undefined,
  };
  const node = { host: hostname.replace(/^\[|]$/g, ''), port: Number(port || 6379) };
  return new Cluster([node], { redisOptions, clusterRetryStrategy: retry });
}
