/** Consistent copies of a world that goes on changing while it is read. */
import { NO_HEAD, type Changes, type Meta, type Records, type Store } from './store.ts';

/** Takes pages of records, each of which overrides the ones before. */
export type Sink = (records: Records, meta: Meta) => void | Promise<void>;

/** Brings a copy from its head to the store's. Nothing, when the commit log no longer reaches back that far. */
export async function follow(
  store: Store,
  worldId: string,
  head: string,
  sink: Sink,
): Promise<Changes | undefined> {
  for (let reached = head; ;) {
    const changes = await store.changesSince(worldId, reached);
    if (!changes) return undefined;
    await sink(changes.records, changes.meta);
    reached = changes.reached;
    if (reached === changes.meta.head) return changes;
  }
}

/**
 * Gives the sinks the world exactly as it stood at the returned head, or returns nothing. It follows the commit
 * log after each page of the scan, so a long scan does not fall off the log's end.
 */
export async function copyWorld(
  store: Store,
  worldId: string,
  onScanned: Sink,
  onChanged: Sink = onScanned,
): Promise<Meta | undefined> {
  let meta = await store.meta(worldId);
  if (meta.head === NO_HEAD) return meta;
  const exists = new Map<string, boolean>();
  const note = (records: Records): Records => {
    for (const [key, text] of records) exists.set(key, text !== undefined);
    return records;
  };
  let recordCount = 0;
  for await (const page of readingAhead(store.scan(worldId))) {
    // The log keeps a known record up to date, and a page that was read ahead may be older.
    await onScanned(note(page.filter(([key]) => !exists.has(key))), meta);
    const changes = await follow(store, worldId, meta.head, (records, then) =>
      onChanged(note(records), then),
    );
    if (!changes) return undefined;
    ({ meta, recordCount } = changes);
  }
  // A scan's cursor means something else to a Redis that has restarted, or to another node.
  return [...exists.values()].filter(Boolean).length === recordCount ? meta : undefined;
}

/** The store reads the next page while this process works on the one before. */
async function* readingAhead<Page>(pages: AsyncIterable<Page>): AsyncIterable<Page> {
  const reader = pages[Symbol.asyncIterator]();
  for (let page = await reader.next(); !page.done;) {
    const next = reader.next();
    // If the reader of this page stops, nobody waits for the next.
    next.catch(() => {});
    yield page.value;
    page = await next;
  }
}
