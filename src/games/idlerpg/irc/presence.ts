import type { Identity } from '../../../../machines/idlerpg/rules/identity.ts';
import type { Entry, RealmView } from '../../../../machines/idlerpg/view/view.ts';
import type { PlaceState } from '../places/place.ts';
import { isPlayedBy } from '../places/roll-call.ts';
import type { Announcer } from './announcer.ts';
import type { BotContext } from './context.ts';
import type { SpareClients } from './spare-clients.ts';

/** Keeps the realm in step with the bot's being in the channel: its seats are live only while the bot is there. */
export class Presence {
  /** It is `open` in the channel, with everyone accounted for. */
  state: PlaceState = 'lost';
  readonly #bot: BotContext;
  readonly #announcer: Announcer;
  readonly #spareClients: SpareClients;
  #visit = 0;
  #arrivals: number | undefined;

  constructor(bot: BotContext, announcer: Announcer, spareClients: SpareClients) {
    this.#bot = bot;
    this.#announcer = announcer;
    this.#spareClients = spareClients;
  }

  /** Counts departures, so that a roll call can tell if the bot has left since it began. */
  get visit(): number {
    return this.#visit;
  }

  /** The character of a member. Until a roll call has checked what an import says, a nick is no proof. */
  characterOf(view: RealmView, member: Identity): Entry | undefined {
    const { place } = this.#bot;
    const entry = view.byNick(member.nick, place);
    return entry && (view.arrivals === this.#arrivals || isPlayedBy(entry, place, member))
      ? entry
      : undefined;
  }

  async callRoll(listed: Promise<Identity[] | undefined>, visit: number): Promise<void> {
    const members = await listed;
    if (!members) return;
    const { holder, world, place, network, log } = this.#bot;
    if (this.state !== 'open') {
      if (visit === this.#visit) this.state = 'opening';
      await holder.connect(place);
    }
    const arrivals = await holder.callRoll(place, () => members);
    await world.read(({ view }) => members.forEach((member) => this.#spareClients.note(view, member)));
    if (visit !== this.#visit) return;
    if (this.state !== 'open') log.info(`IdleRPG is ${network.condition.detail}`);
    this.#arrivals = arrivals;
    this.state = 'open';
    await holder.review();
    await this.#announcer.updateTopic();
  }

  leave(): void {
    const { holder } = this.#bot;
    this.#visit++;
    this.state = 'lost';
    holder.review().catch(holder.report);
  }

  /** Another process may have brought characters that count as online. */
  async followImports(): Promise<void> {
    const { world, network } = this.#bot;
    const arrivals = await world.read(({ view }) => view.arrivals);
    if (this.state === 'open' && arrivals !== this.#arrivals) network.connection?.channel.callRoll();
  }

  /** With the setting off, the bot takes back the voices that it gave while it was on. */
  async updateVoices(): Promise<void> {
    const { world, place, settings, network } = this.#bot;
    if (this.state !== 'open') return;
    const visit = this.#visit;
    const nicks = settings.voiceOnLogin
      ? await world.read(({ view }) =>
          view.seated(place, 'live').flatMap((id) => view.entry(id)?.seats?.[place]?.nick ?? []),
        )
      : [];
    if (visit === this.#visit) network.connection?.keepVoiced(nicks);
  }
}
