/** Runs ELK on each graph that it is sent. This is JavaScript because a worker thread gets no TypeScript loader. */
import { parentPort } from 'node:worker_threads';
import elkjs from 'elkjs/lib/elk.bundled.js';

const elk = new elkjs.default();

// What goes wrong ends the thread, and reaches the caller as its `error` event.
parentPort?.on(
  'message',
  (graph) => void elk.layout(graph).then((placed) => parentPort?.postMessage(placed)),
);
