import type { Hono } from 'hono';
import { metricsOf } from '../ops/metrics.ts';
import type { App } from '../platform/app.ts';
import type { Game } from '../platform/game.ts';
import { listen } from '../platform/web/listen.ts';
import type { SitePart } from '../platform/web/part.ts';
import type { Service } from '../runtime/service.ts';

export async function startWeb(app: App, games: Game[], ...extras: SitePart[]): Promise<Service> {
  const { discord, host, port } = app.config;
  // They count from now, however late the first scrape comes.
  metricsOf(app);
  let opening: Promise<Hono> | undefined;
  const site = (): Promise<Hono> =>
    (opening ??= import('./site.ts').then(({ openSite }) => openSite(app, games, extras)));
  // Discord's cards link to the site. Without them it may never have a visitor, so its code waits for the first.
  if (discord) await site();

  const loadRoutes = async (): Promise<Hono> => (await import('./front.ts')).frontOf(app, site);
  return listen(loadRoutes, { host, port, setting: 'PORT' });
}
