/** A game's messages, kept in step with the game's own record of where they are. */
import type { Game, Post, PostName } from '../../../../../machines/civ/game/types.ts';
import type { CardData } from '../cards/card-data.ts';
import { noticeCard, type PendingNotice } from '../cards/notices.ts';
import type { League } from '../league.ts';
import { isStampedAt, postOnce, remove, showLatest, type Posting } from './posting.ts';

export async function keepShown(
  league: League,
  game: Game,
  name: PostName,
  posting: Omit<Posting, 'name'>,
): Promise<Post> {
  const recorded = game.posts[name];
  const post = await showLatest(
    league.api,
    { ...posting, name: `${game.id}/${name}`, sinceId: game.id },
    recorded,
  );
  if (post.messageId !== recorded?.messageId) await record(league, game, name, post);
  return post;
}

export async function takeDown(league: League, game: Game, name: PostName): Promise<void> {
  const post = game.posts[name];
  if (!post) return;
  await remove(league.api, post);
  await record(league, game, name, null);
}

export async function record(league: League, game: Game, name: PostName, post: Post | null): Promise<void> {
  const { status } = await league.report({ to: `game/${game.id}`, event: { type: 'posted', name, post } });
  // The gathering was dissolved while its message was on the way.
  if (status === 'missing' && post) await remove(league.api, post);
}

export function postNotice(
  league: League,
  data: CardData,
  notice: PendingNotice,
  channelId: string,
): Promise<Post> {
  const { id } = data.game;
  const card = noticeCard(data, notice);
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

export async function forgetNotice(league: League, game: Game, { id }: PendingNotice): Promise<void> {
  await league.report({ to: `game/${game.id}`, event: { type: 'noticePosted', id } });
}
