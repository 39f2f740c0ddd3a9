import { channelMention, roleMention } from 'discord.js';
import type { Settings } from '../../../../../machines/civ/guild/types.ts';
import { column, type Card } from '../../../../platform/discord/card.ts';
import { plain } from '../../../../platform/discord/text.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { serverWords } from '../../locales/server.ts';
import { faultText, type Fault } from '../faults.ts';
import { COLOURS, embedCard } from './embed.ts';
import { lines } from './text.ts';

export function settingsCard(settings: Settings, leagueUrl: string, faults: Fault[]): Card {
  const say = serverWords[settings.language];
  const role = (id: string | null): string => (id ? roleMention(id) : say('none'));
  const toFix = lines(...faults.map((fault) => `⚠️ ${faultText(settings.language, fault)}`));
  return embedCard({
    title: `⚙️ ${say('setUp')}`,
    color: toFix ? COLOURS.warning : COLOURS.ongoing,
    description: toFix ? lines(`**${say('toFix')}**`, `${toFix}\n`, say('next')) : say('next'),
    fields: [
      column(say('gathering'), channelMention(settings.gatheringChannelId)),
      column(say('history'), channelMention(settings.historyChannelId)),
      column(say('language'), say('languageName')),
      column(say('moderatorRole'), role(settings.moderatorRoleId)),
      column(say('notifyRole'), role(settings.notifyRoleId)),
      column(say('timeZone'), plain(settings.timeZone)),
      { name: say('site'), value: settings.site ? leagueUrl : say('off') },
    ],
  });
}

/** It names the server, since it may end up as a direct message to the owner. */
export function alertCard(locale: Locale, serverName: string, fault: Fault): Card {
  const say = serverWords[locale];
  return embedCard({
    author: { name: serverName },
    title: `⚠️ ${say('alert')}`,
    color: COLOURS.warning,
    description: faultText(locale, fault),
    footer: fault.type === 'noMessageContent' ? undefined : { text: say('alertHelp') },
  });
}
