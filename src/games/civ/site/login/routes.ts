/** Logging in with Discord: OAuth2's authorization-code flow. */
import { Hono, type Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { App } from '../../../../platform/app.ts';
import { rateLimit } from '../../../../platform/web/limits.ts';
import { localeOf } from '../../../../platform/web/visit.ts';
import { loginText } from '../../locales/site/login.ts';
import { paths } from '../paths.ts';
import { askToLogIn, offerLogin } from './account.tsx';
import { DiscordError, type DiscordApi } from './discord-api.ts';
import { requireCsrfToken, type Gate } from './gate.ts';

/** Each login takes two requests. */
const LOGIN_REQUESTS_PER_MINUTE = 30;

const CALLBACK_PATH = `${paths.login}/callback`;

export function loginRoutes(app: App, gate: Gate): Hono {
  const routes = new Hono();
  const redirectUri = app.config.publicUrl + CALLBACK_PATH;
  const limit = rateLimit(app.config, LOGIN_REQUESTS_PER_MINUTE, () => app.now());

  async function withDiscord(
    c: Context,
    next: string,
    step: (discord: DiscordApi) => Promise<Response>,
  ): Promise<Response> {
    const text = loginText[localeOf(c)];
    if (!gate.discord) throw new HTTPException(404, { message: text('notSetUp') });
    try {
      return await step(gate.discord);
    } catch (error) {
      if (!(error instanceof DiscordError)) throw error;
      if (error.status === 400) return offerLogin(c, 400, text('expired'), next);
      app.log.warn(
        { err: error },
        'A login failed. If all do, check DISCORD_TOKEN and DISCORD_CLIENT_SECRET',
      );
      return offerLogin(c, 503, text('discordSilent'), next);
    }
  }

  routes.get(paths.login, limit, (c) => {
    const next = localPath(c.req.query('next'));
    return withDiscord(c, next, async (discord) => {
      const state = `${gate.beginAttempt(c)}.${Buffer.from(next).toString('base64url')}`;
      return c.redirect(await discord.authorizeUrl(redirectUri, state));
    });
  });

  routes.get(CALLBACK_PATH, limit, (c) => {
    const text = loginText[localeOf(c)];
    const { code, state = '' } = c.req.query();
    const [nonce = '', destination = ''] = state.split('.');
    const next = localPath(Buffer.from(destination, 'base64url').toString());
    return withDiscord(c, next, async (discord) => {
      if (!gate.isOwnAttempt(c, nonce)) return offerLogin(c, 400, text('expired'), next);
      if (!code) return offerLogin(c, 401, text('declined'), next);
      await gate.admit(c, await discord.identify(redirectUri, code));
      return c.redirect(next, 303);
    });
  });

  routes.post(paths.logout, async (c) => {
    const session = await gate.sessionOf(c);
    if (session) {
      requireCsrfToken(c, session, new URLSearchParams(await c.req.text()).get('csrf'));
      await gate.dismiss(c);
    }
    return c.redirect(localPath(c.req.query('next')), 303);
  });

  routes.get(paths.api('/me'), async (c) => {
    const session = await gate.sessionOf(c);
    if (!session) return askToLogIn(c);
    return c.json({ id: session.userId, name: session.name, csrfToken: session.csrfToken });
  });

  return routes;
}

/** Browsers read `//host` and `/\host` as other sites, and drop the whitespace that might hide either. */
function localPath(path = ''): string {
  return /^\/(?!\/)[!-[\]-~]{0,500}$/.test(path) ? path : paths.home;
}
