/** V8's defaults suit a script. These suit a server that loads much once and then runs small turns. */
import { setFlagsFromString } from 'node:v8';

const USUAL_GROWTH_FACTOR = 2;
const HEAP_GROWTH_PERCENT = 15;

/** Node ships its own modules compiled, which V8 accepts only until a flag changes. */
const NODE_MODULES = [
  'child_process',
  'crypto',
  'dns',
  'fs/promises',
  'http',
  'os',
  'perf_hooks',
  'readline',
  'tls',
  'worker_threads',
  'zlib',
];
for (const name of NODE_MODULES) process.getBuiltinModule(name);

/** Loading code would grow the young heap by 20 MiB, which a small server has no use for. */
export async function withSmallYoungHeap<Loaded>(load: () => Promise<Loaded>): Promise<Loaded> {
  setFlagsFromString('--semi-space-growth-factor=1');
  try {
    return await load();
  } finally {
    setFlagsFromString(`--semi-space-growth-factor=${USUAL_GROWTH_FACTOR}`);
  }
}

export function startWithTunedHeap<Started>(start: () => Promise<Started>): Promise<Started> {
  // Loading a world would teach V8 that snapshots live long, and it would then put each turn's in the old heap.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Left to itself, V8 lets a busy heap grow to four times what is live before it collects.
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  return withSmallYoungHeap(start);
}
