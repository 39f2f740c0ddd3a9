import { Hono } from 'hono';
import { consoleOf } from '../ops/console/routes.tsx';
import { probeRoutes } from '../ops/probes.ts';
import type { App } from '../platform/app.ts';
import type { Game } from '../platform/game.ts';
import { listen } from '../platform/web/listen.ts';
import { localOnly } from '../platform/web/loopback.ts';
import type { SitePart } from '../platform/web/part.ts';
import { createSite } from '../platform/web/site.ts';
import type { Service } from '../runtime/service.ts';

export async function sitePartsOf(app: App, games: Game[]): Promise<SitePart[]> {
  const parts = await Promise.all(games.flatMap((game) => game.site?.(app) ?? []));
  return [...parts.filter((part) => part !== undefined), consoleOf(app, games)];
}

/** The probes come first, so that they answer whatever the site's limits or Redis are doing. */
export async function startWeb(app: App, games: Game[], ...extras: SitePart[]): Promise<Service> {
  const parts = [...(await sitePartsOf(app, games)), ...extras];
  const site = createSite(app, parts);
  const routes = new Hono();
  if (app.config.isTrial) routes.use(localOnly('This trial answers only its own pages, on this computer.'));
  routes.route('/', probeRoutes(app)).all('*', (c) => site.fetch(c.req.raw, c.env));
  for (const part of parts) void part.preload?.();
  return listen(routes, { host: app.config.host, port: app.config.port, setting: 'PORT' });
}
