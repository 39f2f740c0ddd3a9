import type { Dice } from '../../dice.ts';
import type { PlayerId } from '../character.ts';
import type { Rules } from '../rules/book.ts';
import { wrap, type Point } from '../rules/geography.ts';
import { rollStride } from './stride.ts';

/** A tick follows the walk second by second while that takes fewer steps than this, and then in longer strides. */
const STEP_BUDGET = 20_000;

export interface Ramble {
  /** Moved in place. */
  positions: Uint16Array;
  walkers: readonly PlayerId[];
  /** The N of "two on one cell fight with chance 1 / N". */
  crowd: number;
  seconds: number;
  /** The cells on which something lies. */
  littered: Iterable<number>;
  rules: Rules;
}

export interface Encounters {
  fights: [challenger: PlayerId, opponent: PlayerId][];
  finds: [finder: PlayerId, cell: number][];
}

export function cellOf({ x, y }: Point, { mapWidth }: Rules): number {
  return y * (mapWidth + 1) + x;
}

/** The one loop that visits everyone online, so it works on packed arrays and allocates nothing as it goes. */
export function wander(
  { positions, walkers, crowd, seconds, littered, rules }: Ramble,
  dice: Dice,
): Encounters {
  const { mapWidth, mapHeight } = rules;
  const encounters: Encounters = { fights: [], finds: [] };
  const strides = Math.min(seconds, Math.max(1, Math.floor(STEP_BUDGET / walkers.length)));
  // Visits are numbered from 1. A cell holds twice the number of its latest, plus 1 if something lies there.
  const cells = new Int32Array((mapWidth + 1) * (mapHeight + 1));
  for (const cell of littered) cells[cell] = 1;
  const company = new Int32Array(walkers.length);

  for (let stride = 0; stride < strides; stride++) {
    const strideSeconds = Math.floor((seconds + stride) / strides);
    const firstVisit = stride * walkers.length + 1;
    for (let place = 0; place < walkers.length; place++) {
      const id = walkers[place] ?? 0;
      const x = wrap((positions[2 * id] ?? 0) + rollStride(strideSeconds, dice), mapWidth);
      const y = wrap((positions[2 * id + 1] ?? 0) + rollStride(strideSeconds, dice), mapHeight);
      positions[2 * id] = x;
      positions[2 * id + 1] = y;

      const cell = y * (mapWidth + 1) + x;
      const mark = cells[cell] ?? 0;
      cells[cell] = 2 * (firstVisit + place) + (mark & 1);
      if (mark & 1) encounters.finds.push([id, cell]);

      const earlier = (mark >> 1) - firstVisit;
      const others = earlier < 0 ? 0 : (company[earlier] ?? 0) + 1;
      company[place] = others;
      // A meeting seen at the end of a stride stands for those of all its seconds.
      if (others > 0 && dice.oneIn(crowd / (others * strideSeconds))) {
        const other = walkers[earlier] ?? 0;
        encounters.fights.push(dice.oneIn(2) ? [id, other] : [other, id]);
      }
    }
  }
  return encounters;
}
