import { randomUUID } from 'node:crypto';
import { BROADCASTS_KEY, type Broadcasts } from '../../runtime/broadcasts.ts';
import { BUFFER_KEY_PREFIX } from '../../runtime/buffers.ts';
import { Draft } from '../../runtime/draft.ts';
import { Problem } from '../../runtime/problem.ts';
import { deadlineOf } from '../../runtime/snapshot.ts';
import { NO_HEAD, type Commit } from '../../runtime/store/store.ts';
import type { App } from '../app.ts';
import type { FileFolder } from '../game-files.ts';
import type { Line } from './format.ts';

const COMMIT_SIZE = 1_000_000;

/** Writes through ordinary commits, each with a new random head, so no process can mistake its old copy for it. */
export class RestoredWorld {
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
    this.#draft.add({ type: 'deadline', key, dueMs: dueMsOf(key, text) });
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

/** A damaged record has no deadline until it is repaired. */
export function dueMsOf(key: string, text: string | undefined): number | undefined {
  if (text === undefined || key.startsWith(BUFFER_KEY_PREFIX)) return undefined;
  try {
    const dueMs =
      key === BROADCASTS_KEY ? (JSON.parse(text) as Broadcasts).pending[0]?.atMs : deadlineOf(text);
    return Number.isFinite(dueMs) ? dueMs : undefined;
  } catch {
    return undefined;
  }
}
