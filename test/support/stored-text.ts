const READERS = {
  string: (key) => ['GET', key],
  hash: (key) => ['HGETALL', key],
  list: (key) => ['LRANGE', key, 0, -1],
  set: (key) => ['SMEMBERS', key],
  zset: (key) => ['ZRANGE', key, 0, -1],
  stream: (key) => ['XRANGE', key, '-', '+'],
  none: (key) => ['EXISTS', key],
};

/** The keys of one Redis server that hold any of these texts, in their name or their value. */
export async function keysHolding(redis, ...texts: string[]) {
  const found: string[] = [];
  for (const key of await redis.call('KEYS', '*')) {
    const stored = key + JSON.stringify(await redis.call(...READERS[await redis.call('TYPE', key)](key)));
    if (texts.some((text) => stored.includes(text))) found.push(key);
  }
  return found.sort();
}
