import { Hono, type Context } from 'hono';
import { except } from 'hono/combine';
import { HTTPException } from 'hono/http-exception';
import type { App } from '../app.ts';
import { assetRoutes } from './assets.ts';
import { requireRedis } from './availability.ts';
import { isErrorStatus, refuse } from './errors.tsx';
import { homeRoutes } from './home.tsx';
import { addressLimit, rateLimit, sizeLimit } from './limits.ts';
import type { SitePart } from './part.ts';
import { privacyRoutes } from './privacy.tsx';
import { securityHeaders } from './security.ts';
import { chooseLanguage } from './visit.ts';

export const REQUESTS_PER_MINUTE = 600;
export const MAX_ADDRESS_LENGTH = 4_096;
export const MAX_BODY_BYTES = 64 * 1024;

/** The new address is relative, since behind a proxy the request's own scheme and host are not the visitor's. */
function redirectPastSlash(c: Context): Response | undefined {
  const { pathname, search } = new URL(c.req.url);
  const path = /^((?:\/[^/]+)+)\/$/.exec(pathname)?.[1];
  return path === undefined ? undefined : c.redirect(path + search, 308);
}

/** Every page and the JSON API. */
export function createSite(app: App, parts: SitePart[]): Hono {
  const site = new Hono();
  const isUpload = ({ req }: Context): boolean => parts.some(({ uploads }) => uploads?.test(req.path));
  const needsNoRedis = ({ req }: Context): boolean =>
    parts.some(({ withoutRedis }) => withoutRedis?.test(req.path));

  site.use(securityHeaders(), chooseLanguage(), addressLimit(MAX_ADDRESS_LENGTH));
  site.route('/', assetRoutes());
  site.use(
    rateLimit(app.config, REQUESTS_PER_MINUTE, () => app.now()),
    except(isUpload, sizeLimit(MAX_BODY_BYTES)),
    except(needsNoRedis, requireRedis(app.redis)),
  );

  site.route('/', homeRoutes(parts, app.config.isTrial));
  site.route('/', privacyRoutes(parts, app.config.backups));
  for (const { routes } of parts) site.route('/', routes);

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
