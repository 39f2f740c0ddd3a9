import { Hono } from 'hono';
import { probeRoutes } from '../ops/probes.ts';
import type { App } from '../platform/app.ts';
import { localOnly } from '../platform/web/loopback.ts';

/** The probes come before the site, so that they answer whatever its limits or Redis are doing. */
export function frontOf(app: App, site: () => Promise<Hono>): Hono {
  const routes = new Hono();
  if (app.config.isTrial) routes.use(localOnly('This trial answers only its own pages, on this computer.'));
  return routes.route('/', probeRoutes(app)).all('*', async (c) => (await site()).fetch(c.req.raw, c.env));
}
