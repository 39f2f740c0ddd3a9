import { channelMention } from 'discord.js';
import type { Options } from '../../../../../machines/civ/guild/types.ts';
import { column, type Card } from '../../../../platform/discord/card.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { optionWords } from '../../locales/options.ts';
import { faultText, type Fault } from '../faults.ts';
import { COLOURS, embedCard } from './embed.ts';
import { lines } from './text.ts';

export function optionsCard(locale: Locale, options: Options, faults: Fault[]): Card {
  const say = optionWords[locale];
  const toFix = lines(...faults.map((fault) => `⚠️ ${faultText(locale, fault)}`));
  return embedCard({
    title: `⚙️ ${say('title')}`,
    color: toFix ? COLOURS.warning : COLOURS.ongoing,
    description: toFix || undefined,
    fields: [
      column(say('logChannel'), options.logChannelId ? channelMention(options.logChannelId) : say('off')),
    ],
  });
}
