import { Hono } from 'hono';
import { expect, onTestFinished, test, vi } from 'vitest';
import { excuse, requireRedis } from '../../../src/platform/web/availability.ts';

const slowly = () => new Promise<string>((resolve) => setTimeout(resolve, 20_000, 'done'));

const site = new Hono()
  .use(requireRedis({ status: 'ready' }))
  .get('/reads', async (c) => c.text(await slowly()))
  .get('/draws', async (c) => c.text(await excuse(c, slowly())))
  .get('/draws-then-reads', async (c) => c.text(await excuse(c, slowly()).then(slowly)));

test.each([
  ['/reads', 503],
  ['/draws', 200],
  ['/draws-then-reads', 503],
])('a slow page is an outage only if it waits for Redis: %s', async (path, status) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const response = site.request(path);
  await vi.runAllTimersAsync();
  expect((await response).status).toBe(status);
});
