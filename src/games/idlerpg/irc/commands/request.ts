import type { PlayerRequest } from '../../../../../machines/idlerpg/events.ts';
import type { Fact } from '../../../../../machines/idlerpg/facts.ts';
import { playerAt, type IdleRpg } from '../../../../../machines/idlerpg/protocol.ts';
import type { Identity } from '../../../../../machines/idlerpg/rules/identity.ts';
import type { Entry, RealmView } from '../../../../../machines/idlerpg/view/view.ts';
import type { Sender } from '../../../../platform/irc/listener.ts';
import type { Recipient } from '../../../../platform/irc/output/recipients.ts';
import { isLocale, type Locale, type Translate } from '../../../../platform/wording/index.ts';
import type { Submission } from '../../../../runtime/world.ts';
import type { replies as english } from '../../locales/en/replies.ts';
import { describeNotice } from '../../locales/index.ts';
import { replies } from '../../locales/words.ts';
import { isAnswer } from '../announcer.ts';
import type { Bot } from '../bot.ts';

/** One command from one sender, and the way to answer it. */
export class Request {
  readonly bot: Bot;
  readonly who: Identity;
  readonly isMember: boolean;
  readonly recipient: Recipient;
  #player: Entry | undefined;

  constructor(bot: Bot, { who, isMember, recipient }: Sender) {
    this.bot = bot;
    this.who = who;
    this.isMember = isMember;
    this.recipient = recipient;
  }

  /** The sender's character, if they are logged in. */
  get player(): Entry | undefined {
    return this.#player;
  }

  get locale(): Locale {
    return this.bot.announcer.localeOf(this.recipient);
  }

  get words(): Translate<typeof english> {
    return replies[this.locale];
  }

  /** The sender is spoken to in their character's language from now on, also after leaving the game. */
  recognise(player: Entry | undefined): void {
    this.#player = player;
    if (isLocale(player?.locale)) this.bot.announcer.choices.set(this.recipient, player.locale);
  }

  playerIn(view: RealmView): Entry | undefined {
    return this.isMember ? this.bot.presence.characterOf(view, this.who) : undefined;
  }

  say(...texts: string[]): void {
    this.bot.announcer.reply(this.recipient, texts, { isAdmin: this.player?.admin ?? false });
  }

  /** Passes on the game's answer. Resolves with the facts, or with nothing if it refused. */
  async submit(
    submission: Submission<IdleRpg>,
    ifMissing = this.words('notLoggedIn'),
  ): Promise<Fact[] | undefined> {
    const { status, facts } = await this.bot.submit(submission);
    const refusal = facts.find((fact) => fact.type === 'refused');
    if (refusal || status === 'missing') {
      this.say(refusal ? this.words(`refused.${refusal.reason}`) : ifMissing);
      return undefined;
    }
    for (const fact of facts) {
      const text = 'to' in fact && isAnswer(fact) && describeNotice(this.locale, fact);
      if (text) this.say(text);
    }
    return facts;
  }

  /** To the character that the sender is playing when the turn runs. */
  tell(event: PlayerRequest): Promise<Fact[] | undefined> {
    return this.submit((view) => {
      const player = this.playerIn(view);
      return player && { to: playerAt(player.id), event };
    });
  }
}
