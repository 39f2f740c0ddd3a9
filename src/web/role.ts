import { Hono } from 'hono';
import type { App } from '../app/app.ts';
import { localOnly } from '../loopback.ts';
import type { Service } from '../service.ts';
import { preloadPublicLeagues } from './league/directory.ts';
import { listen } from './listen.ts';
import { probeRoutes } from './probes.ts';
import { createSite } from './site.ts';

/** The probes come first, so that they answer whatever the site's limits or Redis are doing. */
export function startWeb(app: App, ...extras: Hono[]): Promise<Service> {
  const site = createSite(app, ...extras);
  const routes = new Hono();
  if (app.config.isTrial) routes.use(localOnly('This trial answers only its own pages, on this computer.'));
  routes.route('/', probeRoutes(app)).all('*', (c) => site.fetch(c.req.raw, c.env));
  void preloadPublicLeagues(app);
  return listen(routes, { host: app.config.host, port: app.config.port, setting: 'PORT' });
}
