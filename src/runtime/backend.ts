import type { Logger } from 'pino';
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import { Dispatcher } from './dispatcher.ts';
import { realEnvironment } from './environment.ts';
import type { RuntimeEvents } from './events.ts';
import { waitAtMost } from './patience.ts';
import { Problem } from './problem.ts';
import { Queues } from './queues.ts';
import { cannotUse, connect, findRedis, type RedisClient, type RedisTarget } from './redis/connection.ts';
import { GuardedStore, type KnownWorlds } from './redis/guarded-store.ts';
import { RedisStore } from './redis/redis-store.ts';
import { reasonOf } from './refusal.ts';
import { Runtime, type RuntimeOptions } from './runtime.ts';
import type { Store } from './store/store.ts';

const TIDY_EVERY_MS = 1000;
/** A busy process meets an emptied Redis at its next commit. This is for an idle one. */
const LOOK_FOR_LOSS_EVERY_MS = 5000;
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
  /** With these, a Redis that has been emptied is refused. */
  knownWorlds?: KnownWorlds;
  /** Only a restore may open a Redis that was emptied, or that an earlier restore left half written. */
  isForRestore?: boolean;
  /** For the repair of a world's `meta`, which that check cannot read. */
  skipsVersionCheck?: boolean;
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
  /** Settles, with what to tell the operator, if Redis loses its data under this process. */
  lost: Promise<Problem>;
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
  const { store, lost } = openStore(redis, namespace, options);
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
  const looking = setInterval(() => void store.worlds().catch(() => {}), LOOK_FOR_LOSS_EVERY_MS).unref();

  async function close(): Promise<void> {
    clearInterval(tidying);
    clearInterval(looking);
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
    if (!options.skipsVersionCheck) await runtime.checkVersions();
  } catch (error) {
    await close();
    throw error instanceof Problem ? error : cannotUse(target.url, error);
  }
  return { runtime, store, queues, dispatcher, redis, target, namespace, log, lost, close };
}

function openStore(
  redis: RedisClient,
  namespace: string,
  { knownWorlds, isForRestore }: BackendOptions,
): Pick<Backend, 'store' | 'lost'> {
  let onLoss: ((loss: Problem) => void) | undefined;
  const lost = new Promise<Problem>((resolve) => (onLoss = isForRestore ? undefined : resolve));
  const store = knownWorlds
    ? new GuardedStore(redis, namespace, knownWorlds, onLoss)
    : new RedisStore(redis, namespace);
  return { store, lost };
}

function logTrouble(events: RuntimeEvents, log: Logger): void {
  let lastOutageMs = -Infinity;
  events.on('failure', ({ worldId, cause, error }) => log.error({ worldId, cause, error }, 'A turn failed'));
  events.on('outage', ({ worldId, error }) => {
    if (performance.now() - lastOutageMs < OUTAGE_LOG_EVERY_MS) return;
    lastOutageMs = performance.now();
    log.warn({ worldId }, `Events are waiting for Redis: ${reasonOf(error)}`);
  });
}
