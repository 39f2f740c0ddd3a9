import type { Alignment } from '../../../../machines/idlerpg/character.ts';
import type { Point, Quarter } from '../../../../machines/idlerpg/rules/geography.ts';
import type { Slot, Unique } from '../../../../machines/idlerpg/rules/items.ts';
import type { RealmView } from '../../../../machines/idlerpg/view/view.ts';

const MAX_MAPPED_PLAYERS = 20_000;
const MAX_MAPPED_ITEMS = 5_000;

export type Walker = [name: string, x: number, y: number, level: number, kind: Alignment | 'npc'];
export type Find = [slot: Slot, x: number, y: number, level: number, unique?: Unique];

/** A realm's map at one moment. Its rows are tuples, as there may be tens of thousands. */
export interface Atlas {
  /** The highest coordinates. */
  width: number;
  height: number;
  online: number;
  itemsOnGround: number;
  quarters: Record<Quarter, { players: number; itemSum: number }>;
  /** The point that a quest's party is making for. */
  waypoint: Point | undefined;
  players: Walker[];
  items: Find[];
}

export function drawAtlas(view: RealmView, nowMs: number): Atlas {
  const [online, positions, ground] = [view.online(), view.positions(), view.ground(nowMs)];
  const players: Walker[] = [];
  for (const id of online.slice(0, MAX_MAPPED_PLAYERS)) {
    const entry = view.entry(id);
    if (!entry) continue;
    const kind = entry.npc ? 'npc' : entry.alignment;
    players.push([entry.name, positions[2 * id] ?? 0, positions[2 * id + 1] ?? 0, entry.level, kind]);
  }
  const items = ground
    .slice(0, MAX_MAPPED_ITEMS)
    .map(({ x, y, item: { slot, level, unique } }): Find =>
      unique ? [slot, x, y, level, unique] : [slot, x, y, level],
    );
  const goal = view.quest?.goal;
  return {
    width: view.rules.mapWidth,
    height: view.rules.mapHeight,
    online: online.length,
    itemsOnGround: ground.length,
    quarters: view.quarters(),
    waypoint: goal?.kind === 'journey' ? goal.waypoints[goal.leg] : undefined,
    players,
    items,
  };
}
