import type { Posts } from '../../../../../machines/civ/posts/types.ts';
import { alertModerators } from '../alerts.ts';
import type { League } from '../league.ts';

/** A game in play cannot go on without its card, so a deleted one comes back at once. */
export async function restoreCard(league: League, channelId: string, messageId: string): Promise<void> {
  const gameId = await league.read((view) => {
    const game = view.gameByThread(channelId);
    if (game)
      return game.status === 'ongoing' && isAmong(view.posts(game.id), messageId) ? game.id : undefined;
    return view.gatherings().find(({ id }) => isAmong(view.posts(id), messageId))?.id;
  });
  if (gameId) await league.report({ to: `game/${gameId}`, event: { type: 'redraw' } });
}

/** Says so now, rather than when the next game finds nowhere to go. */
export async function noteChannelGone(league: League, channelId: string): Promise<void> {
  const purpose = await league.read(({ settings, leaderboardChannelId }) => {
    if (channelId === settings?.gatheringChannelId) return 'gathering';
    if (channelId === settings?.historyChannelId) return 'history';
    return channelId === leaderboardChannelId ? 'leaderboard' : undefined;
  });
  if (purpose) await alertModerators(league, { type: 'channelGone', purpose });
}

function isAmong({ messages }: Posts, messageId: string): boolean {
  return Object.values(messages).some((post) => post.messageId === messageId);
}
