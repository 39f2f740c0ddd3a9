import { time, TimestampStyles, type APIEmbedField } from 'discord.js';
import type { Sentence } from '../../../../../machines/civ/member/types.ts';
import type { Person } from '../../../../../machines/civ/rules/authority.ts';
import type { Card } from '../../../../platform/discord/card.ts';
import { plain } from '../../../../platform/discord/text.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { playerWords } from '../../locales/players.ts';
import type { ConductRecord } from '../../players/record.ts';
import { embedCard } from './embed.ts';
import { dotted, lines, shorten, shortName } from './text.ts';

/** These keep the card within Discord's limits, however the text is escaped. The site shows it all. */
const MAX_SENTENCES = 8;
const MAX_REASON_SHOWN = 150;
const MAX_NUMBERS = 40;

export function longDate(atMs: number): string {
  return time(new Date(atMs), TimestampStyles.LongDateShortTime);
}

export function recordCard(locale: Locale, player: Person, record: ConductRecord): Card {
  const say = playerWords[locale];
  const { suspension, suspensions } = record;
  const listed = (items: string[], most: number): string[] => {
    const count = items.length - most;
    return items.length === 0
      ? [say('none')]
      : [...items.slice(0, most), ...(count > 0 ? [say('andMore', { count })] : [])];
  };
  const games = (kind: 'quits' | 'cancellations'): APIEmbedField => ({
    name: `${say(kind)}: ${record[kind].length}`,
    value: listed(
      record[kind].map((number) => `№${number}`),
      MAX_NUMBERS,
    ).join(', '),
  });
  return embedCard({
    title: dotted(say('record'), plain(player.name)),
    description: lines(
      suspension && `⛔ ${say('inForce', { date: longDate(suspension.untilMs) })}`,
      `**${say('suspensions')}: ${suspensions.length}**`,
      ...listed(
        suspensions.map((sentence) => sentenceLine(locale, sentence)),
        MAX_SENTENCES,
      ),
    ),
    fields: [games('quits'), games('cancellations')],
  });
}

function sentenceLine(locale: Locale, { atMs, days, by, reason, pardon }: Sentence): string {
  const say = playerWords[locale];
  return dotted(
    time(new Date(atMs), TimestampStyles.ShortDate),
    say('sentence', { days, by: plain(shortName(by)) }),
    plain(shorten(reason, MAX_REASON_SHOWN)),
    pardon && say('pardonedBy', { by: plain(shortName(pardon.by)) }),
  );
}
