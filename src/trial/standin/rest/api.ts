import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono } from 'hono';
import { localOnly } from '../../../platform/web/loopback.ts';
import { Refusal, refuse } from '../errors.ts';
import type { Gateway } from '../gateway/gateway.ts';
import { download } from '../model/attachments.ts';
import type { State } from '../model/state.ts';
import { applicationRoutes } from './application.ts';
import { type Api, type Call, readBody, usesInteractionToken } from './call.ts';
import { channelRoutes } from './channels.ts';
import { directMessageRoutes } from './direct-messages.ts';
import type { Faults } from './faults.ts';
import { guildRoutes } from './guilds.ts';
import { interactionRoutes } from './interactions.ts';
import { messageRoutes } from './messages.ts';
import type { OAuth } from './oauth.ts';
import { RateLimits } from './rate-limits.ts';
import { roleRoutes } from './roles.ts';

const BASE = '/api/v10';

/** A call and how it ended. Its status is 0 if the connection was cut. */
export interface Exchange extends Call {
  status: number;
  code?: number;
  errors?: object;
}

export interface ApiOptions {
  /** How many shards `/gateway/bot` recommends. */
  shards?: number;
  rateLimits?: boolean;
  onExchange?: (exchange: Exchange) => void;
}

interface Parts {
  state: State;
  gateway: Gateway;
  faults: Faults;
  oauth: OAuth;
  token: string;
}

function answerError(error: Error): Response {
  if (error instanceof Refusal) return Response.json(error.body, { status: error.status });
  return Response.json({ code: 0, message: error.stack }, { status: 500 });
}

function isAuthorised(c: Context<Api>, call: Call, token: string): boolean {
  const authorisation = c.req.header('authorization') ?? '';
  if (authorisation === `Bot ${token}` || usesInteractionToken(call) || call.path === '/oauth2/token')
    return true;
  return authorisation.startsWith('Bearer ') && call.path.startsWith('/users/@me');
}

/** Discord's HTTP side. A call passes the injected faults, the token check and the rate limits, in that order. */
export function createApi({ state, gateway, faults, oauth, token }: Parts, options: ApiOptions): Hono<Api> {
  const rateLimits = options.rateLimits ? new RateLimits(state) : undefined;
  const api = new Hono<Api>({ getPath: ({ url }) => new URL(url).pathname.replaceAll('%40', '@') });

  api.onError(answerError);
  api.use(localOnly('This stand-in for Discord answers only its own machine.'));
  api.route('/', oauth.pages());
  api.get('/attachments/:id/:name', (c) => {
    const file = download(state, c.req.param('id'), c.req.query('ex'));
    if (!file) return c.text('This content is no longer available.', 404);
    return new Response(file, { headers: { 'content-type': 'application/octet-stream' } });
  });

  api.use(`${BASE}/*`, async (c, next) => {
    const { body, files } = await readBody(c);
    const call = { method: c.req.method, path: c.req.path.slice(BASE.length), body };
    c.set('body', body);
    c.set('files', files);
    const route = (): Promise<Response> => next().then(() => c.res);

    const response = await faults.apply(call, async () => {
      if (gateway.allowance.isTokenReset || !isAuthorised(c, call, token))
        return answerError(new Refusal('unauthorised'));
      return rateLimits ? rateLimits.apply(call, route) : route();
    });
    const { code, errors } =
      c.error instanceof Refusal ? c.error.body : { code: undefined, errors: undefined };
    options.onExchange?.({ ...call, status: response?.status ?? 0, code, errors });
    if (!response) c.env.incoming.socket.resetAndDestroy();
    return response ?? RESPONSE_ALREADY_SENT;
  });

  return api
    .route(BASE, oauth.routes())
    .route(BASE, applicationRoutes(state, gateway, options.shards ?? 1))
    .route(BASE, interactionRoutes(state))
    .route(BASE, directMessageRoutes(state))
    .route(BASE, messageRoutes(state))
    .route(BASE, channelRoutes(state))
    .route(BASE, guildRoutes(state))
    .route(BASE, roleRoutes(state))
    .all('*', () => refuse('unknownRoute'));
}
