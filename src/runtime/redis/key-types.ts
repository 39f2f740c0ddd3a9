import { Cluster, type Redis } from 'ioredis';
import type { RedisClient } from './connection.ts';

const KEYS_PER_SCAN = 1000;

/** By the first word after the world's id. */
const TYPES = new Map(
  Object.entries({
    meta: 'hash',
    records: 'hash',
    deadlines: 'zset',
    commits: 'hash',
    'commit-order': 'list',
    writer: 'string',
    'event-ids': 'zset',
    outbox: 'hash',
    setbacks: 'hash',
    list: 'list',
  }),
);

export interface MistypedKey {
  key: string;
  found: string;
  needed: string;
}

/** The worlds' keys over which Redis would refuse a commit. It walks the whole keyspace. */
export async function mistypedKeys(client: RedisClient, namespace: string): Promise<MistypedKey[]> {
  const nodes = client instanceof Cluster ? client.nodes('master') : [client];
  return (await Promise.all(nodes.map((node) => mistypedOn(node, namespace)))).flat();
}

async function mistypedOn(node: Redis, namespace: string): Promise<MistypedKey[]> {
  const mistyped: MistypedKey[] = [];
  const check = async (key: string): Promise<void> => {
    const [needed, found] = [TYPES.get(key.split(':')[2] ?? ''), await node.type(key)];
    if (needed && found !== needed && found !== 'none') mistyped.push({ key, found, needed });
  };
  const pages: AsyncIterable<string[]> = node.scanStream({
    match: `${namespace}:{*}:*`,
    count: KEYS_PER_SCAN,
  });
  for await (const keys of pages) await Promise.all(keys.map(check));
  return mistyped;
}
