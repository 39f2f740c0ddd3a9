/** Consistent copies of a world that goes on changing while it is read. */
import { NO_HEAD, type Meta, type Records, type Store } from './store.ts';

/** Takes pages of records, each of which overrides the ones before. */
export type Sink = (records: Records, meta: Meta) => void | Promise<void>;

/** Brings a copy from its head to the store's. Nothing, when the commit log no longer reaches back that far. */
export async function follow(
  store: Store,
  worldId: string,
  head: string,
  sink: Sink,
): Promise<Meta | undefined> {
  for (let reached = head; ;) {
    const changes = await store.changesSince(worldId, reached);
    if (!changes) return undefined;
    await sink(changes.records, changes.meta);
    reached = changes.reached;
    if (reached === changes.meta.head) return changes.meta;
  }
}

/**
 * When this returns, the sinks have been given the world exactly as it stood at the returned head. It follows
 * the commit log after each page of the scan, so a long scan does not fall off the log's end.
 */
export async function copyWorld(
  store: Store,
  worldId: string,
  onScanned: Sink,
  onChanged: Sink = onScanned,
): Promise<Meta | undefined> {
  let meta: Meta | undefined = await store.meta(worldId);
  if (meta.head === NO_HEAD) return meta;
  // The log keeps these up to date, and a page that was read ahead may be older.
  const followed = new Set<string>();
  const noteChanges: Sink = (records, metaThen) => {
    for (const [key] of records) followed.add(key);
    return onChanged(records, metaThen);
  };
  for await (const records of readingAhead(store.scan(worldId))) {
    await onScanned(
      records.filter(([key]) => !followed.has(key)),
      meta,
    );
    meta = await follow(store, worldId, meta.head, noteChanges);
    if (!meta) return undefined;
  }
  return meta;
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
