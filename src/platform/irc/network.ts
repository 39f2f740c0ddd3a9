import { pause } from '../../runtime/patience.ts';
import type { Condition } from '../health.ts';
import { formatServer, type IrcUrl } from './address.ts';
import { Backoff } from './backoff.ts';
import { Connection, type ConnectionOptions } from './connection.ts';
import { listen } from './handlers.ts';
import type { Listener } from './listener.ts';
import { channelMessage } from './output/lines.ts';

/** Stays connected to a network for ever, trying its servers in turn. */
export class Network {
  connection: Connection | undefined;
  readonly #options: ConnectionOptions;
  readonly #stopping = new AbortController();
  #running: Promise<void> | undefined;
  #serverIndex = 0;
  #isMoving = false;
  #lastFailure: string | undefined;

  constructor(options: ConnectionOptions) {
    this.#options = options;
  }

  get condition(): Condition {
    const { connection } = this;
    const server = formatServer(this.#server);
    if (!connection?.nick) return { isOk: false, detail: this.#lastFailure ?? `connecting to ${server}` };
    const { channel, nick } = connection;
    return channel.isInside
      ? { isOk: true, detail: `in ${channel.name} as ${nick} on ${server}` }
      : { isOk: false, detail: `not in ${channel.name} on ${server}: ${channel.obstacle}` };
  }

  start(listener: Listener): void {
    this.#running = this.#run(listener);
  }

  /** To the channel. Returns false, and says nothing, while the bot is not in it. */
  say(text: string, subject?: string): boolean {
    if (!this.connection?.channel.isInside) return false;
    const { channel, queue } = this.connection;
    queue.announce(channelMessage(channel.name, text), subject);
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

  async #run(listener: Listener): Promise<void> {
    const { signal } = this.#stopping;
    const backoff = new Backoff();
    while (!signal.aborted) {
      const [server, dialledMs] = [this.#server, performance.now()];
      this.#isMoving = false;
      this.#lastFailure = undefined;
      this.connection = new Connection(server, this.#options, listener);
      listen(this.connection);
      const reason = await this.connection.ended;
      this.connection = undefined;
      if (this.#isMoving || signal.aborted) continue;

      const delayMs = backoff.next(performance.now() - dialledMs);
      this.#lastFailure = `no connection to ${formatServer(server)}: ${reason}`;
      this.#options.log.warn(`IRC has ${this.#lastFailure}. Trying again in ${Math.ceil(delayMs / 1000)} s`);
      this.#serverIndex++;
      await pause(delayMs, signal);
    }
  }
}
