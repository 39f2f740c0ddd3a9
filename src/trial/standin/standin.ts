import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { WebSocketServer } from 'ws';
import { isLocalRequest } from '../../platform/web/loopback.ts';
import type { Service } from '../../runtime/service.ts';
import { Guild, type GuildOptions } from './driver/guild.ts';
import { waitUntil } from './driver/waiting.ts';
import { Gateway } from './gateway/gateway.ts';
import type { CommandRecord } from './model/records.ts';
import { randomToken, State, type StateOptions } from './model/state.ts';
import { type ApiOptions, createApi } from './rest/api.ts';
import { Faults } from './rest/faults.ts';
import { OAuth } from './rest/oauth.ts';

const MAX_GATEWAY_FRAME_BYTES = 4096;
const IDLE_CONNECTION_MS = 10 * 60_000;

export type StandinOptions = StateOptions & ApiOptions;

export interface Standin extends Service {
  token: string;
  clientSecret: string;
  applicationId: string;
  /** For discord.js's `rest.api`. */
  apiUrl: string;
  state: State;
  gateway: Gateway;
  faults: Faults;
  readonly commands: CommandRecord[];
  readonly guilds: Guild[];
  createGuild(options?: GuildOptions): Guild;
  /** Resolves once the bot is connected and has registered its commands. */
  ready(): Promise<void>;
  /** Moves Discord's own clock on. */
  advance(durationMs: number): void;
}

/** A local Discord on a free loopback port, for one bot and its made-up servers. */
export async function startStandin(options: StandinOptions = {}): Promise<Standin> {
  const token = randomToken();
  const state = new State(options);
  const gateway = new Gateway(state, token);
  const faults = new Faults();
  const oauth = new OAuth(state);
  const api = createApi({ state, gateway, faults, oauth, token }, options);

  const listener = getRequestListener(api.fetch, { overrideGlobalObjects: false });
  const server = createServer(
    { keepAliveTimeout: IDLE_CONNECTION_MS },
    (request, response) => void listener(request, response),
  );
  const sockets = new WebSocketServer({
    server,
    maxPayload: MAX_GATEWAY_FRAME_BYTES,
    verifyClient: ({ req }: { req: IncomingMessage }) => isLocalRequest(req.headers),
  });
  sockets.on('connection', (socket) => gateway.accept(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('The stand-in has no port');
  state.origin = `http://127.0.0.1:${address.port}`;

  const { records } = state;
  return {
    token,
    clientSecret: oauth.clientSecret,
    applicationId: records.bot.id,
    apiUrl: `${state.origin}/api`,
    state,
    gateway,
    faults,
    get commands() {
      return records.commands;
    },
    get guilds() {
      return [...records.guilds.values()].map((record) => new Guild(state, record));
    },
    createGuild: (options) => Guild.create(state, options),
    async ready() {
      await waitUntil(
        state,
        () => gateway.online && records.commands.length > 0,
        () => 'The bot did not connect and register its commands',
      );
    },
    advance: (durationMs) => state.advance(durationMs),
    async stop() {
      faults.clear();
      for (const socket of sockets.clients) socket.terminate();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
