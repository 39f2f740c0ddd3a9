import { LEADERBOARD } from '../../../../../machines/civ/posts/types.ts';
import { seasonAt } from '../../locales/seasons.ts';
import { leagueWords } from '../../locales/stats.ts';
import { embedCard } from '../cards/embed.ts';
import { LEADERBOARD_ICON, leaderboardEmbed } from '../cards/league.ts';
import { timestamp } from '../cards/text.ts';
import type { League } from '../league.ts';
import { overRest, presentLeaders } from '../standings.ts';
import { showLatest } from './posting.ts';
import { record } from './records.ts';

export async function drawLeaderboard(league: League): Promise<void> {
  const { channelId, recorded, locale, season } = await league.read((view) => ({
    channelId: view.leaderboardChannelId,
    recorded: view.posts(LEADERBOARD).messages.leaderboard,
    locale: view.settings?.language,
    season: seasonAt(view.seasons, view.season),
  }));
  if (!channelId || !locale) return;

  const nowMs = league.app.now();
  const card = embedCard({
    ...leaderboardEmbed(locale, season, await presentLeaders(league, season.number, overRest(league))),
    footer: { text: leagueWords[locale]('hourly') },
    timestamp: timestamp(nowMs),
  });
  const post = await showLatest(
    league.api,
    {
      // One that is taken down and put back at once is a new message, and must not share the old one's nonce.
      name: `${league.guildId}/leaderboard/${nowMs}`,
      channelId,
      card,
      isIt: ({ embeds }) => embeds[0]?.title?.startsWith(LEADERBOARD_ICON) ?? false,
    },
    recorded,
  );
  if (post.messageId !== recorded?.messageId) await record(league, LEADERBOARD, 'leaderboard', post);
}
