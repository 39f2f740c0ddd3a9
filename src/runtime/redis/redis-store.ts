import {
  NO_HEAD,
  type Agenda,
  type Changes,
  type Commit,
  type Meta,
  type OutboxEntry,
  type Records,
  type Store,
  type Verdict,
} from '../store/store.ts';
import type { RedisClient } from './connection.ts';
import { scripts, type Replies } from './scripts.ts';
import { decodeMeta } from './stored-meta.ts';
import { packWrites } from './writes.ts';

const RECORDS_PER_SCAN = 1000;
const META_FIELDS = ['head', 'holder', 'versions', 'clock', 'census'];

type Argument = string | number | Buffer;
type Scripted = { [Name in keyof Replies]: (args: Argument[]) => Promise<Replies[Name]> };

export class RedisStore implements Store {
  readonly #redis: RedisClient;
  readonly #namespace: string;

  constructor(redis: RedisClient, namespace: string) {
    this.#redis = redis;
    this.#namespace = namespace;
    for (const [name, lua] of Object.entries(scripts)) redis.defineCommand(name, { lua, numberOfKeys: 2 });
  }

  async register(worldId: string, game: string, first?: Commit): Promise<void> {
    if (first) await this.#run('troupeCommit', worldId, [...argumentsOf(first), 'check only']);
    await this.#redis.hsetnx(`${this.#namespace}:worlds`, worldId, game);
  }

  async worlds(): Promise<Map<string, string>> {
    return new Map(Object.entries(await this.#redis.hgetall(`${this.#namespace}:worlds`)));
  }

  async meta(worldId: string): Promise<Meta> {
    return metaOf(worldId, await this.#redis.hmget(this.#key(worldId, 'meta'), ...META_FIELDS));
  }

  async record(worldId: string, key: string): Promise<string | undefined> {
    return (await this.#redis.hget(this.#key(worldId, 'records'), key)) ?? undefined;
  }

  async *scan(worldId: string): AsyncIterable<Records> {
    let cursor = '0';
    do {
      const page = await this.#redis.hscan(this.#key(worldId, 'records'), cursor, 'COUNT', RECORDS_PER_SCAN);
      cursor = page[0];
      yield recordsOf(page[1]);
    } while (cursor !== '0');
  }

  async changesSince(worldId: string, head: string): Promise<Changes | undefined> {
    const reply = await this.#run('troupeChangesSince', worldId, [head, ...META_FIELDS]);
    if (!reply) return undefined;
    const [meta, reached, records, recordCount] = reply;
    return { meta: metaOf(worldId, meta), reached, records: recordsOf(records), recordCount };
  }

  async commit(worldId: string, commit: Commit): Promise<Verdict> {
    const [status, ...details] = await this.#run('troupeCommit', worldId, argumentsOf(commit));
    if (status === 'committed') return { status, nextDueMs: numberOf(details[0]) };
    if (status === 'duplicate') return { status, eventIds: details.map(String) };
    return { status };
  }

  async agenda(worldId: string, nowMs: number, limit: number): Promise<Agenda> {
    const [due, nextDueMs] = await this.#run('troupeAgenda', worldId, [nowMs, limit]);
    return { due, nextDueMs: numberOf(nextDueMs) };
  }

  async list(worldId: string, name: string, limit?: number): Promise<string[]> {
    if (limit === 0) return [];
    return this.#redis.lrange(this.#key(worldId, `list:${name}`), 0, (limit ?? 0) - 1);
  }

  lists(worldId: string, names: string[]): Promise<string[][]> {
    return this.#run('troupeLists', worldId, names);
  }

  async outbox(worldId: string): Promise<OutboxEntry[]> {
    const texts = Object.entries(await this.#redis.hgetall(this.#key(worldId, 'outbox')));
    if (texts.length === 0) return [];
    const failures = new Map(Object.entries(await this.#redis.hgetall(this.#key(worldId, 'setbacks'))));
    return texts.map(([key, text]) => ({ key, text, failure: failures.get(key) }));
  }

  async outboxEntry(worldId: string, key: string): Promise<OutboxEntry | undefined> {
    const [text, failure] = await Promise.all([
      this.#redis.hget(this.#key(worldId, 'outbox'), key),
      this.#redis.hget(this.#key(worldId, 'setbacks'), key),
    ]);
    return text === null ? undefined : { key, text, failure: failure ?? undefined };
  }

  async acknowledge(worldId: string, key: string, text: string): Promise<boolean> {
    return (await this.#run('troupeAcknowledge', worldId, [key, text])) === 1;
  }

  async noteFailure(worldId: string, key: string, failure: string): Promise<void> {
    await this.#run('troupeNoteFailure', worldId, [key, failure]);
  }

  async acquire(worldId: string, holder: string, deadHolder = ''): Promise<boolean> {
    return (await this.#run('troupeAcquire', worldId, [holder, deadHolder])) === 1;
  }

  async release(worldId: string, holder: string): Promise<void> {
    await this.#run('troupeRelease', worldId, [holder]);
  }

  /** The hash tag keeps a world on one node of a Redis Cluster. */
  #key(worldId: string, name: string): string {
    return `${this.#namespace}:{${worldId}}:${name}`;
  }

  #run<Name extends keyof Replies>(script: Name, worldId: string, args: Argument[]): Promise<Replies[Name]> {
    const scripted: Scripted = this.#redis as RedisClient & Scripted;
    return scripted[script]([this.#key(worldId, 'meta'), this.#key(worldId, 'never-set'), ...args]);
  }
}

function argumentsOf(commit: Commit): Argument[] {
  const { id, parent, writer, holder = '', wallMs } = commit;
  const logEntry = JSON.stringify({ id, keys: [...commit.records.keys()] });
  return [
    id,
    parent,
    writer,
    holder,
    wallMs,
    logEntry,
    JSON.stringify([...commit.eventIds]),
    packWrites(commit),
  ];
}

function metaOf(worldId: string, [head, holder, versions, clock, census]: (string | null)[]): Meta {
  return {
    head: head ?? NO_HEAD,
    holder: holder ?? undefined,
    versions: decodeMeta(worldId, 'versions', versions),
    clock: decodeMeta(worldId, 'clock', clock),
    census: decodeMeta(worldId, 'census', census),
  };
}

function recordsOf(flat: (string | null)[]): Records {
  const records: Records = [];
  for (let at = 0; at < flat.length; at += 2) records.push([String(flat[at]), flat[at + 1] ?? undefined]);
  return records;
}

function numberOf(reply: string | null | undefined): number | undefined {
  return reply ? Number(reply) : undefined;
}
