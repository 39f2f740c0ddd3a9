import type { Dice } from '../../kit/dice.ts';
import type { PlayerId } from '../character.ts';
import type { Rules } from '../rules/book.ts';
import { wrap, type Point } from '../rules/geography.ts';
import { rollStride } from './stride.ts';

/** A tick follows the walk second by second while that takes fewer steps than this, and then in longer strides. */
const STEP_BUDGET = 20_000;

export interface Walk {
  /** Moved in place. */
  positions: Uint16Array;
  walkers: readonly PlayerId[];
  /** The N of "two on one cell fight with chance 1 / N". */
  crowd: number;
  seconds: number;
  /** The cells on which something lies. */
  itemCells: Iterable<number>;
  rules: Rules;
}

export interface Encounters {
  fights: [challenger: PlayerId, opponent: PlayerId][];
  finds: [finder: PlayerId, cell: number][];
}

export function cellOf({ x, y }: Point, { mapWidth }: Rules): number {
  return y * (mapWidth + 1) + x;
}

function stepAll({ positions, walkers, rules }: Walk, seconds: number, dice: Dice): void {
  const { mapWidth, mapHeight } = rules;
  for (let place = 0; place < walkers.length; place++) {
    const at = 2 * (walkers[place] ?? 0);
    positions[at] = wrap((positions[at] ?? 0) + rollStride(seconds, dice), mapWidth);
    positions[at + 1] = wrap((positions[at + 1] ?? 0) + rollStride(seconds, dice), mapHeight);
  }
}

/** Who stands with whom, and on what. Walkers are known here by their place in the list. */
class CellVisits {
  readonly #walk: Walk;
  /** Visits are numbered from 1. A cell holds twice the number of its latest, plus 1 if something lies there. */
  readonly #cells: Int32Array;
  #firstVisit = 1;
  /** For each walker, how many were on the cell before them, and who was the last of those. */
  readonly company: Int32Array;
  readonly previous: Int32Array;
  readonly finds: Encounters['finds'] = [];

  constructor(walk: Walk) {
    const { walkers, itemCells, rules } = walk;
    this.#walk = walk;
    this.#cells = new Int32Array((rules.mapWidth + 1) * (rules.mapHeight + 1));
    for (const cell of itemCells) this.#cells[cell] = 1;
    this.company = new Int32Array(walkers.length);
    this.previous = new Int32Array(walkers.length);
  }

  take(): void {
    const { positions, walkers, rules } = this.#walk;
    const firstVisit = this.#firstVisit;
    this.#firstVisit += walkers.length;
    for (let place = 0; place < walkers.length; place++) {
      const id = walkers[place] ?? 0;
      const cell = (positions[2 * id + 1] ?? 0) * (rules.mapWidth + 1) + (positions[2 * id] ?? 0);
      const mark = this.#cells[cell] ?? 0;
      this.#cells[cell] = 2 * (firstVisit + place) + (mark & 1);
      if (mark & 1) this.finds.push([id, cell]);

      const previous = (mark >> 1) - firstVisit;
      const company = previous < 0 ? 0 : (this.company[previous] ?? 0) + 1;
      this.previous[place] = previous;
      this.company[place] = company;
    }
  }
}

/** The places of those who fight whoever came to their cell before them. `odds` is for one pair. */
function rollFights(company: Int32Array, odds: number, dice: Dice): number[] {
  const places: number[] = [];
  for (let place = 0; place < company.length; place++) {
    const others = company[place] ?? 0;
    if (others > 0 && dice.oneIn(odds / others)) places.push(place);
  }
  return places;
}

/** It visits everyone online, so each pass is a small loop over packed arrays, which compiles early and well. */
export function wander(walk: Walk, dice: Dice): Encounters {
  const { walkers, crowd, seconds } = walk;
  const strides = Math.min(seconds, Math.max(1, Math.floor(STEP_BUDGET / walkers.length)));
  const visits = new CellVisits(walk);
  const fights: Encounters['fights'] = [];
  for (let stride = 0; stride < strides; stride++) {
    const strideSeconds = Math.floor((seconds + stride) / strides);
    stepAll(walk, strideSeconds, dice);
    visits.take();
    // A meeting seen at the end of a stride stands for those of all its seconds.
    for (const place of rollFights(visits.company, crowd / strideSeconds, dice)) {
      const [one = 0, other = 0] = dice.shuffle([walkers[place], walkers[visits.previous[place] ?? 0]]);
      fights.push([one, other]);
    }
  }
  return { fights, finds: visits.finds };
}
