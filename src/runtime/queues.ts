import { Queue, type JobsOptions } from 'bullmq';
import type { Logger } from 'pino';
import type { RedisClient } from './redis/connection.ts';
import type { World } from './world.ts';

export const TIMERS_QUEUE = 'timers';
export const DELIVERIES_QUEUE = 'deliveries';

/** A later deadline gets its job from a sweep, or from the job before it. */
const HORIZON_MS = 4 * 60 * 60 * 1000;
/** A realm's alarm that has not rung this long after its time is taken for lost. */
const ALARM_GRACE_MS = 2000;
const EVENTS_KEPT = 100;

export interface AlarmJob {
  game: string;
  worldId: string;
  wakeMs: number;
}

export interface DeliveryJob {
  game: string;
  worldId: string;
  key: string;
}

/** Leagues share a queue that any process serves. A realm has its own, which its holder serves. */
export function timerQueueOf({ id, definition }: World): string {
  return definition.clock === 'own' ? `realm-${id}` : TIMERS_QUEUE;
}

/**
 * BullMQ's side of timers and deliveries. A job is only a wake-up call: the truth is in the world's deadlines
 * and outbox, so a job may be late, doubled or lost, and adding one never throws.
 */
export class Queues {
  readonly #redis: RedisClient;
  readonly #namespace: string;
  readonly #now: () => number;
  readonly #log: Logger;
  readonly #queues = new Map<string, Queue>();
  /** The earliest alarm that this process has set in each world. */
  readonly #alarms = new WeakMap<World, number>();
  readonly #adding = new Set<Promise<void>>();

  constructor(redis: RedisClient, namespace: string, now: () => number, log: Logger) {
    this.#redis = redis;
    this.#namespace = namespace;
    this.#now = now;
    this.#log = log;
  }

  /** Each queue has a hash tag of its own, so that queues spread over a cluster too. */
  prefixOf(name: string): string {
    return `${this.#namespace}-jobs:{${name}}`;
  }

  queue(name: string): Queue {
    const known = this.#queues.get(name);
    if (known) return known;
    const queue = new Queue(name, {
      connection: this.#redis,
      prefix: this.prefixOf(name),
      skipVersionCheck: true,
      streams: { events: { maxLen: EVENTS_KEPT } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    queue.on('error', () => {});
    this.#queues.set(name, queue);
    return queue;
  }

  /** One job serves a whole world: it fires all that is due, then sets the next. So an earlier one will do. */
  async arm(world: World, dueWallMs: number | undefined): Promise<void> {
    const nowMs = this.#now();
    if (dueWallMs === undefined || dueWallMs > nowMs + HORIZON_MS) return;
    const wakeMs = Math.max(dueWallMs, nowMs);
    const armedMs = this.#alarms.get(world) ?? Infinity;
    // A league's alarm may have rung in another process, which this one would not know.
    const graceMs = world.definition.clock === 'own' ? ALARM_GRACE_MS : 0;
    if (armedMs <= wakeMs && armedMs > nowMs - graceMs) return;
    this.#alarms.set(world, wakeMs);
    const job: AlarmJob = { game: world.definition.name, worldId: world.id, wakeMs };
    const options = { jobId: `wake-${world.id}-${wakeMs}`, delay: wakeMs - nowMs };
    if (!(await this.#add(timerQueueOf(world), 'wake', job, options))) this.#alarms.delete(world);
  }

  /** Sets the world's alarm from its stored deadlines, whatever this process believes it has set. */
  async rearm(world: World, notBeforeMs = 0): Promise<void> {
    this.#alarms.delete(world);
    const wakeMs = await world.timekeeper.nextWakeMs();
    if (wakeMs !== undefined) await this.arm(world, Math.max(wakeMs, notBeforeMs));
  }

  /** One job at a time works on a key. If the key is written again meanwhile, one more follows it. */
  async dispatch(world: World, key: string): Promise<void> {
    const job: DeliveryJob = { game: world.definition.name, worldId: world.id, key };
    await this.#add(DELIVERIES_QUEUE, 'deliver', job, {
      deduplication: { id: `${world.id}/${key}`, keepLastIfActive: true },
      attempts: 4,
      backoff: { type: 'exponential', delay: 500 },
    });
  }

  async idle(): Promise<void> {
    await Promise.all(this.#adding);
  }

  async #add(queueName: string, name: string, data: unknown, options: JobsOptions): Promise<boolean> {
    let isAdded = true;
    const adding = this.queue(queueName)
      .add(name, data, options)
      .then(
        () => {},
        (error: unknown) => {
          isAdded = false;
          this.#log.debug({ error, queue: queueName }, 'A job could not be added. The sweep will add it.');
        },
      );
    this.#adding.add(adding);
    await adding;
    this.#adding.delete(adding);
    return isAdded;
  }
}
