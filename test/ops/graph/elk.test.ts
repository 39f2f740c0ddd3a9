import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { placeWithElk } from '../../../src/ops/graph/elk.ts';

const graphOf = (id, target = 'b') => ({
  id,
  children: ['a', 'b'].map((name) => ({ id: name, width: 10, height: 10 })),
  edges: [{ id: 'edge', sources: ['a'], targets: [target] }],
});

test('graphs are laid out on another thread, each gets its own answer, and one that fails spares the next', async () => {
  const graphs = [graphOf('first'), graphOf('broken', 'nowhere'), graphOf('last')];
  expect(await Promise.allSettled(graphs.map(placeWithElk))).toMatchObject([
    { value: { id: 'first', width: expect.any(Number) } },
    { status: 'rejected' },
    { value: { id: 'last', width: expect.any(Number) } },
  ]);
  expect(Object.keys(createRequire(import.meta.url).cache).join()).not.toContain('elkjs');
});
