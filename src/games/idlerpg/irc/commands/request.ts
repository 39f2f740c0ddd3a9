import type { IdleRpg } from '../../../../../machines/idlerpg/protocol.ts';
import type { Entry, RealmView } from '../../../../../machines/idlerpg/view/view.ts';
import type { Sender } from '../../../../platform/irc/listener.ts';
import { originOf } from '../../../../platform/irc/origin.ts';
import type { Recipient } from '../../../../platform/irc/output/recipients.ts';
import { fallbackEncodingOf } from '../../../../platform/irc/settings.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import type { Receipt, Submission } from '../../../../runtime/world.ts';
import { Request } from '../../commands/request.ts';
import type { BotParts } from '../parts.ts';

/** A private message to the bot. */
export class IrcRequest extends Request {
  readonly bot: BotParts;
  readonly isMember: boolean;
  protected readonly recipient: Recipient;

  constructor(bot: BotParts, { who, isMember, recipient }: Sender) {
    super(bot, who, fallbackEncodingOf(bot.settings));
    this.bot = bot;
    this.isMember = isMember;
    this.recipient = recipient;
  }

  get origin(): string {
    return originOf(this.who.host);
  }

  get locale(): Locale {
    return this.bot.announcer.localeOf(this.recipient);
  }

  /** It outlasts the request, also after leaving the game. */
  set locale(locale: Locale) {
    this.bot.announcer.choices.set(this.recipient, locale);
  }

  override get chosenLocale(): Locale | undefined {
    return this.bot.announcer.choices.get(this.recipient);
  }

  /** The answer to a LOGIN with a name that nobody has. */
  get unknownLogin(): string {
    return this.words('refused.noSuchCharacter');
  }

  say(...texts: string[]): void {
    this.bot.announcer.reply(this.recipient, texts, { isAdmin: this.player?.admin ?? false });
  }

  playerIn(view: RealmView): Entry | undefined {
    return this.isMember ? this.bot.presence.characterOf(view, this.who) : undefined;
  }

  protected send(submission: Submission<IdleRpg>): Promise<Receipt<IdleRpg>> {
    return this.bot.submit(submission);
  }
}
