const READERS = {
  string: (redis, key) => redis.get(key),
  hash: (redis, key) => redis.hgetall(key),
  list: (redis, key) => redis.lrange(key, 0, -1),
  set: (redis, key) => redis.smembers(key),
  zset: (redis, key) => redis.zrange(key, 0, -1),
  stream: (redis, key) => redis.xrange(key, '-', '+'),
  none: () => null,
};

/** The keys of Redis that hold any of these texts, in their name or their value. */
export async function keysHolding(redis, ...texts: string[]) {
  const found: string[] = [];
  for (const key of await redis.keys('*')) {
    const stored = key + JSON.stringify(await READERS[await redis.type(key)](redis, key));
    if (texts.some((text) => stored.includes(text))) found.push(key);
  }
  return found.sort();
}
