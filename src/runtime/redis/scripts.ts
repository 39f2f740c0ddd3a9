/**
 * The Lua behind RedisStore. Each script is given its world's `meta` key, and finds the world's other keys
 * beside it, under the same hash tag. It is also given a key that never exists: while the world's keys are
 * moving between the nodes of a cluster, Redis then refuses the whole script, rather than fail half-way through.
 */
import { CHANGES_PER_PAGE, COMMIT_LOG_LENGTH, EVENT_ID_WINDOW_MS, LEASE_MS } from '../store/store.ts';
import { mayRunLua } from './rights.ts';

/** A writer that is cut off for longer than this can no longer learn whether its last commit landed. */
const WRITER_LIFE_SECONDS = 7 * 24 * 60 * 60;

const prelude = `
local meta = KEYS[1]
local world = string.sub(meta, 1, -#'meta' - 1)
local function nowMs()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end
local function nextDueMs()
  return redis.call('ZRANGE', world .. 'deadlines', 0, 0, 'WITHSCORES')[2] or false
end
`;

// Each command of a commit: the type of key that it needs, and how many arguments it takes after the key.
const refusalOf = `${mayRunLua('KEYS[2]')}
local needs = {
  SET = { 'string', 1 }, HSET = { 'hash', 2 }, HDEL = { 'hash', 1 },
  ZADD = { 'zset', 2 }, ZREM = { 'zset', 1 }, ZREMRANGEBYSCORE = { 'zset', 2 },
  LPUSH = { 'list', 1 }, LTRIM = { 'list', 2 }, RPOP = { 'list', 0 },
  DEL = { 'list', 0 }, PERSIST = { 'list', 0 }, PEXPIRE = { 'list', 1 },
}
local typedKey, foundType
local function refusalOf(command, key)
  local need = needs[command]
  if key ~= typedKey then typedKey, foundType = key, redis.call('TYPE', key).ok end
  if foundType ~= 'none' and foundType ~= need[1] then
    return 'WRONGTYPE ' .. key .. ' holds a ' .. foundType .. ', and Troupe needs a ' .. need[1] .. ' there'
  end
  if not mayRun(command, key, need[2]) then return 'NOPERM this user may not run ' .. command .. ' on ' .. key end
end
`;

// Lua does not roll back, so all that Redis could refuse is asked before the first write. A Redis that is out of
// memory or disk, or is a replica, refuses that write and no later one.
const commit = `${refusalOf}
local id, parent, writer, holder, wallMs, logEntry = unpack(ARGV, 1, 6)
local events, writes = cjson.decode(ARGV[7]), cmsgpack.unpack(ARGV[8])
local lastCommit = world .. 'writer:' .. writer
if redis.call('GET', lastCommit) == id then return { 'committed', nextDueMs() } end
if holder ~= '' and redis.call('HGET', meta, 'holder') ~= holder then return { 'leaseLost' } end
if (redis.call('HGET', meta, 'head') or '') ~= parent then return { 'conflict' } end

local sinceMs = wallMs - ${EVENT_ID_WINDOW_MS}
local duplicates = { 'duplicate' }
for _, event in ipairs(events) do
  local seenMs = redis.call('ZSCORE', world .. 'event-ids', event[1])
  if seenMs and tonumber(seenMs) > sinceMs then table.insert(duplicates, event[1]) end
end
if #duplicates > 1 then return duplicates end

local bookkeeping = {
  { 'HSET', 'meta' }, { 'SET', 'writer:' .. writer }, { 'HSET', 'commits' }, { 'HDEL', 'commits' },
  { 'LPUSH', 'commit-order' }, { 'RPOP', 'commit-order' },
  { 'ZREMRANGEBYSCORE', 'event-ids' }, { 'ZADD', 'event-ids' }, { 'ZADD', 'deadlines' },
}
for _, commands in ipairs({ bookkeeping, writes }) do
  for _, write in ipairs(commands) do
    local command, key = write[1], world .. write[2]
    write[2] = key
    local refusal = refusalOf(command, key) or (command == 'LPUSH' and refusalOf('LTRIM', key))
    if refusal then return redis.error_reply(refusal) end
  end
end
-- The answer needs this read, and a commit that is stored must not end in an error.
nextDueMs()
local leaseEndMs = holder ~= '' and nowMs() + ${LEASE_MS}
if ARGV[9] == 'check only' then return {} end

redis.call('HSET', meta, 'head', id)
if leaseEndMs then redis.call('HSET', meta, 'leaseEndMs', leaseEndMs) end
redis.call('HSET', world .. 'commits', parent, logEntry)
if redis.call('LPUSH', world .. 'commit-order', parent) > ${COMMIT_LOG_LENGTH} then
  redis.call('HDEL', world .. 'commits', redis.call('RPOP', world .. 'commit-order'))
end
redis.call('ZREMRANGEBYSCORE', world .. 'event-ids', '-inf', sinceMs)
for _, event in ipairs(events) do
  local eventId, isKept = unpack(event)
  if isKept then redis.call('ZADD', world .. 'event-ids', wallMs, eventId) end
end

for _, write in ipairs(writes) do
  local command, key = write[1], write[2]
  if command == 'LPUSH' then
    local cap = tonumber(write[3])
    if redis.call('LPUSH', key, unpack(write, 4)) > cap then redis.call('LTRIM', key, 0, cap - 1) end
  else
    redis.call(unpack(write))
  end
end
redis.call('SET', lastCommit, id, 'EX', ${WRITER_LIFE_SECONDS})
return { 'committed', nextDueMs() }
`;

const changesSince = `
local head = redis.call('HGET', meta, 'head') or ''
local reached, isListed, records = ARGV[1], {}, {}
while reached ~= head and #records < 2 * ${CHANGES_PER_PAGE} do
  local entry = redis.call('HGET', world .. 'commits', reached)
  if not entry then return false end
  local commit = cjson.decode(entry)
  for _, key in ipairs(commit.keys) do
    if not isListed[key] then
      isListed[key] = true
      table.insert(records, key)
      table.insert(records, redis.call('HGET', world .. 'records', key))
    end
  end
  reached = commit.id
end
return { redis.call('HMGET', meta, unpack(ARGV, 2)), reached, records, redis.call('HLEN', world .. 'records') }
`;

const agenda = `
return { redis.call('ZRANGEBYSCORE', world .. 'deadlines', '-inf', ARGV[1], 'LIMIT', 0, ARGV[2]), nextDueMs() }
`;

const lists = `
local lists = {}
for at, name in ipairs(ARGV) do lists[at] = redis.call('LRANGE', world .. 'list:' .. name, 0, -1) end
return lists
`;

// A space after a delivery's JSON changes nothing but whether it is equal.
const acknowledge = `
-- Nothing is put back into a world that is gone.
if redis.call('HEXISTS', meta, 'head') == 0 then return 1 end
local stored = redis.call('HGET', world .. 'outbox', ARGV[1])
if stored ~= ARGV[2] then
  redis.call('HSET', world .. 'outbox', ARGV[1], (stored or ARGV[2]) .. ' ')
  return 0
end
-- If Redis refuses either, the delivery is still there.
redis.call('HDEL', world .. 'setbacks', ARGV[1])
redis.call('HDEL', world .. 'outbox', ARGV[1])
return 1
`;

const noteFailure = `
if redis.call('HEXISTS', world .. 'outbox', ARGV[1]) == 0 then return end
redis.call('HSET', world .. 'setbacks', ARGV[1], ARGV[2])
`;

const acquire = `
local holder, endMs = unpack(redis.call('HMGET', meta, 'holder', 'leaseEndMs'))
local latestEndMs = nowMs() + ${LEASE_MS}
if holder and holder ~= ARGV[1] and holder ~= ARGV[2] and tonumber(endMs) > nowMs() then
  -- It was renewed by a clock that has since been put back.
  if tonumber(endMs) > latestEndMs then redis.call('HSET', meta, 'leaseEndMs', latestEndMs) end
  return 0
end
redis.call('HSET', meta, 'holder', ARGV[1], 'leaseEndMs', latestEndMs)
return 1
`;

const release = `
if redis.call('HGET', meta, 'holder') == ARGV[1] then redis.call('HDEL', meta, 'holder', 'leaseEndMs') end
`;

export const scripts = {
  troupeCommit: prelude + commit,
  troupeChangesSince: prelude + changesSince,
  troupeAgenda: prelude + agenda,
  troupeLists: prelude + lists,
  troupeAcknowledge: prelude + acknowledge,
  troupeNoteFailure: prelude + noteFailure,
  troupeAcquire: prelude + acquire,
  troupeRelease: prelude + release,
};

/** What each script answers. */
export interface Replies {
  troupeCommit: [status: 'committed' | 'conflict' | 'leaseLost' | 'duplicate', ...details: (string | null)[]];
  troupeChangesSince:
    | [meta: (string | null)[], reached: string, records: (string | null)[], recordCount: number]
    | null;
  troupeAgenda: [due: string[], nextDueMs: string | null];
  troupeLists: string[][];
  troupeAcknowledge: 0 | 1;
  troupeNoteFailure: null;
  troupeAcquire: 0 | 1;
  troupeRelease: null;
}
