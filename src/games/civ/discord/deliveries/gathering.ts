/** What a game has in the gathering channel: its card, and its latest call for players. */
import type { PendingNotice } from '../../../../../machines/civ/posts/types.ts';
import { unless } from '../../../../platform/discord/errors.ts';
import type { CardData } from '../cards/card-data.ts';
import { gatheringCard } from '../cards/gathering.ts';
import { controlId } from '../controls.ts';
import type { League } from '../league.ts';
import { findPosts, hasControl, remove } from './posting.ts';
import { forgetNotice, keepShown, postNotice, record, takeDown } from './records.ts';

export async function drawGathering(league: League, data: CardData): Promise<void> {
  const { game, posts, settings } = data;
  const card = await keepShown(league, data, 'gatheringCard', {
    channelId: settings.gatheringChannelId,
    card: gatheringCard(data),
    isIt: (message) => hasControl(message, controlId('seat', game.id)),
  });

  const drawn = { ...data, posts: { ...posts, messages: { ...posts.messages, gatheringCard: card } } };
  for (const call of posts.notices) await replaceCall(league, drawn, call);
}

async function replaceCall(league: League, data: CardData, call: PendingNotice): Promise<void> {
  const { game, posts, settings } = data;
  const earlier = posts.messages.call;
  const post = await postNotice(league, data, call, settings.gatheringChannelId);
  if (earlier && earlier.messageId !== post.messageId)
    await unless(['forbidden'], remove(league.api, earlier));
  await record(league, game.id, 'call', post);
  await forgetNotice(league, game.id, call);
}

/** Clears the gathering channel of a game that has started. */
export async function closeGathering(league: League, data: CardData): Promise<void> {
  const { game, posts } = data;
  const { gatheringCard: card, thread } = posts.messages;
  await takeDown(league, data, 'gatheringCard');
  await takeDown(league, data, 'call');
  if (!thread && (!card || game.notifiedMs !== null)) await removeStrays(league, game.id);
}

/** What was posted just before a crash, in a gathering that ended before anyone recorded it. */
export async function removeStrays(league: League, gameId: string): Promise<void> {
  const channelId = await league.read((view) => view.settings?.gatheringChannelId);
  if (!channelId) return;
  const controls = [controlId('seat', gameId), controlId('answerCall', gameId)];
  const search = findPosts(league.api, {
    channelId,
    sinceId: gameId,
    isIt: (message) => controls.some((id) => hasControl(message, id)),
  });
  for (const stray of (await unless(['channelGone', 'forbidden'], search)) ?? [])
    await remove(league.api, stray);
}
