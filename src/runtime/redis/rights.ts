/** Asks Redis, from Lua, whether this user may run a command, without running it on any data. */
import { isReply, reasonOf } from '../refusal.ts';
import type { RedisClient } from './connection.ts';

/** What the runtime and BullMQ use, by the number of arguments that each needs after its key. */
const COMMANDS = [
  'DEL EXISTS GET HGETALL HLEN INCR LLEN PERSIST PTTL RPOP SCARD SMEMBERS TYPE ZCARD ZPOPMIN',
  'BZPOPMIN HDEL HEXISTS HGET HMGET HSCAN LINDEX LPUSH PEXPIRE RPOPLPUSH SADD SET SREM ZREM ZSCORE',
  'HINCRBY HMSET HSET HSETNX LRANGE LREM LTRIM XTRIM ZADD ZCOUNT ZRANGE ZRANGEBYSCORE ZREMRANGEBYSCORE',
  'XADD',
].flatMap((names, count) => names.split(' ').map((name) => ({ name, count })));

/**
 * Defines `mayRun(command, key, count)`. Redis 6 cannot be asked, so there the command is tried once on `spare`,
 * a key that holds nothing. Rights to a key are the same for every command there, and reading it proves them.
 */
export function mayRunLua(spare: string): string {
  return `
local tried
local function mayRun(command, key, count)
  if redis.acl_check_cmd then return redis.acl_check_cmd(command, key, unpack({ key, key, key }, 1, count)) end
  if not tried then
    -- A full Redis refuses only a script's first write, and only one that could take memory.
    redis.call('SET', ${spare}, '', 'XX')
    redis.call('DEL', ${spare})
    tried = {}
  end
  if tried[command] == nil then
    local reply = redis.pcall(command, ${spare}, unpack({ ${spare}, ${spare}, ${spare} }, 1, count))
    local complaint = type(reply) == 'table' and reply.err or ''
    tried[command] = not (complaint:find("can't run") or complaint:find('Unknown Redis command'))
    redis.call('DEL', ${spare})
  end
  return tried[command]
end
`;
}

const listDenied = `${mayRunLua('KEYS[1]')}
redis.call('TIME')
local denied = {}
for _, command in ipairs(cjson.decode(ARGV[1])) do
  if not mayRun(command.name, KEYS[1], command.count) then table.insert(denied, command.name) end
end
return denied
`;

/** What this user lacks, in words for an operator. */
export async function missingRights(redis: RedisClient, namespace: string): Promise<string[]> {
  const lacking = [namespace, `${namespace}-jobs`].map(async (prefix) => {
    try {
      const denied = (await redis.eval(
        listDenied,
        1,
        `${prefix}:never-set`,
        JSON.stringify(COMMANDS),
      )) as string[];
      return denied.length > 0 ? [`Troupe's user may not run ${denied.join(', ')} on ${prefix}:*`] : [];
    } catch (error) {
      if (!isReply(error) || !/NOPERM|can't run|ACL/.test(error.message)) throw error;
      return [`Troupe's user may not run its scripts on ${prefix}:* (${reasonOf(error)})`];
    }
  });
  return (await Promise.all(lacking)).flat();
}
