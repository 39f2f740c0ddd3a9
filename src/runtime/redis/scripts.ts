/**
 * The Lua behind RedisStore. Each script is given its world's `meta` key, and finds the world's other keys
 * beside it, under the same hash tag. It is also given a key that never exists: while the world's keys are
 * moving between the nodes of a cluster, Redis then refuses the whole script, rather than fail half-way through.
 */
import { CHANGES_PER_PAGE, COMMIT_LOG_LENGTH, EVENT_ID_WINDOW_MS, LEASE_MS } from '../store/store.ts';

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

// Lua does not roll back, so every check comes before the first write. Out of memory, Redis refuses that write.
const commit = `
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

redis.call('HSET', meta, 'head', id)
redis.call('SET', lastCommit, id, 'EX', ${WRITER_LIFE_SECONDS})
if holder ~= '' then redis.call('HSET', meta, 'leaseEndMs', nowMs() + ${LEASE_MS}) end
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
  local command, key = write[1], world .. write[2]
  if command == 'LPUSH' then
    local cap = tonumber(write[3])
    if redis.call('LPUSH', key, unpack(write, 4)) > cap then redis.call('LTRIM', key, 0, cap - 1) end
  else
    redis.call(command, key, unpack(write, 3))
  end
end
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

// A space after a delivery's JSON changes nothing but whether it is equal.
const acknowledge = `
local stored = redis.call('HGET', world .. 'outbox', ARGV[1])
if stored ~= ARGV[2] then
  redis.call('HSET', world .. 'outbox', ARGV[1], (stored or ARGV[2]) .. ' ')
  return 0
end
redis.call('HDEL', world .. 'outbox', ARGV[1])
redis.call('HDEL', world .. 'setbacks', ARGV[1])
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
  troupeAcknowledge: 0 | 1;
  troupeNoteFailure: null;
  troupeAcquire: 0 | 1;
  troupeRelease: null;
}
