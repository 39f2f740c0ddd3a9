import { pack, RESET_BUFFER_MODE } from 'msgpackr/pack';
import type { Commit, ListChange } from '../store/store.ts';

/** Lua's `unpack` fails near 8,000 values. Even, so that pairs stay together. */
const VALUES_PER_COMMAND = 2000;

/** An `LPUSH` has the list's cap before its entries. */
type Command = [name: string, key: string, ...values: string[]];

/** A commit's writes as the commit script reads them. As one argument they cost far less than as thousands. */
export function packWrites(commit: Commit): Buffer {
  const commands = new Commands();
  const meta = Object.entries(commit.meta).flatMap(([field, value]) => [field, JSON.stringify(value)]);
  commands.add('HSET', 'meta', meta);

  const texts: string[] = [];
  const removed: string[] = [];
  for (const [key, text] of commit.records) {
    if (text === undefined) removed.push(key);
    else texts.push(key, text);
  }
  commands.add('HSET', 'records', texts);
  commands.add('HDEL', 'records', removed);

  const scores: string[] = [];
  const cleared: string[] = [];
  for (const [key, dueMs] of commit.deadlines) {
    if (dueMs === undefined) cleared.push(key);
    else scores.push(String(dueMs), key);
  }
  commands.add('ZADD', 'deadlines', scores);
  commands.add('ZREM', 'deadlines', cleared);

  commands.add('HSET', 'outbox', [...commit.outbox].flat());
  commands.add('HDEL', 'setbacks', [...commit.outbox.keys()]);
  for (const [name, change] of commit.lists) commands.changeList(`list:${name}`, change);
  // The packer keeps one buffer, and the commit gets a copy. Buffers that served several commits each would live
  // long enough to need a full garbage collection, every few seconds under load.
  return Buffer.from(pack(commands.all, RESET_BUFFER_MODE));
}

class Commands {
  readonly all: Command[] = [];

  add(name: string, key: string, values: string[]): void {
    for (const chunk of chunksOf(values)) this.all.push([name, key, ...chunk]);
  }

  changeList(key: string, { isErased, entries, cap, lifeMs }: ListChange): void {
    if (isErased) this.all.push(['DEL', key]);
    for (const chunk of chunksOf(entries)) this.all.push(['LPUSH', key, String(cap), ...chunk]);
    if (lifeMs === Infinity) this.all.push(['PERSIST', key]);
    else if (lifeMs !== undefined) this.all.push(['PEXPIRE', key, String(lifeMs)]);
  }
}

function chunksOf(values: string[]): string[][] {
  const chunks: string[][] = [];
  for (let from = 0; from < values.length; from += VALUES_PER_COMMAND) {
    chunks.push(values.slice(from, from + VALUES_PER_COMMAND));
  }
  return chunks;
}
