import { once } from 'node:events';
import { Events, Status, type Client } from 'discord.js';
import { pause, waitAtMost, within } from '../../runtime/patience.ts';
import { Problem } from '../../runtime/problem.ts';
import type { Service } from '../../runtime/service.ts';
import type { App } from '../app.ts';
import type { DiscordConfig } from '../config/config.ts';
import type { Condition } from '../health.ts';
import { Services } from '../services.ts';
import { DiscordApi, discordConfigOf } from './api.ts';
import { fetchApplication, inviteLink, unreachable } from './application.ts';
import { createClient } from './client.ts';
import type { DiscordConnection, DiscordGame, PrivilegedIntent } from './game.ts';
import { intentFindings, intentsFor } from './intents.ts';
import { Listeners } from './listeners.ts';
import { Logins } from './logins.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 5 * 60_000;
const STARTING_GRACE_MS = 10_000;
const STOPPING_GRACE_MS = 3000;

/** A refused token stops the start. An outage of Discord does not: the other roles run while this one retries. */
export async function startDiscord(app: App, games: DiscordGame[]): Promise<Service> {
  const gateway = new Gateway(app, discordConfigOf(app.config), games);
  await gateway.start();
  return gateway;
}

/** discord.js resumes a dropped connection itself. This logs in again where it gives up. */
class Gateway implements Service, DiscordConnection {
  readonly app: App;
  /** Each login has a new one, since discord.js drops a token that has been refused. */
  api: DiscordApi;
  readonly #services: Services;
  readonly #config: DiscordConfig;
  readonly #games: DiscordGame[];
  readonly #listeners: Listeners;
  readonly #logins: Logins;
  readonly #stopping = new AbortController();
  readonly #removeCheck: () => void;
  #client: Client | undefined;
  #trouble = 'connecting';

  constructor(app: App, config: DiscordConfig, games: DiscordGame[]) {
    this.app = app;
    this.api = new DiscordApi(config);
    this.#services = new Services(app.log);
    this.#config = config;
    this.#games = games;
    this.#listeners = new Listeners(games);
    this.#logins = new Logins(app, config);
    this.#removeCheck = app.health.add('discord', () => this.#condition());
  }

  async start(): Promise<void> {
    for (const game of this.#games) if (game.start) this.#services.add(game.start(this));
    const first = this.#logIn();
    const refusal = await within(STARTING_GRACE_MS, first).catch((error: unknown) => error);
    if (refusal instanceof Problem) {
      await this.stop();
      throw refusal;
    }
    void this.#stayConnected(first);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#removeCheck();
    await waitAtMost(
      STOPPING_GRACE_MS,
      Promise.all([this.#services.stop(), this.#client?.destroy(), ...this.#listeners.pending]),
    );
  }

  hears(guildId: string): boolean {
    const guild = this.#client?.guilds.cache.get(guildId);
    return guild !== undefined && guild.available && guild.shard.status === Status.Ready;
  }

  hasIntent(intent: PrivilegedIntent): boolean {
    return this.#client?.options.intents.has(intent) ?? false;
  }

  async #stayConnected(first: Promise<Client>): Promise<void> {
    const { signal } = this.#stopping;
    let attempt = first;
    for (let delayMs = FIRST_RETRY_MS; ; delayMs = Math.min(delayMs * 2, LONGEST_RETRY_MS)) {
      try {
        const [{ code }] = await once(await attempt, Events.ShardDisconnect, { signal });
        this.#trouble = `Discord closed the gateway with code ${code}.`;
      } catch (error) {
        this.#trouble = error instanceof Problem ? error.message : unreachable(this.#config, error);
      }
      if (signal.aborted) return;
      this.app.log.warn(`${this.#trouble} Trying again in ${delayMs / 1000} s.`);
      await this.#client?.destroy();
      this.#client = undefined;
      await pause(delayMs, signal);
      if (signal.aborted) return;
      attempt = this.#logIn();
    }
  }

  async #logIn(): Promise<Client> {
    const { log } = this.app;
    const api = (this.api = new DiscordApi(this.#config));
    const application = await fetchApplication(api);
    const commands = this.#games.flatMap((game) => game.commands);
    // Commands are global, so one process registers them for all.
    if (this.#config.shards?.ids.includes(0) ?? true) await api.setCommands(commands);
    for (const { detail, fix } of intentFindings(application, this.#games))
      if (fix) log.warn(`${detail} ${fix}`);

    this.#stopping.signal.throwIfAborted();
    const client = createClient(this.#config, intentsFor(application, this.#games), (maxConcurrency) =>
      this.#logins.throttler(api, maxConcurrency),
    );
    this.#client = client;
    this.#trouble = 'connecting';
    this.#listeners.attach(client, { app: this.app, api });
    await client.login(this.#config.token);
    if (!this.app.config.isTrial)
      log.info(`On Discord as ${application.name}. Invite the bot: ${inviteLink(application, this.#games)}`);
    return client;
  }

  #condition(): Condition {
    const [wait] = this.#logins.waits.values();
    if (wait) return { isOk: false, detail: wait };
    const client = this.#client;
    if (!client?.isReady()) return { isOk: false, detail: this.#trouble };
    const { shards } = client.ws;
    const down = shards.filter(({ status }) => status !== Status.Ready).map(({ id }) => id);
    if (down.length > 0) return { isOk: false, detail: `reconnecting shard ${down.join(', ')}` };
    const servers = client.guilds.cache.size;
    return { isOk: true, detail: `as ${client.user.username}; servers: ${servers}, shards: ${shards.size}` };
  }
}
