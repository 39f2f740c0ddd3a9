import { Queue } from 'bullmq';
import type { Logger } from 'pino';
import type { AddJob } from './dispatcher.ts';
import type { RedisClient } from './redis/connection.ts';

const EVENTS_KEPT = 100;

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

  async idle(): Promise<void> {
    await Promise.allSettled(this.#adding);
  }
}
