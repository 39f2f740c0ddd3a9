import type { League } from '../league.ts';
import { closeGathering, drawGathering, removeStrays } from './gathering.ts';
import { drawThread } from './thread.ts';

/** Makes Discord show a game as it now is, from wherever an earlier attempt left off. */
export async function drawGame(league: League, gameId: string): Promise<void> {
  const data = await league.cardData(gameId);
  if (!data) return removeStrays(league, gameId);

  const { game } = data;
  if (!game.start) return drawGathering(league, data);
  try {
    await closeGathering(league, data);
  } finally {
    // Trouble in the gathering channel must not cost the players their thread.
    await drawThread(league, { ...data, start: game.start });
  }
}
