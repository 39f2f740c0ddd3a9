/** How other actors have what shows ratings on Discord drawn again. */
import type { Effects } from '../../kit/effects.ts';
import type { CivProtocol } from '../protocol.ts';
import { updateRoles } from '../roles/honours.ts';
import type { LeagueView, RatingChange } from '../view/types.ts';

/** A world has one at most. */
export const REDRAW = 'redraw/main';

/** The ratings of games that ended at `sinceMs` or later may have changed. */
export interface RedrawEvent {
  type: 'ratingsChanged';
  sinceMs: number;
}

/** The leaderboard, and the roles that follow it. */
export function showStandings(effects: Effects<CivProtocol>, view: LeagueView): void {
  updateRoles(effects, view);
  if (view.leaderboardChannelId) effects.deliver('leaderboard', { type: 'leaderboard' });
}

export function redrawRatings(effects: Effects<CivProtocol>, view: LeagueView, sinceMs = 0): void {
  showStandings(effects, view);
  effects.send(REDRAW, { type: 'ratingsChanged', sinceMs });
}

/** The same text for as long as a game's card would show the same ratings. */
export function ratingsText(changes: RatingChange[]): string {
  return changes.map(({ before, after }) => `${before}>${after}`).join();
}
