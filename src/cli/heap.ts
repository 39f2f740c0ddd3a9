/** V8's defaults suit a script. A server loads much once, and then runs small turns. */
import { setFlagsFromString } from 'node:v8';
import type { Server } from './server.ts';

const HEAP_GROWTH_PERCENT = 25;

/** Call it once the code has loaded: Node ships its own modules compiled, which V8 accepts only until a flag changes. */
export async function tuneHeap({ config, ready }: Server): Promise<void> {
  // Loading a world would teach V8 that snapshots live long, and it would then put each turn's in the old heap.
  setFlagsFromString('--no-allocation-site-pretenuring');
  await ready;
  // Left to itself, V8 lets a busy heap grow to four times what is live. On Discord that is the lesser evil, since
  // presses wait behind each collection to be acknowledged.
  if (!config.discord) setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  await releaseSpareMemory();
}

/** Loading leaves a fifth of the memory spare. This is the one kind of collection that gives it all back. */
async function releaseSpareMemory(): Promise<void> {
  const { Session } = await import('node:inspector/promises');
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}
