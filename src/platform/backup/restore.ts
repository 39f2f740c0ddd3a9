import { randomUUID } from 'node:crypto';
import { Cluster } from 'ioredis';
import { restoreMarkOf } from '../../runtime/backend.ts';
import { BROADCASTS_KEY, type Broadcasts } from '../../runtime/broadcasts.ts';
import { BUFFER_KEY_PREFIX } from '../../runtime/buffers.ts';
import { Draft } from '../../runtime/draft.ts';
import { Problem } from '../../runtime/problem.ts';
import { deadlineOf } from '../../runtime/snapshot.ts';
import { NO_HEAD, type Commit } from '../../runtime/store/store.ts';
import { assertReadable, versionsOf } from '../../runtime/versions.ts';
import type { App } from '../app.ts';
import type { FileFolder } from '../game-files.ts';
import { readBackupFile } from './file.ts';
import { count, type Line, type Tally } from './format.ts';

const COMMIT_SIZE = 1_000_000;

/** Checks the whole file, then writes it into a Redis that holds no world. It can be run again if cut short. */
export async function restore(app: App, path: string): Promise<Tally> {
  const tally = await check(app, path);
  const mark = restoreMarkOf(app.namespace);
  if (await app.redis.exists(mark)) await clearUnfinished(app);
  const present = [...(await app.store.worlds()).keys()];
  if (present.length > 0) {
    throw new Problem(
      `This Redis already holds ${present.slice(0, 3).join(', ')}${present.length > 3 ? ' and more' : ''}, ` +
        'and a restore overwrites nothing. Point TROUPE_DATA at a new folder, or REDIS_URL at an empty database.',
    );
  }

  await app.redis.set(mark, path);
  let world: RestoredWorld | undefined;
  for await (const line of readBackupFile(path)) {
    if (line.type === 'world') {
      await app.store.register(line.id, line.game);
      world = new RestoredWorld(app, line.id, line.game);
    } else await world?.take(line);
  }
  await app.redis.del(mark);
  return tally;
}

async function check({ runtime }: App, path: string): Promise<Tally> {
  const tally = { worlds: 0, actors: 0, saves: 0 };
  let worldId = '';
  for await (const line of readBackupFile(path)) {
    count(tally, line);
    if (line.type === 'world') worldId = line.id;
    if (line.type !== 'meta') continue;
    const definition = runtime.definitions.find(({ name }) => name === line.versions.game);
    if (!definition)
      throw new Problem(`${path} holds a game that this release lacks: ${line.versions.game}.`);
    assertReadable(`${worldId} in ${path}`, line.versions, versionsOf(definition));
  }
  return tally;
}

/** Nothing else can have opened the data since, so all that is here came from the unfinished restore. */
async function clearUnfinished({ redis, namespace }: App): Promise<void> {
  for (const node of redis instanceof Cluster ? redis.nodes('master') : [redis]) {
    for await (const keys of node.scanStream({ match: `${namespace}:{*`, count: 1000 })) {
      await Promise.all((keys as string[]).map((key) => redis.unlink(key)));
    }
  }
  await redis.del(`${namespace}:worlds`);
}

/** Writes through ordinary commits, each with a new random head, so no process can mistake its old copy for it. */
class RestoredWorld {
  readonly #app: App;
  readonly #id: string;
  readonly #folder: FileFolder | undefined;
  readonly #writer = randomUUID();
  readonly #records = new Set<string>();
  #head = NO_HEAD;
  #draft = new Draft();
  #deliveries: [string, string][] = [];

  constructor(app: App, id: string, game: string) {
    this.#folder = app.files.get(game)?.folderOf(app.config.dataDir, id);
    this.#app = app;
    this.#id = id;
  }

  async take(line: Line): Promise<void> {
    switch (line.type) {
      case 'records':
        for (const [key, text] of line.records) this.#addRecord(key, text ?? undefined);
        break;
      case 'lists':
        for (const { name: list, entries, lifeMs } of line.lists) {
          this.#draft.add({ type: 'erase', list });
          for (const entry of entries) this.#draft.add({ type: 'append', list, entry, cap: entries.length });
          // An actor may have been made anew at the address of one that ended.
          const isAlive = this.#records.has(list.split('/', 2).join('/'));
          if (lifeMs !== undefined && !isAlive) this.#draft.add({ type: 'expire', list, lifeMs });
        }
        break;
      case 'outbox':
        this.#deliveries = line.parcels;
        break;
      case 'meta': {
        for (const [key, text] of this.#deliveries) this.#draft.add({ type: 'post', key, text });
        const { type: _, ...meta } = line;
        return this.#commit(meta);
      }
      case 'save':
        await this.#folder?.keep(Buffer.from(line.base64, 'base64'));
        break;
      default:
    }
    if (this.#draft.size >= COMMIT_SIZE) await this.#commit({});
  }

  #addRecord(key: string, text: string | undefined): void {
    if (text === undefined) this.#records.delete(key);
    else this.#records.add(key);
    this.#draft.add({ type: 'record', key, text });
    this.#draft.add({ type: 'deadline', key, dueMs: text === undefined ? undefined : dueMsOf(key, text) });
  }

  async #commit(meta: Commit['meta']): Promise<void> {
    const header = { id: randomUUID(), parent: this.#head, writer: this.#writer, wallMs: this.#app.now() };
    const commit = { ...header, meta, ...this.#draft.writes };
    if ((await this.#app.store.commit(this.#id, commit)).status !== 'committed') {
      throw new Problem(`Another process is writing to ${this.#id}. Stop it, and restore again.`);
    }
    this.#head = commit.id;
    this.#draft = new Draft();
  }
}

function dueMsOf(key: string, text: string): number | undefined {
  if (key === BROADCASTS_KEY) return (JSON.parse(text) as Broadcasts).pending[0]?.atMs;
  return key.startsWith(BUFFER_KEY_PREFIX) ? undefined : deadlineOf(text);
}
