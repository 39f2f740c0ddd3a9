/** Games as anyone may see them. */
import { isWithinPlayWindow } from '../../../../machines/civ/game/queries.ts';
import type { Person } from '../../../../machines/civ/rules/authority.ts';
import type { GameType, Mode } from '../../../../machines/civ/rules/modes.ts';
import type { NationId } from '../../../../machines/civ/rules/nations.ts';
import type { Result } from '../../../../machines/civ/rules/result.ts';
import type { GameSummary, LeagueView } from '../../../../machines/civ/view/types.ts';
import { spaced } from '../locales/names.ts';

/** `noResult` is a game still in progress 48 hours after its start. */
export const LISTED_STATUSES = ['ongoing', 'noResult', 'finished', 'cancelled'] as const;
export type ListedStatus = (typeof LISTED_STATUSES)[number];

export interface ListedSeat extends Person {
  nation: NationId | null;
  /** One of LEK's own nations, by name. */
  modNation: string | null;
  won: boolean;
  /** Where they finished, if an imported sheet said. */
  place: number | null;
  /** Null unless the game was rated. */
  rating: { before: number; after: number } | null;
  /** Only in a seat that passed to a substitute. */
  leavers?: (Person & Pick<ListedSeat, 'rating'>)[];
}

export interface ListedGame {
  number: number;
  season: number;
  mode: Mode;
  type: GameType | null;
  status: ListedStatus;
  isVoid: boolean;
  startedMs: number;
  endedMs: number | null;
  result: Result | null;
  seats: ListedSeat[];
}

export function listGame(view: LeagueView, summary: GameSummary, nowMs: number): ListedGame {
  const { number, season, mode, type, isVoid, startedMs, endedMs, result } = summary;
  const isOverdue = summary.status === 'ongoing' && !isWithinPlayWindow(startedMs, nowMs);
  const changes = view.ratingChanges(number);
  const rated = (player: Person): Person & Pick<ListedSeat, 'rating'> => {
    const { id, name } = view.shown(player);
    const change = changes.find((each) => each.id === id);
    return { id, name, rating: change ? { before: change.before, after: change.after } : null };
  };
  const seats = summary.seats.map(({ nation, modNation = null, place = null, leavers, ...player }) => ({
    ...rated(player),
    nation,
    modNation,
    won: result?.winnerIds.includes(player.id) ?? false,
    place,
    ...(leavers && { leavers: leavers.map(rated) }),
  }));
  const status = isOverdue ? 'noResult' : summary.status;
  return { number, season, mode, type, status, isVoid, startedMs, endedMs, result, seats };
}

/** "FFA 6 Patch", as in the name of the game's thread. */
export function lineUp({ mode, seats, type }: ListedGame): string {
  return spaced(mode, seats.length, type);
}
