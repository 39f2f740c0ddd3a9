import { Hono, type Context } from 'hono';
import { except } from 'hono/combine';
import { HTTPException } from 'hono/http-exception';
import { leagueRoutes } from '../../games/civ/site/routes.tsx';
import { idlerpgRoutes } from '../../games/idlerpg/site/routes.tsx';
import { opsRoutes } from '../../ops/console/routes.tsx';
import type { App } from '../app.ts';
import { assetRoutes } from './assets.ts';
import { requireRedis } from './availability.ts';
import { isErrorStatus, refuse } from './errors.tsx';
import { homeRoutes } from './home.tsx';
import { addressLimit, rateLimit, sizeLimit } from './limits.ts';
import { securityHeaders } from './security.ts';
import { chooseLanguage } from './visit.ts';

export const REQUESTS_PER_MINUTE = 600;
export const MAX_ADDRESS_LENGTH = 4_096;
export const MAX_BODY_BYTES = 64 * 1024;

/** An upload sets a size limit of its own. */
const isUpload = ({ req }: { req: { path: string } }): boolean =>
  /^(\/api)?\/league\/.+\/saves$|^\/trial\/league$/.test(req.path);

/** The new address is relative, since behind a proxy the request's own scheme and host are not the visitor's. */
function redirectPastSlash(c: Context): Response | undefined {
  const { pathname, search } = new URL(c.req.url);
  const path = /^((?:\/[^/]+)+)\/$/.exec(pathname)?.[1];
  return path === undefined ? undefined : c.redirect(path + search, 308);
}

/** Every page and the JSON API. `extras` are served behind the same headers, limits and error pages. */
export function createSite(app: App, ...extras: Hono[]): Hono {
  const site = new Hono();

  site.use(securityHeaders(), chooseLanguage(), addressLimit(MAX_ADDRESS_LENGTH));
  site.route('/', assetRoutes());
  site.use(
    rateLimit(REQUESTS_PER_MINUTE, () => app.now()),
    except(isUpload, sizeLimit(MAX_BODY_BYTES)),
    requireRedis(app.redis),
  );

  const parts = [homeRoutes(app), idlerpgRoutes(app), leagueRoutes(app), opsRoutes(app)];
  for (const routes of [...parts, ...extras]) site.route('/', routes);

  site.notFound((c) => redirectPastSlash(c) ?? refuse(c, 404));
  site.onError((error, c) => {
    if (error instanceof HTTPException) {
      return isErrorStatus(error.status) ? refuse(c, error.status, error.message) : error.getResponse();
    }
    if (app.redis.status !== 'ready' || error.name === 'WorldBusyError') return refuse(c, 503);
    app.log.error({ err: error, path: c.req.path }, 'A page failed');
    return refuse(c, 500);
  });
  return site;
}
