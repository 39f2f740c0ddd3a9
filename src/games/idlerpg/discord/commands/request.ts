import type { RepliableInteraction } from 'discord.js';
import { textCard, type Card, type Widget } from '../../../../platform/discord/card.ts';
import { AccountRequest } from '../../commands/account-request.ts';
import type { Words } from '../../commands/request.ts';
import { discordReplies } from '../../locales/discord/replies.ts';
import { describeFault, discordText, type DiscordText } from '../../locales/discord/text.ts';
import { paths } from '../../site/paths.ts';
import { asTyped, clipped } from '../markup.ts';
import type { DiscordVenue } from '../venue.ts';

/** A slash command, a form or a button. */
export class DiscordRequest extends AccountRequest {
  override readonly venue: DiscordVenue;
  override readonly separator = '\n';
  readonly buttons: Widget[] = [];

  constructor(venue: DiscordVenue, { user, locale, id }: RepliableInteraction) {
    // English is what many see in Discord whatever they speak, so it says less than the place's own language.
    super(venue, { account: user.id, locale: locale === 'uk' ? 'uk' : venue.settings.locale, eventId: id });
    this.venue = venue;
  }

  override get words(): Words {
    return discordReplies[this.locale];
  }

  get text(): DiscordText {
    return discordText[this.locale];
  }

  /** Nothing after a second delivery, which leaves the answer to the first. Whoever asks may be able to mend a fault. */
  get card(): Card | undefined {
    const { app, world, channel, settings } = this.venue;
    const siteUrl = app.config.publicUrl + paths.realm(world.id);
    const fault = channel.fault ? [describeFault(this.locale, channel.fault, settings.discordChannel)] : [];
    if (this.answer.length === 0) return undefined;
    return textCard(clipped(asTyped([...this.answer, ...fault].join('\n'), siteUrl)), this.buttons);
  }
}
