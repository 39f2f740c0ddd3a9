/** Items that fall on the map, and those who pick them up. */
import { assertEvent } from 'xstate';
import type { PlayerId } from '../character.ts';
import { playerAt } from '../protocol.ts';
import { ontoMap } from '../rules/geography.ts';
import { isBetter } from '../rules/items.ts';
import type { RealmView } from '../view/view.ts';
import { GROUND, itemAt, packGround, unpackGround, type Drop } from './ground.ts';
import { act, type MapActionArgs } from './types.ts';
import { cellOf } from './wander.ts';

/** Keeps a tick's letters within what one turn may deliver. */
const MAX_PICKUPS_PER_TICK = 100;

function addToGround({ event: { view, nowMs }, effects }: MapActionArgs, drops: Drop[]): void {
  effects.keep(GROUND, packGround([...unpackGround(view.buffer(GROUND)), ...drops], nowMs), {
    durable: true,
  });
}

export function cellsWithItems(view: RealmView): number[] {
  const { rules } = view;
  return unpackGround(view.buffer(GROUND)).map((drop) => cellOf(ontoMap(drop, rules), rules));
}

function groundByCell(view: RealmView): Map<number, Drop[]> {
  const cells = new Map<number, Drop[]>();
  for (const drop of unpackGround(view.buffer(GROUND))) {
    const cell = cellOf(ontoMap(drop, view.rules), view.rules);
    cells.set(cell, [...(cells.get(cell) ?? []), drop]);
  }
  return cells;
}

export const itemActions = {
  dropItem: act((args) => {
    const { event } = args;
    assertEvent(event, 'dropped');
    addToGround(args, [{ ...event.view.position(event.by), item: event.item, droppedMs: event.nowMs }]);
  }),

  scatterItems: act((args) => {
    const { event } = args;
    assertEvent(event, 'scatter');
    addToGround(
      args,
      event.litter.map(({ ageSeconds, ...drop }) => ({
        ...drop,
        droppedMs: event.nowMs - ageSeconds * 1000,
      })),
    );
  }),

  clearGround: act(({ effects }) => effects.keep(GROUND, new Uint8Array(), { durable: true })),

  /** One item a tick for each finder. */
  pickUpBetterItems: act(({ event, effects }) => {
    assertEvent(event, 'crossedItems');
    const { view, nowMs } = event;
    const ground = groundByCell(view);
    const lucky = new Set<PlayerId>();
    for (const [id, cell] of event.finds) {
      if (lucky.size === MAX_PICKUPS_PER_TICK) break;
      const pile = ground.get(cell);
      const gear = pile && !lucky.has(id) && view.character(id)?.gear;
      const drop = gear && pile.find((lying) => isBetter(itemAt(lying, nowMs), gear));
      if (!drop) continue;
      lucky.add(id);
      pile.splice(pile.indexOf(drop), 1);
      effects.send(playerAt(id), { type: 'steppedOn', item: itemAt(drop, nowMs) });
    }
    if (lucky.size > 0)
      effects.keep(GROUND, packGround([...ground.values()].flat(), nowMs), { durable: true });
  }),
};
