export const VICTORIES = ['domination', 'science', 'diplomacy', 'culture', 'concession'] as const;
export type Victory = (typeof VICTORIES)[number];

export const MAX_TURNS = 9999;

export interface Result {
  /** One player, except in Teams. */
  winnerIds: string[];
  victory: Victory;
  turns: number;
}

export function isVictory(text: string): text is Victory {
  return VICTORIES.some((victory) => victory === text);
}

export function isTurnCount(turns: number): boolean {
  return Number.isInteger(turns) && turns >= 1 && turns <= MAX_TURNS;
}
