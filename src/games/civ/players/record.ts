/** What moderators may see of a member's conduct. */
import type { Sentence, Suspension } from '../../../../machines/civ/member/types.ts';
import type { LeagueView } from '../../../../machines/civ/view/types.ts';

/** Each list has the newest first. */
export interface ConductRecord {
  /** The one in force. */
  suspension: Suspension | null;
  suspensions: Sentence[];
  /** The numbers of the games that they left to a substitute, and of those of their own that they cancelled. */
  quits: number[];
  cancellations: number[];
}

export function conductRecordOf(view: LeagueView, playerId: string, nowMs: number): ConductRecord {
  const { games } = view.games({ playerId });
  return {
    suspension: view.suspension(playerId, nowMs) ?? null,
    suspensions: view.member(playerId)?.suspensions.toReversed() ?? [],
    quits: view.quits(playerId).map(({ number }) => number),
    cancellations: games
      .filter(({ cancellerIds }) => cancellerIds?.includes(playerId))
      .map(({ number }) => number),
  };
}
