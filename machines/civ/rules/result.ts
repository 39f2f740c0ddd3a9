export const VICTORIES = ['domination', 'science', 'diplomacy', 'culture', 'concession'] as const;
export type Victory = (typeof VICTORIES)[number];

/** A victory on time survives only in imported games. */
export const RECORDED_VICTORIES = [...VICTORIES, 'time'] as const;
export type RecordedVictory = (typeof RECORDED_VICTORIES)[number];

export const MAX_TURNS = 9999;

export interface Result {
  /** One player, except in Teams. */
  winnerIds: string[];
  /** Both are null where a sheet did not say. */
  victory: RecordedVictory | null;
  turns: number | null;
}

export function isVictory(text: string): text is Victory {
  return VICTORIES.some((victory) => victory === text);
}

export function isTurnCount(turns: number): boolean {
  return Number.isInteger(turns) && turns >= 1 && turns <= MAX_TURNS;
}
