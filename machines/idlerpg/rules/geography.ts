import type { Dice } from '../../kit/dice.ts';
import type { Rules } from './book.ts';

export interface Point {
  x: number;
  y: number;
}

/** Clockwise, so that each one's neighbours are next to it. North is y = 0. */
export const QUARTERS = ['northEast', 'southEast', 'southWest', 'northWest'] as const;
export type Quarter = (typeof QUARTERS)[number];

/** The borders belong to no quarter. */
export function quarterOf(x: number, y: number, { mapWidth, mapHeight }: Rules): Quarter | undefined {
  if (2 * x === mapWidth || 2 * y === mapHeight) return undefined;
  if (2 * y < mapHeight) return 2 * x > mapWidth ? 'northEast' : 'northWest';
  return 2 * x > mapWidth ? 'southEast' : 'southWest';
}

export function randomPoint({ mapWidth, mapHeight }: Rules, dice: Dice): Point {
  return { x: dice.between(0, mapWidth), y: dice.between(0, mapHeight) };
}

/** Brings a coordinate back onto an axis that runs from 0 to `highest`. */
export function wrap(coordinate: number, highest: number): number {
  if (coordinate >= 0 && coordinate <= highest) return coordinate;
  return ((coordinate % (highest + 1)) + highest + 1) % (highest + 1);
}

export function ontoMap({ x, y }: Point, { mapWidth, mapHeight }: Rules): Point {
  return { x: wrap(x, mapWidth), y: wrap(y, mapHeight) };
}

export function isSamePoint(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}
