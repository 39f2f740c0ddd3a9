/**
 * The cards that both a press and the courier edit. Edits by different processes may land in any order, so each
 * looks at the game again once its own has landed: whichever is last then either is current, or is followed by another.
 */
import { isDeepStrictEqual } from 'node:util';
import type { PostName, Posts } from '../../../../machines/civ/posts/types.ts';
import type { Card } from '../../../platform/discord/card.ts';
import type { Draw } from '../../../platform/discord/redrawing.ts';
import type { CardData } from './cards/card-data.ts';
import { gameCard } from './cards/game.ts';
import { gatheringCard } from './cards/gathering.ts';
import { nationPicker } from './cards/picker.ts';
import { voteCard } from './cards/vote.ts';
import type { League } from './league.ts';

const MAX_EDITS = 3;

interface LiveCard {
  gameId: string;
  /** Which of the game's messages it is, if any. */
  nameIn: (posts: Posts) => PostName | undefined;
}

class CardIsOver extends Error {}

/** Nothing, for a gathering or a vote that is over, and for a message that only the courier edits. */
function liveCard(data: CardData, name: PostName | undefined): Card | undefined {
  const { start, vote } = data.game;
  if (!start) return name === 'gatheringCard' ? gatheringCard(data) : undefined;
  if (name === 'gameCard') return gameCard({ ...data, start });
  if (name === 'vote') return vote ? voteCard(data, vote) : undefined;
  return name === 'nationPicker' ? nationPicker(data) : undefined;
}

/** Tells whether it caught up with the game. A card that is over meanwhile is left as it is, to be taken down. */
export async function editUntilCurrent(
  league: League,
  { gameId, nameIn }: LiveCard,
  edit: (draw: Draw) => Promise<void>,
): Promise<boolean> {
  const latest = async (): Promise<Card> => {
    const data = await league.cardData(gameId);
    const card = data && liveCard(data, nameIn(data.posts));
    if (!card) throw new CardIsOver();
    return card;
  };
  let sent: Card | undefined;
  try {
    for (let edits = 0; edits < MAX_EDITS; edits++) {
      await edit(async () => (sent = await latest()));
      if (isDeepStrictEqual(await latest(), sent)) return true;
    }
    return false;
  } catch (error) {
    if (error instanceof CardIsOver) return true;
    throw error;
  }
}
