/** Each vote has a card of its own at the foot of the thread, for as long as it runs. */
import type { CardData } from '../cards/card-data.ts';
import { voteCard } from '../cards/vote.ts';
import { controlId } from '../controls.ts';
import type { League } from '../league.ts';
import { hasControl } from './posting.ts';
import { keepShown, takeDown } from './records.ts';

/** Runs before the notices go out, since one of them may be all that says that the card's vote has ended. */
export async function clearEndedVote(league: League, data: CardData): Promise<CardData> {
  const { game, posts } = data;
  if (game.vote && posts.notices.every(({ type }) => type !== 'voteEnded' && type !== 'replaced'))
    return data;
  await takeDown(league, data, 'vote');
  return { ...data, posts: { ...posts, messages: { ...posts.messages, vote: undefined } } };
}

export async function drawVote(league: League, data: CardData, channelId: string): Promise<void> {
  const { id, vote } = data.game;
  if (!vote) return;
  await keepShown(league, data, 'vote', {
    name: `${id}/vote/${vote.number}`,
    channelId,
    card: voteCard(data, vote),
    isIt: (message) => hasControl(message, controlId('agree', id, vote.number)),
  });
}
