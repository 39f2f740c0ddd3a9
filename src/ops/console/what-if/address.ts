/** An experiment's moves are in its page's address. */
import type { Query } from '../../../platform/web/paths.ts';
import { MAX_MOVES, type Move } from '../../what-if/moves.ts';

/** A browser sends the address twice, as the Referer too, and Node takes 16 KB of headers. */
const MAX_ENCODED_LENGTH = 4000;
export const MAX_EVENT_LENGTH = 1200;

export function movesQuery(moves: Move[]): Query {
  return { moves: moves.length > 0 ? JSON.stringify(moves) : undefined, draft: undefined, event: undefined };
}

export function whyNoRoom(moves: Move[]): string | undefined {
  if (moves.length > MAX_MOVES)
    return `An experiment has at most ${MAX_MOVES} moves. Undo some, or start again.`;
  if (encodeURIComponent(JSON.stringify(moves)).length > MAX_ENCODED_LENGTH)
    return 'These moves no longer fit in an address. Undo some, or start again.';
  return undefined;
}
