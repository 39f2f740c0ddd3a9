import { Hono } from 'hono';
import { probeRoutes } from '../ops/probes.ts';
import type { App } from '../platform/app.ts';
import type { Game } from '../platform/game.ts';
import { listen } from '../platform/web/listen.ts';
import { localOnly } from '../platform/web/loopback.ts';
import type { SitePart } from '../platform/web/part.ts';
import type { Service } from '../runtime/service.ts';

/** The probes come first, so that they answer whatever the site's limits or Redis are doing. */
export async function startWeb(app: App, games: Game[], ...extras: SitePart[]): Promise<Service> {
  let opening: Promise<Hono> | undefined;
  const site = (): Promise<Hono> =>
    (opening ??= import('./site.ts').then(({ openSite }) => openSite(app, games, extras)));
  // Discord's cards link to the site. Without them it may never have a visitor, so its code waits for the first.
  if (app.config.discord) await site();

  const routes = new Hono();
  if (app.config.isTrial) routes.use(localOnly('This trial answers only its own pages, on this computer.'));
  routes.route('/', probeRoutes(app)).all('*', async (c) => (await site()).fetch(c.req.raw, c.env));
  return listen(routes, { host: app.config.host, port: app.config.port, setting: 'PORT' });
}
