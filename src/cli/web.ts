import { Hono } from 'hono';
import { preloadPublicLeagues } from '../games/civ/site/directory.ts';
import { probeRoutes } from '../ops/probes.ts';
import type { App } from '../platform/app.ts';
import { listen } from '../platform/web/listen.ts';
import { localOnly } from '../platform/web/loopback.ts';
import { createSite } from '../platform/web/site.ts';
import type { Service } from '../runtime/service.ts';

/** The probes come first, so that they answer whatever the site's limits or Redis are doing. */
export function startWeb(app: App, ...extras: Hono[]): Promise<Service> {
  const site = createSite(app, ...extras);
  const routes = new Hono();
  if (app.config.isTrial) routes.use(localOnly('This trial answers only its own pages, on this computer.'));
  routes.route('/', probeRoutes(app)).all('*', (c) => site.fetch(c.req.raw, c.env));
  void preloadPublicLeagues(app);
  return listen(routes, { host: app.config.host, port: app.config.port, setting: 'PORT' });
}
