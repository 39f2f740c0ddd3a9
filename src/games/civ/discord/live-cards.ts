/**
 * The cards that both a press and the courier edit. Their edits may land in any order, so each looks at the game
 * again once its own has landed: whichever is last then either is current, or is followed by another.
 */
import { isDeepStrictEqual } from 'node:util';
import type { PostName } from '../../../../machines/civ/posts/types.ts';
import type { Card } from '../../../platform/discord/card.ts';
import type { CardData } from './cards/card-data.ts';
import { gameCard } from './cards/game.ts';
import { gatheringCard } from './cards/gathering.ts';
import { nationPicker } from './cards/picker.ts';
import { voteCard } from './cards/vote.ts';
import type { League } from './league.ts';

const MAX_EDITS = 3;

/** Nothing, for a gathering or a vote that is over, and for a message that only the courier edits. */
export function liveCard(data: CardData | undefined, name: PostName): Card | undefined {
  if (!data) return undefined;
  const { start, vote } = data.game;
  if (!start) return name === 'gatheringCard' ? gatheringCard(data) : undefined;
  if (name === 'gameCard') return gameCard({ ...data, start });
  if (name === 'vote') return vote ? voteCard(data, vote) : undefined;
  return name === 'nationPicker' ? nationPicker(data) : undefined;
}

/** Tells whether it caught up with the game. */
export async function editUntilCurrent(
  league: League,
  { gameId, name, card }: { gameId: string; name: PostName; card: Card },
  edit: (draw: () => Promise<Card>) => Promise<void>,
): Promise<boolean> {
  let sent = card;
  const latest = async (): Promise<Card> => liveCard(await league.cardData(gameId), name) ?? sent;
  for (let edits = 0; edits < MAX_EDITS; edits++) {
    await edit(async () => (sent = await latest()));
    if (isDeepStrictEqual(await latest(), sent)) return true;
  }
  return false;
}
