import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { PlaceId } from '../../../../machines/idlerpg/rules/seats.ts';
import type { App } from '../../../platform/app.ts';
import { discordConfigOf } from '../../../platform/discord/api.ts';
import type { DiscordConnection } from '../../../platform/discord/game.ts';
import { isOnOwnShard } from '../../../platform/discord/servers.ts';
import type { Condition } from '../../../platform/health.ts';
import { messageOf } from '../../../runtime/problem.ts';
import type { World } from '../../../runtime/world.ts';
import { Limits } from '../access/limits.ts';
import { describeFault } from '../locales/discord/text.ts';
import { lightBeacon } from '../places/beacon.ts';
import { NewsQueue } from '../places/news-queue.ts';
import { placeLabel } from '../places/place.ts';
import { every } from '../places/rounds.ts';
import type { DiscordPlaceSettings } from '../settings/place.ts';
import type { RealmSettings } from '../settings/realm.ts';
import { examineChannel, isPlayable, type ChannelState } from './channel.ts';
import { lookForLeavers } from './members.ts';
import { postNews } from './news.ts';
import type { DiscordVenue } from './venue.ts';

const ROUND_MS = 500;
const NEWS_EVERY_MS = 2000;
/** Events tell of most changes at once. A new role for the bot needs an intent that may be off. */
const EXAMINE_EVERY_MS = 60_000;
const EXAMINE_AGAIN_MS = 5000;
const LEAVERS_EVERY_MS = 24 * 60 * 60_000;
const LEAVERS_AGAIN_MS = 60_000;

/** One place on Discord, in a process that has the connection. It needs no lease: any number may run at once. */
export class DiscordPlace implements DiscordVenue {
  readonly app: App;
  readonly connection: DiscordConnection;
  readonly world: World<IdleRpg>;
  readonly place: PlaceId;
  readonly limits = new Limits(() => this.realm.limits);
  /** REHASH replaces these two. */
  realm: RealmSettings;
  settings: DiscordPlaceSettings;
  channel: ChannelState = {};

  readonly #stopping = new AbortController();
  readonly #rounds: NodeJS.Timeout[];
  readonly #removeCheck: () => void;
  #examination: Promise<void> = Promise.resolve();
  #examineAtMs = 0;
  #leaversAtMs = 0;
  /** Why the latest news did not go out. */
  #newsTrouble: string | undefined;

  constructor(
    connection: DiscordConnection,
    realmId: string,
    place: PlaceId,
    realm: RealmSettings,
    settings: DiscordPlaceSettings,
  ) {
    this.app = connection.app;
    this.connection = connection;
    this.world = this.app.runtime.world(idlerpg, realmId);
    this.place = place;
    this.realm = realm;
    this.settings = settings;
    const report = (error: unknown): void => this.#warn(messageOf(error));
    this.#rounds = [
      every(ROUND_MS, async () => (this.app.now() < this.#examineAtMs ? undefined : this.examine()), report),
      every(ROUND_MS, async () => (this.#isOpen ? lightBeacon(this.app, realmId, place) : undefined), report),
      every(ROUND_MS, () => this.#findLeavers(), report),
      every(NEWS_EVERY_MS, () => this.#postNews(), report),
    ];
    this.#removeCheck = this.app.health.add(`channel:${placeLabel(realmId, place)}`, () => this.#condition());
    new NewsQueue(this.app, this.world, place).begin().catch(report);
    void this.examine();
  }

  /** Settles once the channel has been looked at, whether or not Discord answered. */
  get examined(): Promise<void> {
    return this.#examination;
  }

  /** Asks Discord about the channel again, after any look that is under way. It never rejects. */
  examine(): Promise<void> {
    this.#examineAtMs = Infinity;
    return (this.#examination = this.#examination.then(() => this.#examine()));
  }

  /** Many changes in a burst come to one look. */
  examineSoon(): void {
    this.#examineAtMs = 0;
  }

  stop(): void {
    this.#stopping.abort();
    this.#rounds.forEach(clearInterval);
    this.#removeCheck();
  }

  get #isOpen(): boolean {
    const { guildId = '' } = this.channel;
    return isPlayable(this.channel) && this.connection.hears(guildId);
  }

  async #examine(): Promise<void> {
    const id = this.settings.discordChannel;
    const found = await examineChannel(this.connection.api, discordConfigOf(this.app.config), id).catch(
      // The connection's own check reports an outage.
      () => undefined,
    );
    if (found?.fault && found.fault !== this.channel.fault) this.#warn(describeFault('en', found.fault, id));
    if (found) this.channel = { guildId: this.channel.guildId, ...found };
    const waitMs = found && !found.fault ? EXAMINE_EVERY_MS : EXAMINE_AGAIN_MS;
    if (this.#examineAtMs > 0) this.#examineAtMs = this.app.now() + waitMs;
  }

  /** Daily, and whenever the place comes back, since nobody's leaving was heard meanwhile. */
  async #findLeavers(): Promise<void> {
    const { guildId } = this.channel;
    if (!guildId || !this.#isOpen) this.#leaversAtMs = 0;
    else if (this.app.now() >= this.#leaversAtMs) {
      this.#leaversAtMs = this.app.now() + LEAVERS_AGAIN_MS;
      await lookForLeavers(this, guildId, this.#stopping.signal);
      this.#leaversAtMs = this.app.now() + LEAVERS_EVERY_MS;
    }
  }

  async #postNews(): Promise<void> {
    if (!this.#isOpen || this.channel.fault) return;
    try {
      await postNews(this);
      this.#newsTrouble = undefined;
    } catch (error) {
      const trouble = `The news is not going out: ${messageOf(error)}`;
      if (trouble !== this.#newsTrouble) this.#warn(trouble);
      this.#newsTrouble = trouble;
      this.examineSoon();
    }
  }

  #condition(): Condition {
    const { guildId, name, fault } = this.channel;
    if (guildId && !isOnOwnShard(discordConfigOf(this.app.config), guildId))
      return { isOk: true, detail: 'on another process’s shard' };
    if (fault) return { isOk: false, detail: describeFault('en', fault, this.settings.discordChannel) };
    if (!this.#isOpen) return { isOk: false, detail: 'waiting for Discord' };
    return { isOk: !this.#newsTrouble, detail: this.#newsTrouble ?? `in #${name}` };
  }

  #warn(message: string): void {
    if (!this.#stopping.signal.aborted)
      this.app.log.warn({ realm: this.world.id, place: this.place }, message);
  }
}
