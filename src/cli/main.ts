#!/usr/bin/env node
import { withSmallYoungHeap } from './heap.ts';

const [{ games }, { run }] = await withSmallYoungHeap(() =>
  Promise.all([import('../games/index.ts'), import('./program.ts')]),
);
await run(games);
