import { channelMention, roleMention, type APIEmbedField } from 'discord.js';
import type { Options } from '../../../../../machines/civ/guild/types.ts';
import { HONOURS } from '../../../../../machines/civ/roles/honours.ts';
import type { NationId } from '../../../../../machines/civ/rules/nations.ts';
import { column, type Card } from '../../../../platform/discord/card.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { nationLabel } from '../../locales/names.ts';
import { honourLabel, optionWords } from '../../locales/options.ts';
import { faultText, type Fault } from '../faults.ts';
import { COLOURS, embedCard } from './embed.ts';
import { lines } from './text.ts';

const SWITCHES = ['votes', 'substitutes', 'redrafts', 'hostsManage'] as const;

export function optionsCard(locale: Locale, options: Options, faults: Fault[]): Card {
  const say = optionWords[locale];
  const toFix = lines(...faults.map((fault) => `⚠️ ${faultText(locale, fault)}`));
  const { readyMinutes: minutes, standingBans } = options;
  return embedCard({
    title: `⚙️ ${say('title')}`,
    color: toFix ? COLOURS.warning : COLOURS.ongoing,
    description: toFix || undefined,
    fields: [
      ...SWITCHES.map((name) => column(say(name), options[name] ? `✅ ${say('on')}` : say('off'))),
      column(say('readyExpires'), minutes === null ? say('off') : say('afterMinutes', { minutes })),
      column(say('standingBans'), nationList(locale, standingBans) || say('off')),
      column(say('roles'), roleLines(locale, options) || say('off')),
      column(say('logChannel'), options.logChannelId ? channelMention(options.logChannelId) : say('off')),
    ],
  });
}

function roleLines(locale: Locale, { roleIds }: Options): string {
  return lines(
    ...HONOURS.map(
      (honour) => roleIds[honour] && `${honourLabel(locale, honour)}: ${roleMention(roleIds[honour])}`,
    ),
  );
}

export function standingBansField(locale: Locale, nations: NationId[]): APIEmbedField[] {
  const value = nationList(locale, nations);
  return value ? [{ name: `🚫 ${optionWords[locale]('standingBans')}`, value }] : [];
}

function nationList(locale: Locale, nations: NationId[]): string {
  return nations.map((nation) => nationLabel(locale, nation)).join(', ');
}
