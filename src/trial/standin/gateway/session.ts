import { GatewayIntentBits, GatewayOpcodes } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import type { GuildRecord } from '../model/records.ts';
import { type Dispatch, randomToken } from '../model/state.ts';

const MAX_REPLAYABLE_EVENTS = 2000;

/** One shard's login. It outlives its socket, keeping recent events for a resume. */
export class Session {
  readonly id = randomToken();
  readonly shard: readonly [index: number, count: number];
  socket: WebSocket | undefined;
  readonly #intents: number;
  readonly #recent: string[] = [];
  #sequence = 0;

  constructor(socket: WebSocket, intents: number, shard: [number, number]) {
    this.socket = socket;
    this.#intents = intents;
    this.shard = shard;
  }

  has(intent: GatewayIntentBits): boolean {
    return (this.#intents & intent) !== 0;
  }

  serves(guild: GuildRecord): boolean {
    const [index, count] = this.shard;
    return Number((BigInt(guild.id) >> 22n) % BigInt(count)) === index;
  }

  offer({ name, guild, intent, data, redacted = data }: Dispatch): void {
    if (!this.serves(guild) || (intent && !this.has(intent))) return;
    this.send(name, this.has(GatewayIntentBits.MessageContent) ? data : redacted);
  }

  send(name: string, data: object): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: name, s: ++this.#sequence, d: data });
    if (this.#recent.push(frame) > MAX_REPLAYABLE_EVENTS) this.#recent.shift();
    this.socket?.send(frame);
  }

  /** Replays what followed `seen` on a new socket, unless some of it is forgotten. */
  resume(socket: WebSocket, seen: number): boolean {
    const missed = this.#sequence - seen;
    if (missed < 0 || missed > this.#recent.length) return false;
    this.socket = socket;
    for (const frame of this.#recent.slice(this.#recent.length - missed)) socket.send(frame);
    this.send('RESUMED', {});
    return true;
  }
}
