/** Takes data out of Redis for good, which no turn can do: it reaches the lists of actors that have ended. */
import { Cluster } from 'ioredis';
import type { RedisClient } from './connection.ts';

/** A game goes on appending meanwhile, so an entry is found by its text and not by its place. */
const REPLACE_ENTRY = `
local at = redis.call('LPOS', KEYS[1], ARGV[1])
if at then redis.call('LSET', KEYS[1], at, ARGV[2]) end`;
const REPLACE_FIELD = `
if redis.call('HGET', KEYS[1], ARGV[1]) == ARGV[2] then redis.call('HSET', KEYS[1], ARGV[1], ARGV[3]) end`;

/** The worlds that were deleted on purpose, so that a process which knew them does not take them for lost. */
export function erasedWorldsKey(namespace: string): string {
  return `${namespace}:erased-worlds`;
}

/** In pages, from every node of a cluster. */
export async function* keysLike(redis: RedisClient, match: string): AsyncIterable<string[]> {
  for (const node of redis instanceof Cluster ? redis.nodes('master') : [redis]) {
    yield* node.scanStream({ match, count: 1000 });
  }
}

/** What Redis holds of one world, as text. Each change can be repeated after a crash. */
export class WorldEraser {
  readonly #redis: RedisClient;
  readonly #namespace: string;
  readonly #worldId: string;
  readonly #prefix: string;

  constructor({ redis, namespace }: { redis: RedisClient; namespace: string }, worldId: string) {
    this.#redis = redis;
    this.#namespace = namespace;
    this.#worldId = worldId;
    this.#prefix = `${namespace}:{${worldId}}:`;
  }

  /** Every history and log, and the world's own lists. */
  async *lists(): AsyncIterable<{ name: string; entries: string[] }> {
    const start = `${this.#prefix}list:`;
    for await (const keys of keysLike(this.#redis, `${start}*`)) {
      yield* await Promise.all(
        keys.map(async (key) => ({
          name: key.slice(start.length),
          entries: await this.#redis.lrange(key, 0, -1),
        })),
      );
    }
  }

  async replaceEntry(list: string, old: string, fresh: string): Promise<void> {
    await this.#redis.eval(REPLACE_ENTRY, 1, `${this.#prefix}list:${list}`, old, fresh);
  }

  async replaceDelivery(key: string, old: string, fresh: string): Promise<void> {
    await this.#redis.eval(REPLACE_FIELD, 1, `${this.#prefix}outbox`, key, old, fresh);
  }

  /** The commit log names the records that changed. A process that misses an entry loads the world afresh. */
  async dropCommitsNaming(text: string): Promise<void> {
    const key = `${this.#prefix}commits`;
    const commits = Object.entries(await this.#redis.hgetall(key));
    const parents = commits.flatMap(([parent, entry]) => (entry.includes(text) ? [parent] : []));
    if (parents.length > 0) await this.#redis.hdel(key, ...parents);
  }

  /** The keys go in one command, so a running process finds the world whole or not at all. */
  async deleteWorld(): Promise<void> {
    await this.#redis.sadd(erasedWorldsKey(this.#namespace), this.#worldId);
    const keys = [`${this.#prefix}meta`];
    for await (const page of keysLike(this.#redis, `${this.#prefix}*`)) keys.push(...page);
    await this.#redis.unlink(keys);
    await this.#redis.hdel(`${this.#namespace}:worlds`, this.#worldId);
  }
}
