import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { GatewayIntentBits } from 'discord-api-types/v10';
import type { GuildRecord, Records } from './records.ts';

const DISCORD_EPOCH_MS = 1_420_070_400_000;
const SNOWFLAKES_PER_MS = 1 << 22;

export type PrivilegedIntent = 'MessageContent' | 'GuildMembers' | 'GuildPresences';

/** A gateway event, for the sessions that serve its server and asked for its intent. */
export interface Dispatch {
  name: string;
  guild: GuildRecord;
  intent?: GatewayIntentBits;
  data: object;
  /** What a session without the Message Content intent gets instead. */
  redacted?: object;
}

export interface StateOptions {
  /** Discord's clock, which ages tokens, nonces and links. */
  now?: () => number;
  /** The switches that are on in the developer portal. */
  privilegedIntents?: PrivilegedIntent[];
  /** The records of an earlier run, to carry on from. */
  records?: Records;
}

export function randomToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Drops a map's oldest entries until it is within its bound. */
export function trim(map: Map<unknown, unknown>, maxSize: number): void {
  for (const key of map.keys()) {
    if (map.size <= maxSize) return;
    map.delete(key);
  }
}

/** The stand-in's records, its clock, and the events through which its parts hear of each other. */
export class State extends EventEmitter<{ dispatch: [Dispatch]; change: [] }> {
  readonly records: Records;
  readonly privilegedIntents: ReadonlySet<PrivilegedIntent>;
  /** The contents of attachments, by id. */
  readonly files = new Map<string, Uint8Array>();
  readonly startedMs: number;
  /** Where the stand-in listens, once it does. */
  origin = '';
  /** The developer portal's switch that lets anyone add the bot to a server. */
  isPublicBot = false;
  readonly #clock: () => number;
  #skippedMs = 0;
  #snowflakes = 0;
  #changePending = false;

  constructor({
    now = Date.now,
    privilegedIntents = ['MessageContent', 'GuildMembers'],
    records,
  }: StateOptions) {
    super();
    this.setMaxListeners(0);
    this.#clock = now;
    this.startedMs = this.now();
    this.privilegedIntents = new Set(privilegedIntents);
    this.records = records ?? this.#freshRecords();
  }

  now(): number {
    return Math.floor(this.#clock()) + this.#skippedMs;
  }

  advance(durationMs: number): void {
    this.#skippedMs += durationMs;
  }

  snowflake(atMs = this.now()): string {
    const time = BigInt(Math.max(1, atMs - DISCORD_EPOCH_MS));
    return String((time << 22n) + BigInt(this.#snowflakes++ % SNOWFLAKES_PER_MS));
  }

  dispatch(event: Dispatch): void {
    this.emit('dispatch', event);
    this.changed();
  }

  /** Tells the listeners once the current operation is over, so that none of them sees half of it. */
  changed(): void {
    if (this.#changePending) return;
    this.#changePending = true;
    queueMicrotask(() => {
      this.#changePending = false;
      this.emit('change');
    });
  }

  #freshRecords(): Records {
    const bot = { id: this.snowflake(), name: 'Troupe', locale: 'en-US', bot: true };
    return {
      bot,
      users: new Map([[bot.id, bot]]),
      guilds: new Map(),
      channels: new Map(),
      commands: [],
      interactions: new Map(),
    };
  }
}
