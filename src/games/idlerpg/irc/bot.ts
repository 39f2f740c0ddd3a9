import type { Fact } from '../../../../machines/idlerpg/facts.ts';
import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { PlaceId } from '../../../../machines/idlerpg/rules/seats.ts';
import type { App } from '../../../platform/app.ts';
import type { Condition } from '../../../platform/health.ts';
import type { ServerAddress } from '../../../platform/irc/address.ts';
import { Network } from '../../../platform/irc/network.ts';
import { needsReconnect } from '../../../platform/irc/settings.ts';
import type { Log } from '../../../platform/log.ts';
import { waitAtMost } from '../../../runtime/patience.ts';
import type { Receipt, Submission, World } from '../../../runtime/world.ts';
import { Limits } from '../access/limits.ts';
import type { Holder } from '../places/holder.ts';
import type { PlaceState } from '../places/place.ts';
import { every } from '../places/rounds.ts';
import type { IrcPlaceSettings } from '../settings/place.ts';
import type { RealmSettings } from '../settings/realm.ts';
import { Announcer } from './announcer.ts';
import { Doorway } from './doorway.ts';
import { Gateway } from './gateway.ts';
import type { BotParts } from './parts.ts';
import { Presence } from './presence.ts';
import { SpareClients } from './spare-clients.ts';

const IMPORTS_EVERY_MS = 3000;
const VOICES_EVERY_MS = 1000;
const TOPIC_EVERY_MS = 30_000;
const PARTING_GRACE_MS = 2000;

/** One place on IRC, with its own connection, language and queue. */
export class Bot implements BotParts {
  readonly holder: Holder;
  readonly app: App;
  readonly world: World<IdleRpg>;
  readonly place: PlaceId;
  readonly log: Log;
  settings: IrcPlaceSettings;

  readonly announcer: Announcer = new Announcer(this);
  readonly spareClients: SpareClients = new SpareClients(this);
  readonly presence: Presence = new Presence(this, this.announcer, this.spareClients);
  readonly doorway: Doorway = new Doorway(this);
  readonly network: Network = new Network(this);
  readonly limits = new Limits(() => this.realm.limits);
  readonly #gateway: Gateway;
  readonly #periodicTasks: NodeJS.Timeout[];

  constructor(holder: Holder, place: PlaceId, settings: IrcPlaceSettings) {
    this.holder = holder;
    this.app = holder.app;
    this.world = holder.lease.world;
    this.place = place;
    this.log = holder.log.child({ place });
    this.settings = settings;
    this.#periodicTasks = [
      every(IMPORTS_EVERY_MS, () => this.presence.followImports(), holder.report),
      every(VOICES_EVERY_MS, () => this.presence.updateVoices(), holder.report),
      every(TOPIC_EVERY_MS, () => this.announcer.updateTopic(), holder.report),
    ];
    this.#gateway = new Gateway(this);
    this.network.start(this.#gateway);
  }

  get realm(): RealmSettings {
    return this.holder.settings;
  }

  get servers(): ServerAddress[] {
    return this.settings.servers;
  }

  get state(): PlaceState {
    return this.presence.state;
  }

  get condition(): Condition {
    const { isOk, detail } = this.network.condition;
    return isOk && this.state !== 'open' ? { isOk: false, detail: 'calling the roll' } : { isOk, detail };
  }

  submit(submission: Submission<IdleRpg>): Promise<Receipt<IdleRpg>> {
    return this.holder.submit(submission, this.place);
  }

  review(): Promise<void> {
    return this.holder.review();
  }

  hear(fact: Fact): void {
    this.announcer.hear(fact);
  }

  summarise(skipped: number): string | undefined {
    return this.announcer.summarise(skipped);
  }

  adopt(settings: IrcPlaceSettings): boolean {
    const former = this.settings;
    this.settings = settings;
    this.announcer.updateTopic().catch(this.holder.report);
    return needsReconnect(former, settings);
  }

  reconnect(message: string, serverIndex?: number): Promise<void> {
    return this.network.reconnect(message, serverIndex);
  }

  async clearQueue(): Promise<number> {
    return this.network.connection?.queue.clear() ?? 0;
  }

  async stop(): Promise<void> {
    this.#periodicTasks.forEach(clearInterval);
    await waitAtMost(PARTING_GRACE_MS, this.#gateway.drained());
    await this.network.stop('Back soon. Nobody loses time.');
  }
}
