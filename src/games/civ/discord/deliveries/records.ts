/** Messages, kept in step with the `posts` actor's record of where they are. */
import type { PendingNotice, Post, PostName } from '../../../../../machines/civ/posts/types.ts';
import { callingModerators } from '../alerts.ts';
import type { CardData } from '../cards/card-data.ts';
import { noticeCard } from '../cards/notices.ts';
import type { League } from '../league.ts';
import { editUntilCurrent } from '../live-cards.ts';
import { isStampedAt, postOnce, remove, showLatest, type Posting } from './posting.ts';

export async function keepShown(
  league: League,
  { game, posts }: CardData,
  name: PostName,
  posting: Omit<Posting, 'name'> & { name?: string },
): Promise<Post> {
  const recorded = posts.messages[name];
  // If it does not catch up, the change that outran it has put the game in the outbox again.
  const edit = (post: Post): Promise<boolean> =>
    editUntilCurrent(league, { gameId: game.id, nameIn: () => name }, (draw) =>
      league.api.redraw(post, draw),
    );
  const post = await showLatest(
    league.api,
    { name: `${game.id}/${name}`, ...posting, sinceId: game.id, edit },
    recorded,
  );
  if (post.messageId !== recorded?.messageId) await record(league, game.id, name, post);
  return post;
}

export async function takeDown(league: League, { game, posts }: CardData, name: PostName): Promise<void> {
  const post = posts.messages[name];
  if (!post) return;
  await remove(league.api, post);
  await record(league, game.id, name, null);
}

/** `postsId` is a game's id or `LEADERBOARD`. If that is gone by now, the actor has the message removed. */
export async function record(
  league: League,
  postsId: string,
  name: PostName,
  post: Post | null,
): Promise<void> {
  await league.report({ to: `posts/${postsId}`, event: { type: 'posted', name, post } });
}

export async function postNotice(
  league: League,
  data: CardData,
  notice: PendingNotice,
  channelId: string,
): Promise<Post> {
  const { id } = data.game;
  const news = noticeCard(data, notice);
  const isDispute = notice.type === 'voteEnded' && notice.outcome === 'disputed';
  const card = isDispute
    ? callingModerators(news, data.settings, await league.api.guild(league.guildId))
    : news;
  const headline = (text = ''): string | undefined => text.split('\n')[0];
  return postOnce(league.api, {
    name: `${id}/notice/${notice.id}`,
    channelId,
    card,
    sinceId: id,
    isIt: (message) =>
      isStampedAt(message, notice.atMs) &&
      headline(message.embeds[0]?.description) === headline(card.embeds[0]?.description),
  });
}

export async function forgetNotice(league: League, gameId: string, { id }: PendingNotice): Promise<void> {
  await league.report({ to: `posts/${gameId}`, event: { type: 'noticePosted', id } });
}
