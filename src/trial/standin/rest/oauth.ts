import { type Context, Hono } from 'hono';
import { auth } from 'hono/utils/basic-auth';
import * as z from 'zod';
import { isLoopbackUrl } from '../../../platform/web/loopback.ts';
import { chooseLanguage, localeOf } from '../../../platform/web/visit.ts';
import { refuse } from '../errors.ts';
import { memberPayload, userPayload } from '../model/payloads.ts';
import { permissionsInGuild } from '../model/permissions.ts';
import type { UserRecord } from '../model/records.ts';
import { randomToken, type State, trim } from '../model/state.ts';
import type { Api } from './call.ts';
import { consentPage } from './consent-page.ts';

const CODE_LIFE_MS = 10 * 60_000;
const ACCESS_LIFE_S = 7 * 24 * 60 * 60;
const MAX_GRANTS = 10_000;

const authorisation = z.object({
  client_id: z.string(),
  response_type: z.literal('code'),
  redirect_uri: z.string().refine(isLoopbackUrl),
  scope: z.string().min(1),
  state: z.string().optional(),
});

interface Grant {
  user: UserRecord;
  scope: string;
  redirectUri: string;
  expiresMs: number;
}

/** The authorisation-code flow. Every loopback address counts as a registered redirect. */
export class OAuth {
  readonly clientSecret = randomToken();
  readonly #state: State;
  readonly #codes = new Map<string, Grant>();
  readonly #accessTokens = new Map<string, Grant>();

  constructor(state: State) {
    this.#state = state;
  }

  /** The consent screen, where one picks who to be instead of typing a password. */
  pages(): Hono {
    const { users, bot } = this.#state.records;
    return new Hono().on(
      ['GET', 'POST'],
      ['/oauth2/authorize', '/api/oauth2/authorize', '/api/v10/oauth2/authorize'],
      chooseLanguage(),
      async (c) => {
        const { data: request } = authorisation.safeParse(c.req.query());
        if (request?.client_id !== bot.id)
          return c.text('Invalid OAuth2 client_id, redirect_uri or scope', 400);
        if (c.req.method === 'GET') return c.html(consentPage(bot, [...users.values()], localeOf(c)));

        const { user: userId } = await c.req.parseBody();
        const user = typeof userId === 'string' ? users.get(userId) : undefined;
        const callback = new URL(request.redirect_uri);
        if (user) {
          const grant = { user, scope: request.scope, redirectUri: request.redirect_uri };
          callback.searchParams.set('code', this.#issue(this.#codes, grant, CODE_LIFE_MS));
        } else {
          callback.searchParams.set('error', 'access_denied');
        }
        if (request.state !== undefined) callback.searchParams.set('state', request.state);
        return c.redirect(callback.href, 303);
      },
    );
  }

  /** The token exchange, and what a bot's token or a user's can ask about its owner. */
  routes(): Hono<Api> {
    const { guilds } = this.#state.records;
    return new Hono<Api>()
      .post('/oauth2/token', (c) => this.#exchange(c))
      .get('/users/@me', (c) => {
        const user = this.#caller(c, 'identify');
        return c.json({ ...userPayload(user), locale: user.locale });
      })
      .get('/users/@me/connections', (c) => {
        const { name, steamId } = this.#caller(c, 'connections');
        return c.json(steamId ? [{ type: 'steam', id: steamId, name, verified: true }] : []);
      })
      .get('/users/@me/guilds', (c) => {
        const user = this.#caller(c, 'guilds');
        const joined = [...guilds.values()].filter(({ members }) => members.has(user.id));
        return c.json(
          joined.map((guild) => ({
            id: guild.id,
            name: guild.name,
            icon: null,
            owner: guild.ownerId === user.id,
            permissions: String(permissionsInGuild(user, guild)),
            features: [],
          })),
        );
      })
      .get('/users/@me/guilds/:guild/member', (c) => {
        const user = this.#caller(c, 'guilds.members.read');
        return c.json(
          memberPayload(guilds.get(c.req.param('guild'))?.members.get(user.id) ?? refuse('unknownGuild')),
        );
      });
  }

  #issue(grants: Map<string, Grant>, grant: Omit<Grant, 'expiresMs'>, lifeMs: number): string {
    const secret = randomToken();
    grants.set(secret, { ...grant, expiresMs: this.#state.now() + lifeMs });
    trim(grants, MAX_GRANTS);
    return secret;
  }

  #exchange(c: Context<Api>): Response {
    const formEncoded = c.req.header('content-type')?.startsWith('application/x-www-form-urlencoded');
    const { data: form } = z.record(z.string(), z.string()).safeParse(c.var.body);
    if (!formEncoded || form?.grant_type !== 'authorization_code')
      return c.json({ error: 'unsupported_grant_type' }, 400);
    const client = auth(c.req.raw) ?? { username: form.client_id, password: form.client_secret };
    if (client.username !== this.#state.records.bot.id || client.password !== this.clientSecret) {
      return c.json({ error: 'invalid_client' }, 401);
    }
    const { code = '' } = form;
    const grant = this.#codes.get(code);
    this.#codes.delete(code);
    if (!grant || grant.expiresMs < this.#state.now() || grant.redirectUri !== form.redirect_uri) {
      return c.json({ error: 'invalid_grant' }, 400);
    }
    return c.json({
      access_token: this.#issue(this.#accessTokens, grant, ACCESS_LIFE_S * 1000),
      token_type: 'Bearer',
      expires_in: ACCESS_LIFE_S,
      scope: grant.scope,
    });
  }

  #caller(c: Context<Api>, scope: string): UserRecord {
    const [scheme, token = ''] = (c.req.header('authorization') ?? '').split(' ');
    if (scheme === 'Bot') return this.#state.records.bot;
    const grant = this.#accessTokens.get(token);
    if (!grant || grant.expiresMs < this.#state.now()) refuse('unauthorised');
    return grant.scope.split(' ').includes(scope) ? grant.user : refuse('missingScope');
  }
}
