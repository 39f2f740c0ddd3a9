export const STARTING_RATING = 1000;

export type Rank = 0 | 1 | 2 | 3 | 4 | 5;

interface Band {
  from: number;
  rank: Rank;
  baseLoss: number;
  /** What every loss is multiplied by when this rank wins, in tenths. */
  winTenths: number;
}

const LOWEST_BAND: Band = { from: 0, rank: 0, baseLoss: 10, winTenths: 15 };

const BANDS: readonly Band[] = [
  { from: 1600, rank: 5, baseLoss: 25, winTenths: 6 },
  { from: 1400, rank: 4, baseLoss: 25, winTenths: 8 },
  { from: 1200, rank: 3, baseLoss: 20, winTenths: 10 },
  { from: 1000, rank: 2, baseLoss: 15, winTenths: 13 },
  { from: 800, rank: 1, baseLoss: 10, winTenths: 15 },
];

const STEEP_FROM = 1400;
/** A steep loss doubles this far above `STEEP_FROM`. */
const STEEP_SPAN = 800;
/** Losses are whole numbers of these parts, since in floating point a half may fall just short of one. */
const PARTS_PER_POINT = 10 * STEEP_SPAN;

function bandOf(rating: number): Band {
  return BANDS.find(({ from }) => rating >= from) ?? LOWEST_BAND;
}

export function rankOf(rating: number): Rank {
  return bandOf(rating).rank;
}

export function rankIcon(rank: Rank): string {
  return rank === 0 ? '⚡' : '⭐'.repeat(rank);
}

/** How one loser's loss comes about. The winner gains the sum of them all. */
export interface Loss {
  base: number;
  /** By the winner's rank. */
  multiplier: number;
  /** 1, unless the loss is steep. */
  steepness: number;
  /** Before rounding. */
  points: number;
}

export function lossOf(rating: number, winnerRating: number, steepLosses: boolean): Loss {
  return {
    base: bandOf(rating).baseLoss,
    multiplier: bandOf(winnerRating).winTenths / 10,
    steepness: steepnessOf(rating, steepLosses) / STEEP_SPAN,
    points: partsLost(rating, winnerRating, steepLosses) / PARTS_PER_POINT,
  };
}

function steepnessOf(rating: number, steepLosses: boolean): number {
  return STEEP_SPAN + (steepLosses ? Math.max(0, rating - STEEP_FROM) : 0);
}

function partsLost(rating: number, winnerRating: number, steepLosses: boolean): number {
  return bandOf(rating).baseLoss * bandOf(winnerRating).winTenths * steepnessOf(rating, steepLosses);
}

/** The ratings after a game that the player at index `winner` won. */
export function rate(ratings: readonly number[], winner: number, steepLosses: boolean): number[] {
  const winnerRating = ratings[winner] ?? STARTING_RATING;
  const losses = ratings.map((rating, seat) =>
    seat === winner ? 0 : partsLost(rating, winnerRating, steepLosses),
  );
  const gain = losses.reduce((sum, loss) => sum + loss, 0);
  return ratings.map((rating, seat) =>
    seat === winner ? rating + points(gain) : Math.max(0, rating - points(losses[seat] ?? 0)),
  );
}

function points(parts: number): number {
  return Math.round(parts / PARTS_PER_POINT);
}
