import type { Point } from '../../../../../machines/idlerpg/rules/geography.ts';
import type { Atlas, Walker } from '../../site/atlas.ts';

/** Something on the map that can be pointed at. */
export interface Mark extends Point {
  name: string;
  level: number;
  kind: Walker[4] | 'item' | 'unique';
}

interface Stride {
  mark: Mark;
  from: Point;
  to: Point;
}

/** An atlas in motion: each walker glides from where the last atlas left them. */
export class Figures {
  readonly atlas: Atlas;
  readonly walkers = new Map<string, Mark>();
  readonly items: Mark[];
  readonly #strides: Stride[] = [];

  constructor(atlas: Atlas, last?: Figures) {
    this.atlas = atlas;
    this.items = atlas.items.map(([name, x, y, level, unique]) => ({
      name,
      x,
      y,
      level,
      kind: unique ? 'unique' : 'item',
    }));
    for (const [name, x, y, level, kind] of atlas.players) {
      const mark = { name, x, y, level, kind };
      this.walkers.set(name, mark);
      const from = last?.walkers.get(name);
      if (!from || (from.x === x && from.y === y)) continue;
      const hasWrapped = Math.abs(from.x - x) > atlas.width / 2 || Math.abs(from.y - y) > atlas.height / 2;
      if (!hasWrapped) this.#strides.push({ mark, from, to: { x, y } });
    }
  }

  get isMoving(): boolean {
    return this.#strides.length > 0;
  }

  /** Puts everyone a fraction of the way along. */
  advance(fraction: number): void {
    const eased = fraction * (2 - fraction);
    for (const { mark, from, to } of this.#strides) {
      mark.x = from.x + (to.x - from.x) * eased;
      mark.y = from.y + (to.y - from.y) * eased;
    }
    if (fraction >= 1) this.#strides.length = 0;
  }
}
