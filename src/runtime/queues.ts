import { Queue } from 'bullmq';
import type { Logger } from 'pino';
import type { AddJob } from './dispatcher.ts';
import type { RedisClient } from './redis/connection.ts';

const EVENTS_KEPT = 100;
/** How long the job of a dead process stays locked before another takes it. */
export const JOB_LOCK_MS = 15_000;

/** This process's BullMQ queues, each opened on first use. */
export class Queues {
  readonly #redis: RedisClient;
  readonly #namespace: string;
  readonly #log: Logger;
  readonly #queues = new Map<string, Queue>();
  readonly #adding = new Set<Promise<unknown>>();

  constructor(redis: RedisClient, namespace: string, log: Logger) {
    this.#redis = redis;
    this.#namespace = namespace;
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

  readonly add: AddJob = async (queue, job, options) => {
    const adding = this.queue(queue).add('key' in job ? 'deliver' : 'wake', job, options);
    this.#adding.add(adding);
    try {
      await adding;
      return true;
    } catch (error) {
      this.#log.debug({ error, queue }, 'A job could not be added. The sweep will add it.');
      return false;
    } finally {
      this.#adding.delete(adding);
    }
  };

  /** Locks that were set by a clock since put back would keep a dead process's job from ever being taken over. */
  async shortenLocks(name: string): Promise<void> {
    const base = `${this.prefixOf(name)}:${name}`;
    const active = await this.#redis.lrange(`${base}:active`, 0, -1);
    const shorten = async (key: string): Promise<void> => {
      if ((await this.#redis.pttl(key)) > JOB_LOCK_MS) await this.#redis.pexpire(key, JOB_LOCK_MS);
    };
    await Promise.all([`${base}:stalled-check`, ...active.map((id) => `${base}:${id}:lock`)].map(shorten));
  }

  async idle(): Promise<void> {
    await Promise.allSettled(this.#adding);
  }
}
