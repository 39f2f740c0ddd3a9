import { pause } from '../../runtime/patience.ts';
import type { Condition } from '../health.ts';
import { formatServer, type IrcUrl } from './address.ts';
import { Backoff } from './backoff.ts';
import { Connection, type ConnectionOptions } from './connection.ts';
import { listen } from './handlers.ts';
import type { Listener } from './listener.ts';
import { channelMessage, type Colour } from './output/lines.ts';
import { isFlood, slower, type Pace } from './output/pace.ts';

/** Stays connected to a network for ever, trying its servers in turn. */
export class Network {
  connection: Connection | undefined;
  readonly #options: ConnectionOptions;
  readonly #stopping = new AbortController();
  #running: Promise<void> | undefined;
  #serverIndex = 0;
  #isMoving = false;
  #lastFailure: string | undefined;
  /** The pace since the bot was last thrown off for a flood. It holds until the settings ask for another. */
  #slowdown: { from: Pace; to: Pace } | undefined;

  constructor(options: ConnectionOptions) {
    this.#options = options;
  }

  get condition(): Condition {
    const { connection } = this;
    const server = formatServer(this.#server);
    if (!connection?.nick) return { isOk: false, detail: this.#lastFailure ?? `connecting to ${server}` };
    const { channel, account, nick } = connection;
    const place = `${channel.name} on ${server}`;
    if (!channel.isInside)
      return { isOk: false, detail: `not in ${place}: ${channel.obstacle ?? 'joining'}` };
    if (channel.mute.reason) return { isOk: false, detail: `mute in ${place}: ${channel.mute.reason}` };
    if (account.refusal) return { isOk: false, detail: `not logged in on ${server}: ${account.refusal}` };
    return { isOk: true, detail: `in ${channel.name} as ${nick} on ${server}` };
  }

  get pace(): Pace {
    const { linesPerSecond, burstLines } = this.#options.settings;
    const { from, to } = this.#slowdown ?? {};
    const isSlowed = to && from?.linesPerSecond === linesPerSecond && from.burstLines === burstLines;
    return isSlowed ? to : { linesPerSecond, burstLines };
  }

  start(listener: Listener): void {
    this.#running = this.#run(listener);
  }

  /** To the channel. Returns false, and says nothing, while the bot is not in it. */
  say(text: string, subject?: string, colour?: Colour): boolean {
    if (!this.connection?.channel.isInside) return false;
    const { channel, queue } = this.connection;
    queue.announce(channelMessage(channel.name, text, colour), subject);
    return true;
  }

  /** Hangs up and dials again at once, with the settings as they are by then. */
  async reconnect(message: string, serverIndex = this.#serverIndex): Promise<void> {
    this.#isMoving = true;
    this.#serverIndex = serverIndex;
    await this.connection?.quit(message);
  }

  async stop(message = 'Back soon.'): Promise<void> {
    this.#stopping.abort();
    await this.connection?.quit(message);
    await this.#running;
  }

  get #server(): IrcUrl {
    const { servers } = this.#options.settings;
    return servers[this.#serverIndex % servers.length] ?? servers[0];
  }

  #slowDown(): void {
    const { settings, log } = this.#options;
    this.#slowdown = { from: settings, to: slower(this.pace) };
    const { linesPerSecond, burstLines } = this.pace;
    log.warn(
      `The bot was thrown off for flooding, and slows to lines_per_second = ${linesPerSecond} and ` +
        `burst_lines = ${burstLines}. Set them so, or it will be thrown off again after a restart`,
    );
  }

  async #run(listener: Listener): Promise<void> {
    const { signal } = this.#stopping;
    const backoff = new Backoff();
    while (!signal.aborted) {
      const [server, dialledMs] = [this.#server, performance.now()];
      this.#isMoving = false;
      this.#lastFailure = undefined;
      this.connection = new Connection(server, this.#options, listener, this.pace);
      listen(this.connection);
      const reason = await this.connection.ended;
      this.connection = undefined;
      if (this.#isMoving || signal.aborted) continue;

      if (isFlood(reason)) this.#slowDown();
      const delayMs = backoff.next(performance.now() - dialledMs);
      this.#lastFailure = `no connection to ${formatServer(server)}: ${reason}`;
      this.#options.log.warn(`IRC has ${this.#lastFailure}. Trying again in ${Math.ceil(delayMs / 1000)} s`);
      this.#serverIndex++;
      await pause(delayMs, signal);
    }
  }
}
