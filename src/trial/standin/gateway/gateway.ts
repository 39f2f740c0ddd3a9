import {
  GatewayCloseCodes as CloseCode,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import * as z from 'zod';
import { applicationPayload, arrivingGuildPayload, memberPayload, userPayload } from '../model/payloads.ts';
import { type State, trim } from '../model/state.ts';
import { LoginAllowance } from './allowance.ts';
import { Session } from './session.ts';

const HEARTBEAT_INTERVAL_MS = 41_250;
const MAX_GUILDS_PER_SHARD = 2500;
const MAX_SESSIONS = 64;
/** A client that closes with one of these has logged out, and cannot resume. */
const FINAL_CLOSE_CODES = new Set([1000, 1001]);
const privileged = ['MessageContent', 'GuildMembers', 'GuildPresences'] as const;

const identification = z.object({
  token: z.string(),
  intents: z.int().min(0),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resumption = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const memberRequest = z.object({
  guild_id: z.string(),
  query: z.string().optional(),
  user_ids: z.union([z.string(), z.array(z.string())]).optional(),
  nonce: z.string().optional(),
});
const frameSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({ op: z.literal(Op.Identify), d: identification }),
  z.object({ op: z.literal(Op.Resume), d: resumption }),
  z.object({ op: z.literal(Op.RequestGuildMembers), d: memberRequest }),
]);

function decode(text: string): z.output<typeof frameSchema> | undefined {
  try {
    return frameSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function send(socket: WebSocket, op: Op, d: unknown): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}

/** Discord's WebSocket side: logins, shards, intents and resumes. */
export class Gateway {
  logins = 0;
  resumes = 0;
  /** While set, each login is cut off at once, with a code that asks for another. */
  keepsClosing = false;
  readonly allowance: LoginAllowance;
  readonly #state: State;
  readonly #token: string;
  readonly #sessions = new Map<string, Session>();

  constructor(state: State, token: string) {
    this.#state = state;
    this.#token = token;
    this.allowance = new LoginAllowance(state);
    state.on('dispatch', (event) => {
      if (event.name !== 'GUILD_DELETE' && !event.guild.members.has(state.records.bot.id)) return;
      for (const session of this.#sessions.values()) session.offer(event);
    });
  }

  get url(): string {
    return this.#state.origin.replace('http', 'ws');
  }

  /** Whether every shard of the bot is connected. */
  get online(): boolean {
    const shards = [...this.#sessions.values()].filter(({ socket }) => socket).map(({ shard }) => shard);
    return shards.some(
      ([, count]) =>
        new Set(shards.filter((shard) => shard[1] === count).map(([index]) => index)).size === count,
    );
  }

  /** Closes every connection, as Discord does now and then. */
  disconnect({ resumable = true } = {}): void {
    for (const session of this.#sessions.values()) {
      session.socket?.close(resumable ? CloseCode.UnknownError : CloseCode.SessionTimedOut);
      session.socket = undefined;
    }
    if (!resumable) this.#sessions.clear();
  }

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data: Buffer) => {
      const closeCode = this.#receive(socket, data.toString());
      if (closeCode) socket.close(closeCode);
      this.#state.changed();
    });
    socket.on('close', (code) => {
      const session = this.#sessionOn(socket);
      if (!session) return;
      session.socket = undefined;
      if (FINAL_CLOSE_CODES.has(code)) this.#sessions.delete(session.id);
      this.#state.changed();
    });
    send(socket, Op.Hello, { heartbeat_interval: HEARTBEAT_INTERVAL_MS });
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions.values()].find((session) => session.socket === socket);
  }

  /** Returns the code to close with, if the frame is refused. */
  #receive(socket: WebSocket, text: string): CloseCode | undefined {
    const frame = decode(text);
    const session = this.#sessionOn(socket);
    if (!frame) return CloseCode.DecodeError;
    if (frame.op === Op.Identify || frame.op === Op.Resume) {
      if (session) return CloseCode.AlreadyAuthenticated;
      if (frame.d.token.replace(/^Bot /, '') !== this.#token) return CloseCode.AuthenticationFailed;
      if (frame.op === Op.Identify) return this.#identify(socket, frame.d);
      this.#resume(socket, frame.d);
    } else if (frame.op === Op.Heartbeat) {
      send(socket, Op.HeartbeatAck, null);
    } else if (!session) {
      return CloseCode.NotAuthenticated;
    } else if (frame.op === Op.RequestGuildMembers) {
      return this.#listMembers(session, frame.d);
    }
    return undefined;
  }

  #identify(socket: WebSocket, { intents, shard }: z.output<typeof identification>): CloseCode | undefined {
    const state = this.#state;
    const { bot } = state.records;
    if (shard[0] < 0 || shard[0] >= shard[1]) return CloseCode.InvalidShard;
    const session = new Session(socket, intents, shard);
    if (privileged.some((name) => session.has(Intent[name]) && !state.privilegedIntents.has(name))) {
      return CloseCode.DisallowedIntents;
    }
    const guilds = [...state.records.guilds.values()].filter(
      (guild) => guild.members.has(bot.id) && session.serves(guild),
    );
    if (guilds.length > MAX_GUILDS_PER_SHARD) return CloseCode.ShardingRequired;

    if (!this.allowance.spend()) return CloseCode.AuthenticationFailed;
    this.logins++;
    if (this.keepsClosing) return CloseCode.SessionTimedOut;
    this.#sessions.set(session.id, session);
    trim(this.#sessions, MAX_SESSIONS);
    session.send('READY', {
      v: 10,
      user: userPayload(bot),
      application: applicationPayload(state),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
    });
    if (session.has(Intent.Guilds)) {
      for (const guild of guilds) session.send('GUILD_CREATE', arrivingGuildPayload(state, guild));
    }
    return undefined;
  }

  #resume(socket: WebSocket, { session_id, seq }: z.output<typeof resumption>): void {
    if (this.#sessions.get(session_id)?.resume(socket, seq)) this.resumes++;
    else send(socket, Op.InvalidSession, false);
  }

  #listMembers(session: Session, request: z.output<typeof memberRequest>): CloseCode | undefined {
    const { guild_id, query = '', user_ids, nonce } = request;
    if (!user_ids && !query && !session.has(Intent.GuildMembers)) return CloseCode.DisallowedIntents;
    const ids = user_ids === undefined ? undefined : [user_ids].flat();
    const members = [...(this.#state.records.guilds.get(guild_id)?.members.values() ?? [])]
      .filter(({ user }) => ids?.includes(user.id) ?? user.name.toLowerCase().startsWith(query.toLowerCase()))
      .map(memberPayload);
    session.send('GUILD_MEMBERS_CHUNK', { guild_id, members, nonce, chunk_index: 0, chunk_count: 1 });
    return undefined;
  }
}
