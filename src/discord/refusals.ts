import { time, TimestampStyles, userMention } from 'discord.js';
import type { Refusal } from '../../machines/civ/protocol.ts';
import { refusalText } from '../locales/civ/refusals.ts';
import type { Locale } from '../locales/index.ts';

export function refusalMessage(locale: Locale, refusal: Refusal): string {
  return refusalText(locale, refusal, {
    person: userMention,
    time: (atMs) => time(new Date(atMs), TimestampStyles.RelativeTime),
  });
}
