import { unless } from '../api/errors.ts';
import { gatheringCard } from '../cards/gathering.ts';
import type { Stage } from '../cards/stage.ts';
import { controlId } from '../controls.ts';
import type { League } from '../league.ts';
import { findPost, hasControl, remove, type Search } from './posting.ts';
import { keepShown, postNotice, takeDown } from './records.ts';
import { drawThread } from './thread.ts';

/** Makes Discord show a game as it now is, from wherever an earlier attempt left off. */
export async function drawGame(league: League, gameId: string): Promise<void> {
  const stage = await league.stage(gameId);
  if (!stage) return removeStrayCard(league, gameId);

  const { game } = stage;
  if (!game.start) return drawGathering(league, stage);
  try {
    if (!game.posts.gatheringCard && !game.posts.thread) await removeStrayCard(league, gameId);
    await takeDown(league, game, 'gatheringCard');
  } finally {
    // Trouble in the gathering channel must not cost the players their thread.
    await drawThread(league, { ...stage, start: game.start });
  }
}

async function drawGathering(league: League, stage: Stage): Promise<void> {
  const { game, settings } = stage;
  const search = cardSearch(settings.gatheringChannelId, game.id);
  const gatheringPost = await keepShown(league, game, 'gatheringCard', {
    ...search,
    card: gatheringCard(stage),
  });

  const drawn = { ...stage, game: { ...game, posts: { gatheringCard: gatheringPost } } };
  for (const notice of game.notices) await postNotice(league, drawn, notice, search.channelId);
}

/** A card that was posted just before a crash, in a gathering that ended before anyone recorded it. */
async function removeStrayCard(league: League, gameId: string): Promise<void> {
  const channelId = await league.read((view) => view.settings?.gatheringChannelId);
  if (!channelId) return;
  const stray = await unless(
    ['channelGone', 'forbidden'],
    findPost(league.api, cardSearch(channelId, gameId)),
  );
  if (stray) await remove(league.api, stray);
}

function cardSearch(channelId: string, gameId: string): Search {
  return { channelId, sinceId: gameId, isIt: (message) => hasControl(message, controlId('seat', gameId)) };
}
