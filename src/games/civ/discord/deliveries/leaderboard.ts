import { GUILD } from '../../../../../machines/civ/guild/types.ts';
import { leagueWords } from '../../locales/stats.ts';
import { embedCard } from '../cards/embed.ts';
import { LEADERBOARD_ICON, leaderboardEmbed } from '../cards/league.ts';
import { timestamp } from '../cards/text.ts';
import type { League } from '../league.ts';
import { presentLeaders } from '../standings.ts';
import { showLatest } from './posting.ts';

export async function drawLeaderboard(league: League): Promise<void> {
  const { place, locale, season } = await league.read((view) => ({
    place: view.leaderboardPlace,
    locale: view.settings?.language,
    season: view.season,
  }));
  if (!place || !locale) return;

  const nowMs = league.app.now();
  const card = embedCard({
    ...leaderboardEmbed(locale, season, await presentLeaders(league, season)),
    footer: { text: leagueWords[locale]('hourly') },
    timestamp: timestamp(nowMs),
  });
  const post = await showLatest(
    league.api,
    {
      // One that is taken down and put back at once is a new message, and must not share the old one's nonce.
      name: `${league.guildId}/leaderboard/${nowMs}`,
      channelId: place.channelId,
      card,
      isIt: ({ embeds }) => embeds[0]?.title?.startsWith(LEADERBOARD_ICON) ?? false,
    },
    place.post ?? undefined,
  );
  if (post.messageId === place.post?.messageId) return;
  await league.report({ to: GUILD, event: { type: 'leaderboardPosted', post } });
}
