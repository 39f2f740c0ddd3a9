import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import { expect, test, vi } from 'vitest';
import { freePort, LOOPBACK } from '../../../src/platform/setup/ports.ts';
import { listen } from '../../../src/platform/web/listen.ts';

test('stopping cuts event streams, lets a request in hand finish, and takes no new one', async () => {
  let finish: ((text: string) => void) | undefined;
  const routes = new Hono()
    .get('/slow', async (c) => c.text(await new Promise<string>((resolve) => (finish = resolve))))
    .get('/events', (c) =>
      streamSSE(c, (stream) => stream.writeSSE({ data: 'hello' }).then(() => new Promise(() => {}))),
    );
  const port = await freePort();
  const url = `http://${LOOPBACK}:${port}`;
  const server = await listen(async () => routes, { host: LOOPBACK, port, setting: 'PORT' });
  const events = await fetch(`${url}/events`, { headers: { Accept: 'text/event-stream' } });
  const slow = fetch(`${url}/slow`);
  await vi.waitUntil(() => finish, { timeout: 20_000 });

  const stopped = server.stop();
  await expect(events.text()).rejects.toThrow('terminated');
  await expect(fetch(`${url}/slow`)).rejects.toThrow('fetch failed');
  finish!('done');
  expect(await (await slow).text()).toBe('done');
  await stopped;
});
