import type { Post } from '../../../../../machines/civ/posts/types.ts';
import { ratingsText } from '../../../../../machines/civ/redraw/ask.ts';
import { pinging } from '../../../../platform/discord/card.ts';
import { isFailure, unless } from '../../../../platform/discord/errors.ts';
import type { StartedCardData } from '../cards/card-data.ts';
import { gameCard, threadName, threadStarter } from '../cards/game.ts';
import { nationPicker } from '../cards/picker.ts';
import { isMentionable } from '../cards/text.ts';
import { listId } from '../controls.ts';
import type { League } from '../league.ts';
import { hasControl, isStampedAt, postOnce, remove } from './posting.ts';
import { forgetNotice, keepShown, postNotice, record, takeDown } from './records.ts';
import { clearEndedVote, drawVote } from './vote.ts';

export async function drawThread(league: League, data: StartedCardData): Promise<void> {
  const thread = data.posts.messages.thread ?? (await openThread(league, data));
  try {
    await fillThread(league, data, thread);
  } catch (error) {
    if (isFailure(error, 'threadArchived')) {
      await league.api.unarchive(thread.messageId);
      await fillThread(league, data, thread);
    } else if (isFailure(error, 'channelGone')) {
      await fillThread(league, data, await openThread(league, data, thread));
    } else {
      throw error;
    }
  }
}

/** Creating a thread takes no nonce. Hanging it from a message makes it safe to repeat. */
async function openThread(league: League, data: StartedCardData, deleted?: Post): Promise<Post> {
  const { api } = league;
  const { game, settings } = data;
  const name = threadName(data);
  if (deleted) await remove(api, deleted);

  const starter = await postOnce(
    api,
    {
      name: `${game.id}/thread`,
      channelId: settings.historyChannelId,
      card: threadStarter(data),
      sinceId: game.id,
      isIt: ({ embeds }) => embeds[0]?.title === name,
    },
    deleted,
  );
  await unless(['threadExists'], api.startThread(starter, name));
  await record(league, game.id, 'thread', starter);
  return starter;
}

async function fillThread(league: League, data: StartedCardData, starter: Post): Promise<void> {
  const { game, posts, start } = data;
  const channelId = starter.messageId;
  const isOngoing = game.status === 'ongoing';

  // A mention is what adds the players to the thread.
  const isSummons = isOngoing && posts.messages.gameCard?.channelId !== channelId;
  await keepShown(league, data, 'gameCard', {
    channelId,
    card: pinging(gameCard(data), {
      users: isSummons ? game.seats.map(({ id }) => id).filter(isMentionable) : [],
    }),
    isIt: (message) => isStampedAt(message, start.atMs) && message.embeds[0]?.footer !== undefined,
  });

  const ratings = ratingsText(data.ratingChanges);
  if (ratings !== (posts.ratingsShown ?? ''))
    await league.report({ to: `posts/${game.id}`, event: { type: 'ratingsDrawn', ratings } });

  if (isOngoing && !start.withDraft) {
    await keepShown(league, data, 'nationPicker', {
      channelId,
      card: nationPicker(data),
      isIt: (message) => hasControl(message, listId('pickFor', game.id)),
    });
  } else {
    await takeDown(league, data, 'nationPicker');
  }

  const cleared = await clearEndedVote(league, data);
  for (const notice of posts.notices) {
    await postNotice(league, data, notice, channelId);
    await forgetNotice(league, game.id, notice);
  }
  await drawVote(league, cleared, channelId);
  const hasEverEnded = !isOngoing || game.corrections.length > 0;
  if (hasEverEnded) await unless(['messageGone'], league.api.edit(starter, threadStarter(data)));
}
