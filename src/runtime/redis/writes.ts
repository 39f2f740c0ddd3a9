import type { Commit, ListChange } from '../store/store.ts';

/** Lua's `unpack` fails near 8,000 values. Even, so that pairs stay together. */
const VALUES_PER_COMMAND = 2000;

type Value = string | number;

/** A commit's writes as the commit script reads them: command, key, number of values, values. */
export function writesOf(commit: Commit): Value[] {
  const writes = new Commands();
  const meta = Object.entries(commit.meta).flatMap(([field, value]) => [field, JSON.stringify(value)]);
  writes.inChunks('HSET', 'meta', meta);

  const texts: Value[] = [];
  const removed: Value[] = [];
  for (const [key, text] of commit.records) {
    if (text === undefined) removed.push(key);
    else texts.push(key, text);
  }
  writes.inChunks('HSET', 'records', texts);
  writes.inChunks('HDEL', 'records', removed);

  const scores: Value[] = [];
  const cleared: Value[] = [];
  for (const [key, dueMs] of commit.deadlines) {
    if (dueMs === undefined) cleared.push(key);
    else scores.push(dueMs, key);
  }
  writes.inChunks('ZADD', 'deadlines', scores);
  writes.inChunks('ZREM', 'deadlines', cleared);

  writes.inChunks('HSET', 'outbox', [...commit.outbox].flat());
  writes.inChunks('HDEL', 'setbacks', [...commit.outbox.keys()]);
  for (const [name, change] of commit.lists) writes.changeList(`list:${name}`, change);
  return writes.values;
}

class Commands {
  readonly values: Value[] = [];

  inChunks(command: string, key: string, values: Value[], leading: Value[] = []): void {
    for (let from = 0; from < values.length; from += VALUES_PER_COMMAND) {
      const chunk = values.slice(from, from + VALUES_PER_COMMAND);
      this.values.push(command, key, leading.length + chunk.length, ...leading, ...chunk);
    }
  }

  changeList(key: string, { isErased, entries, cap, lifeMs }: ListChange): void {
    if (isErased) this.values.push('DEL', key, 0);
    this.inChunks('LPUSH', key, entries, [cap]);
    if (lifeMs === Infinity) this.values.push('PERSIST', key, 0);
    else if (lifeMs !== undefined) this.values.push('PEXPIRE', key, 1, lifeMs);
  }
}
