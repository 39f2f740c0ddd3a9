import { userMention } from 'discord.js';
import type { LogLine } from '../../../../../machines/civ/guild/log.ts';
import { hasAccount, type Person } from '../../../../../machines/civ/rules/authority.ts';
import { plain } from '../../../../platform/discord/text.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { logWords } from '../../locales/log.ts';
import { embedCard } from '../cards/embed.ts';
import { boldName, timestamp } from '../cards/text.ts';
import type { League } from '../league.ts';
import { isStampedAt, postOnce } from './posting.ts';

export async function postLogLine(league: League, line: LogLine): Promise<void> {
  const { channelId, locale } = await league.read((view) => ({
    channelId: view.options.logChannelId,
    locale: view.settings?.language,
  }));
  if (!channelId || !locale) return;

  const reason = line.reason ? ` ${logWords[locale]('reason', { reason: plain(line.reason) })}` : '';
  const description = sentence(locale, line) + reason;
  await postOnce(league.api, {
    name: `${league.guildId}/log/${line.id}`,
    channelId,
    card: embedCard({ description, timestamp: timestamp(line.atMs) }),
    isIt: (message) => isStampedAt(message, line.atMs) && message.embeds[0]?.description === description,
  });
}

function sentence(locale: Locale, line: LogLine): string {
  const say = logWords[locale];
  const by = identify(line.by);
  switch (line.type) {
    case 'kicked':
      return say(line.type, { by, player: identify(line.player), game: `${line.mode} ${line.gameType}` });
    case 'imported':
    case 'importUndone':
      return say(line.type, { by });
    case 'discarded':
      return say(line.type, { by, game: `${line.mode} ${line.gameType}` });
    case 'replaced':
      return say(line.type, {
        by,
        player: identify(line.player),
        substitute: identify(line.substitute),
        number: line.number,
      });
    case 'suspended':
      return say(line.type, { by, player: identify(line.player), days: line.days });
    case 'pardoned':
      return say(line.type, { by, player: identify(line.player) });
    case 'merged':
      return say(line.type, { by, player: identify(line.player), heir: identify(line.heir) });
    case 'seasonStarted':
    case 'seasonUndone':
      return say(line.type, { by, season: line.name ? `${line.season} (${plain(line.name)})` : line.season });
    default:
      return say(line.type, { by, number: line.number });
  }
}

/** A name can be changed or copied, and a mention cannot. */
function identify(person: Person): string {
  if (!person.name) return userMention(person.id);
  return hasAccount(person.id) ? `${boldName(person)} (${userMention(person.id)})` : boldName(person);
}
