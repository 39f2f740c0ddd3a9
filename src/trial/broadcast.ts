import { setTimeout as sleep } from 'node:timers/promises';
import type { SSEStreamingApi } from 'hono/streaming';

/** Changes that come together are drawn together. */
const FRAME_MS = 25;
/** Clocks run down without an event to say so. */
const REFRESH_MS = 500;

export interface Subject {
  on(event: 'change', listener: () => void): unknown;
  off(event: 'change', listener: () => void): unknown;
}

/** Sends each part of a screen whenever it differs from what the page has, until the page goes away. */
export async function broadcast(
  stream: SSEStreamingApi,
  subjects: Subject[],
  draw: () => Promise<object>,
): Promise<void> {
  const sent = new Map<string, string>();
  let changed = new AbortController();
  const wake = (): void => changed.abort();
  for (const subject of subjects) subject.on('change', wake);
  try {
    while (!stream.aborted) {
      changed = new AbortController();
      for (const [event, part] of Object.entries(await draw())) {
        const data = JSON.stringify(part);
        if (data !== sent.get(event)) await stream.writeSSE({ event, data, retry: REFRESH_MS });
        sent.set(event, data);
      }
      await sleep(REFRESH_MS, undefined, { signal: changed.signal }).catch(() => sleep(FRAME_MS));
    }
  } finally {
    for (const subject of subjects) subject.off('change', wake);
  }
}
