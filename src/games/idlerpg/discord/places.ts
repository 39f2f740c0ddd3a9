import type { Channel } from 'discord.js';
import type { Config } from '../../../platform/config/config.ts';
import type { DiscordConnection } from '../../../platform/discord/game.ts';
import { messageOf } from '../../../runtime/problem.ts';
import type { Service } from '../../../runtime/service.ts';
import { countRehashes } from '../places/errands.ts';
import { every } from '../places/rounds.ts';
import { realms } from '../settings/index.ts';
import { discordPlaces } from '../settings/place.ts';
import { DiscordPlace } from './place.ts';

const REHASH_EVERY_MS = 1000;

/** Every realm's places on Discord, which follow each REHASH. */
export class DiscordPlaces implements Service {
  readonly #connection: DiscordConnection;
  readonly #byChannel = new Map<string, DiscordPlace>();
  readonly #rehashes = new Map<string, number>();
  readonly #round: NodeJS.Timeout;

  constructor(connection: DiscordConnection) {
    const { config, log } = connection.app;
    this.#connection = connection;
    const ids = Object.keys(realms.of(config));
    for (const id of ids) this.#arrange(id, config);
    const report = (error: unknown): void =>
      log.warn(`Discord could not follow a REHASH: ${messageOf(error)}`);
    const follow = async (): Promise<void> => {
      await Promise.all(ids.map((id) => this.#followRehash(id)));
    };
    this.#round = every(REHASH_EVERY_MS, follow, report);
    follow().catch(report);
  }

  get all(): DiscordPlace[] {
    return [...this.#byChannel.values()];
  }

  /** A thread belongs to its channel's place. */
  at(channelId: string | null, channel: Channel | null): DiscordPlace | undefined {
    return this.#byChannel.get((channel?.isThread() ? channel.parentId : channelId) ?? '');
  }

  /** With no server, those whose server is not known. */
  on(guildId: string | undefined): DiscordPlace[] {
    return this.all.filter(({ channel }) => channel.guildId === guildId);
  }

  async stop(): Promise<void> {
    clearInterval(this.#round);
    for (const place of this.all) place.stop();
  }

  async #followRehash(realmId: string): Promise<void> {
    const { app } = this.#connection;
    const count = await countRehashes(app, realmId);
    const known = this.#rehashes.get(realmId) ?? count;
    this.#rehashes.set(realmId, count);
    if (count !== known) this.#arrange(realmId, app.rereadConfig());
  }

  #arrange(realmId: string, config: Config): void {
    const realm = realms.of(config)[realmId];
    if (!realm) return;
    const wanted = new Map(discordPlaces(realm));
    for (const [channelId, running] of this.#byChannel) {
      if (running.world.id !== realmId || wanted.get(running.place)?.discordChannel === channelId) continue;
      running.stop();
      this.#byChannel.delete(channelId);
    }
    for (const [id, settings] of wanted) {
      const running = this.#byChannel.get(settings.discordChannel);
      if (!running)
        this.#byChannel.set(
          settings.discordChannel,
          new DiscordPlace(this.#connection, realmId, id, realm, settings),
        );
      else if (running.world.id === realmId) Object.assign(running, { realm, settings });
    }
  }
}
