import type { Logger } from 'pino';
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import { Dispatcher } from './dispatcher.ts';
import { realEnvironment } from './environment.ts';
import type { RuntimeEvents } from './events.ts';
import { waitAtMost } from './patience.ts';
import { Problem } from './problem.ts';
import { Queues } from './queues.ts';
import { cannotUse, connect, findRedis, type RedisClient, type RedisTarget } from './redis/connection.ts';
import { RedisStore } from './redis/redis-store.ts';
import { reasonOf } from './refusal.ts';
import { Runtime, type RuntimeOptions } from './runtime.ts';
import type { Store } from './store/store.ts';

const TIDY_EVERY_MS = 1000;
const CLOSING_GRACE_MS = 3000;
const OUTAGE_LOG_EVERY_MS = 10_000;

export interface BackendOptions extends Pick<RuntimeOptions, 'beforeUpgrade' | 'giveUpAfterMs'> {
  /** `redis://`, `rediss://` or `unix:///path`. A cluster is recognised from any one of its nodes. */
  redisUrl: string;
  /** What every key begins with. */
  namespace?: string;
  definitions: WorldDefinition[];
  log: Logger;
  now?: () => number;
  /** Only a restore may open data that an earlier restore left half written. */
  isForRestore?: boolean;
}

/** The runtime on Redis, with its timers and deliveries on BullMQ. */
export interface Backend {
  runtime: Runtime;
  store: Store;
  queues: Queues;
  dispatcher: Dispatcher;
  /** Its commands fail at once while Redis is away. */
  redis: RedisClient;
  target: RedisTarget;
  namespace: string;
  log: Logger;
  /** Gives the turns in hand a moment to commit. It returns even if Redis is away. */
  close(): Promise<void>;
}

/** The key that exists while a restore is under way. */
export function restoreMarkOf(namespace: string): string {
  return `${namespace}:restoring`;
}

export async function openBackend(options: BackendOptions): Promise<Backend> {
  const { definitions, log, beforeUpgrade, namespace = 'troupe', now = Date.now } = options;
  const target = await findRedis(options.redisUrl);
  const redis = connect(target);
  const store = new RedisStore(redis, namespace);
  const runtime = new Runtime({
    store,
    definitions,
    beforeUpgrade,
    giveUpAfterMs: options.giveUpAfterMs,
    environment: { ...realEnvironment, now },
  });
  const queues = new Queues(redis, namespace, log);
  const dispatcher = new Dispatcher(runtime, queues.add, now);
  logTrouble(runtime.events, log);
  const tidying = setInterval(() => runtime.tidy(), TIDY_EVERY_MS).unref();

  async function close(): Promise<void> {
    clearInterval(tidying);
    await waitAtMost(
      CLOSING_GRACE_MS,
      runtime.idle().then(() => queues.idle()),
    );
    runtime.close();
    redis.disconnect();
  }

  try {
    if (!options.isForRestore && (await redis.exists(restoreMarkOf(namespace)))) {
      throw new Problem('A restore into this Redis has not finished. If it was cut short, run it again.');
    }
    await runtime.checkVersions();
  } catch (error) {
    await close();
    throw error instanceof Problem ? error : cannotUse(target.url, error);
  }
  return { runtime, store, queues, dispatcher, redis, target, namespace, log, close };
}

function logTrouble(events: RuntimeEvents, log: Logger): void {
  let lastOutageMs = 0;
  events.on('failure', ({ worldId, cause, error }) => log.error({ worldId, cause, error }, 'A turn failed'));
  events.on('outage', ({ worldId, error }) => {
    if (Date.now() - lastOutageMs < OUTAGE_LOG_EVERY_MS) return;
    lastOutageMs = Date.now();
    log.warn({ worldId }, `Events are waiting for Redis: ${reasonOf(error)}`);
  });
}
