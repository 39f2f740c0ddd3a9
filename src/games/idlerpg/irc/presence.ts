import { REALM } from '../../../../machines/idlerpg/protocol.ts';
import type { Identity } from '../../../../machines/idlerpg/rules/identity.ts';
import type { Settings } from '../../../../machines/idlerpg/settings.ts';
import type { Entry, RealmView } from '../../../../machines/idlerpg/view/view.ts';
import { tales } from '../locales/words.ts';
import type { RealmSettings } from '../settings/realm.ts';
import type { Announcer } from './announcer.ts';
import type { BotContext } from './context.ts';
import { isPlayedBy, reconcile } from './roll-call.ts';

const LETTERS_AT_ONCE = 1000;

/** Keeps the realm in step with the bot's place in the channel: its clock runs only while the bot is there. */
export class Presence {
  readonly #bot: BotContext;
  readonly #announcer: Announcer;
  #visit = 0;
  #isSettled = false;
  #arrivals: number | undefined;
  #rate = 0;

  constructor(bot: BotContext, announcer: Announcer) {
    this.#bot = bot;
    this.#announcer = announcer;
  }

  /** Counts departures, so that a roll call can tell if the bot has left since it began. */
  get visit(): number {
    return this.#visit;
  }

  /** In the channel, with everyone accounted for. */
  get isSettled(): boolean {
    return this.#isSettled;
  }

  /** The character of a member. Until a roll call has checked what an import says, a nick is no proof. */
  characterOf(view: RealmView, member: Identity): Entry | undefined {
    const entry = view.byNick(member.nick);
    return entry && (view.arrivals === this.#arrivals || isPlayedBy(entry, member)) ? entry : undefined;
  }

  async callRoll(listed: Promise<Identity[] | undefined>, visit: number): Promise<void> {
    const members = await listed;
    if (!members) return;
    const bot = this.#bot;
    if (!this.#isSettled) await this.#configure('connected');
    const { letters, arrivals } = await bot.lease.world.read(({ view }) => ({
      letters: reconcile(view, members),
      arrivals: view.arrivals,
    }));
    while (letters.length > 0) {
      await Promise.all(letters.splice(0, LETTERS_AT_ONCE).map((letter) => bot.submit(letter)));
    }
    if (visit !== this.#visit) return;
    if (!this.#isSettled) bot.log.info(`IdleRPG is ${bot.network.condition.detail}`);
    this.#arrivals = arrivals;
    this.#isSettled = true;
    await this.catchUp();
    await this.#announcer.updateTopic();
  }

  leave(): void {
    this.#visit++;
    this.#isSettled = false;
    this.#setRate(0);
  }

  async reconfigure(): Promise<void> {
    await this.#configure('configure');
    await this.catchUp();
  }

  /** Follows what admins and other processes have done to the realm. */
  async catchUp(): Promise<void> {
    const { lease, settings, network } = this.#bot;
    const { silence, arrivals } = await lease.world.read(({ view }) => ({
      silence: view.silence,
      arrivals: view.arrivals,
    }));
    this.#announcer.silence = silence;
    this.#setRate(this.#isSettled ? settings.speed : 0);
    if (this.#isSettled && arrivals !== this.#arrivals) network.connection?.channel.callRoll();
  }

  /** With the setting off, the bot takes back the voices that it gave while it was on. */
  async updateVoices(): Promise<void> {
    const { lease, settings, network } = this.#bot;
    if (!this.#isSettled) return;
    const visit = this.#visit;
    const nicks = settings.voiceOnLogin
      ? await lease.world.read(({ view }) =>
          view.online().flatMap((id) => view.entry(id)?.identity?.nick ?? []),
        )
      : [];
    if (visit === this.#visit) network.connection?.keepVoiced(nicks);
  }

  async #configure(type: 'connected' | 'configure'): Promise<void> {
    await this.#bot.submit({ to: REALM, event: { type, settings: gameSettings(this.#bot.settings) } });
  }

  #setRate(rate: number): void {
    if (rate === this.#rate) return;
    this.#rate = rate;
    this.#bot.lease.setRate(rate).catch(this.#bot.report);
  }
}

function gameSettings({ rules, texts, nick, npcs, maxCharacters, locale, speed }: RealmSettings): Settings {
  return { rules, texts, botNick: nick, maxCharacters, npcs, npcClasses: tales[locale].npcClasses, speed };
}
