import type { ListChange, Writes } from './store/store.ts';

/** One thing that a turn wants stored. */
export type Write =
  | { type: 'record'; key: string; text: string | undefined }
  | { type: 'deadline'; key: string; dueMs: number | undefined }
  | { type: 'append'; list: string; entry: string; cap: number }
  | { type: 'erase'; list: string }
  | { type: 'expire'; list: string; lifeMs: number }
  | { type: 'post'; key: string; text: string };

/** The writes of the turns that share a commit, folded so that each key is written once. */
export class Draft implements Writes {
  readonly records = new Map<string, string | undefined>();
  readonly deadlines = new Map<string, number | undefined>();
  readonly lists = new Map<string, ListChange>();
  readonly outbox = new Map<string, string>();
  readonly eventIds = new Map<string, boolean>();
  /** Roughly how much text the commit carries. */
  size = 0;

  get isEmpty(): boolean {
    const { records, deadlines, lists, outbox, eventIds } = this;
    return records.size + deadlines.size + lists.size + outbox.size + eventIds.size === 0;
  }

  get writes(): Writes {
    const { records, deadlines, lists, outbox, eventIds } = this;
    return { records, deadlines, lists, outbox, eventIds };
  }

  add(write: Write): void {
    switch (write.type) {
      case 'record':
        this.records.set(write.key, write.text);
        this.size += write.text?.length ?? 0;
        break;
      case 'deadline':
        this.deadlines.set(write.key, write.dueMs);
        break;
      case 'append': {
        const list = this.#list(write.list);
        list.entries.push(write.entry);
        list.cap = write.cap;
        this.size += write.entry.length;
        break;
      }
      case 'erase':
        this.lists.set(write.list, { isErased: true, entries: [], cap: 0 });
        break;
      case 'expire':
        this.#list(write.list).lifeMs = write.lifeMs;
        break;
      case 'post':
        this.outbox.set(write.key, write.text);
        this.size += write.text.length;
    }
  }

  #list(name: string): ListChange {
    let list = this.lists.get(name);
    if (!list) this.lists.set(name, (list = { isErased: false, entries: [], cap: 0 }));
    return list;
  }
}
