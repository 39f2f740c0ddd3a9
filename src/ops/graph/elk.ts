/** ELK needs about a second for a large graph, which a game in this process must not wait for. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ElkNode } from 'elkjs';

/** A warm thread folds a graph faster, and an idle one holds its memory for nothing. */
const KEEP_THREAD_MS = 60_000;

let thread: Worker | undefined;
let retirement: NodeJS.Timeout | undefined;
let last: Promise<unknown> = Promise.resolve();

/** One graph at a time. */
export function placeWithElk(graph: ElkNode): Promise<ElkNode> {
  const placed = last.then(() => onThread(graph));
  last = placed.catch(retire);
  return placed;
}

async function onThread(graph: ElkNode): Promise<ElkNode> {
  clearTimeout(retirement);
  thread ??= new Worker(new URL('elk-thread.js', import.meta.url), { execArgv: [] });
  thread.ref();
  thread.postMessage(graph, []);
  const [placed] = await once(thread, 'message');
  thread.unref();
  retirement = setTimeout(retire, KEEP_THREAD_MS).unref();
  return placed as ElkNode;
}

function retire(): void {
  void thread?.terminate();
  thread = undefined;
}
