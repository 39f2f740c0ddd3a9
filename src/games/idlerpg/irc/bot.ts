import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { App } from '../../../platform/app.ts';
import type { Condition } from '../../../platform/health.ts';
import { Network } from '../../../platform/irc/network.ts';
import { needsReconnect } from '../../../platform/irc/settings.ts';
import type { Log } from '../../../platform/log.ts';
import { perHour, Throttle } from '../../../platform/rate-limit.ts';
import { ClosedError, LeaseLostError } from '../../../runtime/errors.ts';
import type { Lease } from '../../../runtime/lease.ts';
import type { Service } from '../../../runtime/service.ts';
import type { Receipt, Submission } from '../../../runtime/world.ts';
import type { RealmSettings } from '../settings/realm.ts';
import { Announcer } from './announcer.ts';
import type { BotContext } from './context.ts';
import { Presence } from './presence.ts';

const CATCH_UP_EVERY_MS = 3000;
const VOICES_EVERY_MS = 1000;
const TOPIC_EVERY_MS = 30_000;
/** Histories outlive a character, so they are not told the nick. */
const ORIGIN = { cause: 'irc' };

/** One realm's bot, for as long as this process holds the realm. */
export class Bot implements BotContext, Service {
  readonly app: App;
  readonly id: string;
  readonly lease: Lease<IdleRpg>;
  readonly log: Log;
  settings: RealmSettings;

  /** For work that nobody waits on. When the realm has changed hands, that is no news. */
  readonly report = (error: unknown): void => {
    if (error instanceof LeaseLostError || error instanceof ClosedError) return;
    this.log.error({ err: error }, 'An IRC event could not be handled');
  };

  readonly announcer: Announcer = new Announcer(this);
  readonly presence: Presence = new Presence(this, this.announcer);
  readonly network: Network = new Network(this);
  readonly registrations = new Throttle(() => perHour(this.settings.limits.registrationsPerHour));
  readonly guesses = new Throttle(() => perHour(this.settings.limits.wrongPasswordsPerHour));
  readonly #periodicTasks: NodeJS.Timeout[];
  readonly #stopHearing: () => void;

  constructor(app: App, lease: Lease<IdleRpg>, settings: RealmSettings) {
    this.app = app;
    this.id = lease.world.id;
    this.lease = lease;
    this.log = app.log.child({ realm: this.id });
    this.settings = settings;
    this.#stopHearing = lease.world.onFact((fact) => this.announcer.hear(fact));
    this.#periodicTasks = [
      this.#every(CATCH_UP_EVERY_MS, () => this.presence.catchUp()),
      this.#every(VOICES_EVERY_MS, () => this.presence.updateVoices()),
      this.#every(TOPIC_EVERY_MS, () => this.announcer.updateTopic()),
    ];
  }

  get condition(): Condition {
    const { isOk, detail } = this.network.condition;
    return isOk && !this.presence.isSettled ? { isOk: false, detail: 'calling the roll' } : { isOk, detail };
  }

  submit(submission: Submission<IdleRpg>): Promise<Receipt<IdleRpg>> {
    return this.lease.submit(submission, ORIGIN);
  }

  summarise(skipped: number): string | undefined {
    return this.announcer.summarise(skipped);
  }

  /** Takes up new settings, and says whether some of them have to wait for a new connection. */
  async adopt(settings: RealmSettings): Promise<{ needsReconnect: boolean }> {
    const former = this.settings;
    this.settings = settings;
    await this.presence.reconfigure();
    await this.announcer.updateTopic();
    return { needsReconnect: needsReconnect(former, settings) };
  }

  async stop(): Promise<void> {
    this.#periodicTasks.forEach(clearInterval);
    await this.network.stop('Back soon. Nobody loses time.');
    this.#stopHearing();
  }

  /** A round that is still waiting for Redis is not joined by another. */
  #every(periodMs: number, task: () => Promise<void>): NodeJS.Timeout {
    let round: Promise<unknown> | undefined;
    return setInterval(() => {
      round ??= task()
        .catch(this.report)
        .finally(() => (round = undefined));
    }, periodMs);
  }
}
