/** News for all of a league's games at once. */
import type { Effects } from '../../kit/effects.ts';
import type { CivProtocol } from '../protocol.ts';
import type { GameEvent } from './types.ts';

/** Half of the letters that one turn may carry. */
const MAX_TOLD_AT_ONCE = 500;

/**
 * A broadcast takes several turns, between which ratings would rest on half of the change. So the games that
 * it is known to concern are told in this turn too. The news must do no harm when it is heard twice.
 */
export function tellEveryGame(
  effects: Effects<CivProtocol>,
  news: GameEvent,
  concerned: { id: string }[],
): void {
  effects.broadcast('game', news);
  for (const { id } of concerned.slice(0, MAX_TOLD_AT_ONCE)) effects.send(`game/${id}`, news);
}
