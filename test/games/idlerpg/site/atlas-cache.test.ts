import { expect, onTestFinished, test, vi } from 'vitest';
import { AtlasCache } from '../../../../src/games/idlerpg/site/atlas-cache.ts';

test('a watcher gets the last map while the next is drawn, but never one over two seconds old', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  let drawings = 0;
  const realm: any = { id: 'main', world: { read: async () => ({ online: ++drawings }) } };
  const cache = new AtlasCache();
  const seen = async () => (await cache.read(realm)).atlas.online;

  expect([await seen(), await seen(), drawings]).toEqual([1, 1, 1]);
  vi.advanceTimersByTime(1000);
  expect([await seen(), drawings]).toEqual([1, 2]);
  while ((await seen()) === 1) await new Promise(setImmediate);
  vi.advanceTimersByTime(2000);
  expect(await seen()).toBe(3);
});
