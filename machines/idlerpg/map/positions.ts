/** Where everyone stands: 16 bits of x and 16 of y for each id, in one buffer. */
import { Dice } from '../../kit/dice.ts';
import type { PlayerId } from '../character.ts';
import type { Rules } from '../rules/book.ts';
import { randomPoint, type Point } from '../rules/geography.ts';

export const POSITIONS = 'positions';

const IDS_PER_PAGE = 256;

/** Ids that the buffer does not reach yet stand at a point drawn from the id, so a newcomer needs no write. */
export function unpackPositions(bytes: Uint8Array | undefined, ids: number, rules: Rules): Uint16Array {
  const stored = (bytes?.length ?? 0) / 4;
  if (bytes && stored >= ids && bytes.byteOffset % 2 === 0) {
    return new Uint16Array(bytes.buffer, bytes.byteOffset, 2 * stored);
  }
  const positions = new Uint16Array(2 * Math.max(stored, Math.ceil(ids / IDS_PER_PAGE) * IDS_PER_PAGE));
  if (bytes) packPositions(positions).set(bytes);
  for (let id = stored; 2 * id < positions.length; id++)
    moveTo(positions, id, randomPoint(rules, new Dice(id)));
  return positions;
}

export function packPositions(positions: Uint16Array): Uint8Array {
  return new Uint8Array(positions.buffer, positions.byteOffset, positions.byteLength);
}

export function pointOf(positions: Readonly<Uint16Array>, id: PlayerId): Point {
  return { x: positions[2 * id] ?? 0, y: positions[2 * id + 1] ?? 0 };
}

export function moveTo(positions: Uint16Array, id: PlayerId, { x, y }: Point): void {
  positions[2 * id] = x;
  positions[2 * id + 1] = y;
}

/** The walkers nearest to a point, in order of their angle around it. */
export function circleAround(
  centre: Point,
  count: number,
  walkers: readonly PlayerId[],
  positions: Readonly<Uint16Array>,
): PlayerId[] {
  const nearest: { id: PlayerId; distance: number; angle: number }[] = [];
  for (const id of walkers) {
    const dx = (positions[2 * id] ?? 0) - centre.x;
    const dy = (positions[2 * id + 1] ?? 0) - centre.y;
    const distance = dx * dx + dy * dy;
    if (distance >= (nearest[count - 1]?.distance ?? Infinity)) continue;
    nearest.push({ id, distance, angle: Math.atan2(dy, dx) });
    nearest.sort((one, other) => one.distance - other.distance).splice(count);
  }
  return nearest.sort((one, other) => one.angle - other.angle).map(({ id }) => id);
}
