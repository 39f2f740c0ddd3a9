/** Bull Board, loaded when an operator first opens it. */
import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { HonoAdapter } from '@bull-board/hono';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { App } from '../../platform/app.ts';
import { DELIVERIES_QUEUE, timerQueueOf, TIMERS_QUEUE } from '../../runtime/dispatcher.ts';
import { paths } from './paths.ts';
import { withoutTokens } from './redaction.ts';

/** Its page styles itself inline. Scripts are still this site's alone. */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'self'; frame-ancestors 'none'";
const OUTSIDE_LINKS = /<link[^>]*href="https:[^>]*>/g;

export function queueBoard(app: App): Hono {
  const serverAdapter = new HonoAdapter(serveStatic).setBasePath(paths.queues);
  const uiConfig = { boardTitle: 'Troupe', miscLinks: [{ text: 'Back to the console', url: paths.ops }] };
  const board = createBullBoard({ queues: [], serverAdapter, options: { uiConfig } });

  return new Hono()
    .use(`${paths.queues}/api/*`, async (_, next) => {
      const names = new Set([
        TIMERS_QUEUE,
        DELIVERIES_QUEUE,
        ...(await app.runtime.worlds()).map(timerQueueOf),
      ]);
      // Jobs are only wake-up calls. Editing one would change nothing, and pausing a queue would stall a game.
      board.replaceQueues(
        [...names].map((name) => new BullMQAdapter(app.queues.queue(name), { readOnlyMode: true })),
      );
      await next();
    })
    .use(async (c, next) => {
      await next();
      if (/html|json/.test(c.res.headers.get('Content-Type') ?? '')) {
        c.res = new Response(withoutTokens(await c.res.text()).replaceAll(OUTSIDE_LINKS, ''), c.res);
      }
      c.header('Content-Security-Policy', POLICY);
    })
    .route(paths.queues, serverAdapter.registerPlugin());
}
