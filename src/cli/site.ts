import type { Hono } from 'hono';
import { consoleOf } from '../ops/console/routes.tsx';
import type { App } from '../platform/app.ts';
import type { Game } from '../platform/game.ts';
import type { SitePart } from '../platform/web/part.ts';
import { createSite } from '../platform/web/site.ts';

export async function sitePartsOf(app: App, games: Game[]): Promise<SitePart[]> {
  const parts = await Promise.all(games.flatMap((game) => game.site?.(app) ?? []));
  return [...parts.filter((part) => part !== undefined), consoleOf(app, games)];
}

export async function openSite(app: App, games: Game[], extras: SitePart[]): Promise<Hono> {
  const parts = [...(await sitePartsOf(app, games)), ...extras];
  for (const part of parts) void part.preload?.();
  return createSite(app, parts);
}
