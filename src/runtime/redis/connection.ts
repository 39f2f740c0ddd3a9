import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { messageOf, Problem } from '../problem.ts';
import { accessOf, nodeOf, sentinelOptionsOf } from './address.ts';
import { isAtLeast, OLDEST_REDIS, UPGRADE_REDIS } from './version.ts';

const LONGEST_RECONNECT_MS = 500;
/** A server that owes an answer for this long is taken for gone. A worker's wait for a job is 10 s at most. */
const SILENCE_LIMIT_MS = 15_000;
/** After this, the next sentinel is asked. */
const SENTINEL_SILENCE_LIMIT_MS = 2000;
/** What a primary says once it has become a replica. Before Redis 7, a script wraps it in words of its own. */
const DEMOTED = /\b(READONLY|MASTERDOWN|UNBLOCKED)\b/;

/** Left alone, ioredis sleeps for as long as a starting Redis guesses that its file will take: up to 10 s. */
export const WHILE_LOADING = { maxLoadingRetryTime: 25 };

export type RedisClient = Redis | Cluster;

/** Where a Redis is, and whether it is a node of a cluster. */
export interface RedisTarget {
  url: string;
  isCluster: boolean;
}

/** The address without its passwords. */
export function describeRedis(url: string): string {
  return url.replace(/\/\/.*@/, '//').replace(/\?.*/, '');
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
  const probe = connectToServer(url, {
    ...WHILE_LOADING,
    lazyConnect: true,
    retryStrategy: null,
    sentinelRetryStrategy: () => null,
    disconnectTimeout: 0,
    socketTimeout: SILENCE_LIMIT_MS,
  });
  let cause: unknown;
  probe.on('error', (error) => (cause ??= error));
  probe.on('sentinelError', (error) => (cause ??= error));
  try {
    await probe.connect();
    cause = undefined;
    const info = await probe.info();
    const version = /^redis_version:(\S+)/m.exec(info)?.[1] ?? '0';
    if (!isAtLeast(version, OLDEST_REDIS)) throw new Error(`Redis ${version} is too old. ${UPGRADE_REDIS}`);
    const isCluster = info.includes('cluster_enabled:1');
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
  return open(target, { maxRetriesPerRequest: 0 }, backOff);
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

type Patience = Pick<RedisOptions, 'maxRetriesPerRequest'>;
type Retry = (attempt: number) => number | null;

function backOff(attempt: number): number {
  return Math.min(attempt * 50, LONGEST_RECONNECT_MS);
}

function open({ url, isCluster }: RedisTarget, patience: Patience, retry: Retry): RedisClient {
  const options = { ...WHILE_LOADING, ...patience, socketTimeout: SILENCE_LIMIT_MS };
  if (isCluster) return muffle(connectToCluster(new URL(url), options, retry));
  return muffle(
    connectToServer(url, {
      ...options,
      retryStrategy: retry,
      sentinelRetryStrategy: retry,
      sentinelReconnectStrategy: retry,
      // A primary that the sentinels have replaced goes on taking writes for a while, and then loses them.
      failoverDetector: true,
      // The address may lead to a new primary by now, but only for a new connection.
      reconnectOnError: ({ message }) => DEMOTED.test(message),
    }),
  );
}

/** Whoever sends a command hears of the trouble. Unheard, ioredis would print it. */
function muffle(client: RedisClient): RedisClient {
  client.on('error', () => {});
  return client;
}

function connectToServer(url: string, options: Omit<RedisOptions, 'replyMapping'>): Redis {
  const sentinels = sentinelOptionsOf(url);
  if (sentinels)
    return new Redis({ ...sentinels, ...options, sentinelCommandTimeout: SENTINEL_SILENCE_LIMIT_MS });
  return new Redis(
    url.startsWith('unix://') ? decodeURIComponent(url.slice('unix://'.length)) : url,
    options,
  );
}

function connectToCluster(url: URL, options: RedisOptions, retry: Retry): Cluster {
  const redisOptions = { ...options, ...accessOf(url) };
  return new Cluster([nodeOf(url, 6379)], { redisOptions, clusterRetryStrategy: retry });
}
