import { time, TimestampStyles, userMention } from 'discord.js';
import type { Refusal } from '../../../../machines/civ/protocol.ts';
import { plain } from '../../../platform/discord/text.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import { refusalText } from '../locales/refusals.ts';

export function refusalMessage(locale: Locale, refusal: Refusal): string {
  return refusalText(locale, refusal, {
    person: userMention,
    time: (atMs) => time(new Date(atMs), TimestampStyles.RelativeTime),
    date: (atMs) => time(new Date(atMs), TimestampStyles.LongDateShortTime),
    text: plain,
  });
}
