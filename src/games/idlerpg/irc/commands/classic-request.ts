/** With `replies = "classic"`: the answers that auto-login scripts and stats clients match. They are never translated. */
import { Duration } from 'luxon';
import { privateMessage } from '../../../../platform/irc/output/lines.ts';
import type { Translate } from '../../../../platform/wording/index.ts';
import type { replies } from '../../locales/en/replies.ts';
import { IrcRequest } from './request.ts';

export class ClassicRequest extends IrcRequest {
  /** The usual words follow the classic ones, in the player's language. */
  override get words(): Translate<typeof replies> {
    const usual = super.words;
    return (key, ...values) =>
      `${key === 'began.password' ? 'Logon successful. ' : ''}${usual(key, ...values)}`;
  }

  override get unknownLogin(): string {
    return `Sorry, no such account name. ${super.unknownLogin}`;
  }

  async whoami(): Promise<void> {
    const profile = await this.venue.world.read(({ view, nowMs }) => {
      this.recognise(this.playerIn(view));
      return this.player && view.profile(this.player.id, nowMs);
    });
    const left = Duration.fromObject({ seconds: profile?.secondsToLevel ?? 0 }, { locale: 'en' });
    const text = profile
      ? `You are ${profile.name}, the level ${profile.level} ${profile.class}. Next level in ${left.toFormat("d 'days,' hh:mm:ss")}`
      : 'You are not logged in.';
    this.bot.announcer.reply(this.recipient, [text], {
      isAdmin: profile?.admin ?? false,
      as: privateMessage,
    });
  }
}
