/** Plays the seconds since the last tick: everyone walks, and some fight or find things. */
import { Dice } from '../../kit/dice.ts';
import type { PlayerId } from '../character.ts';
import { playerAt, QUEST } from '../protocol.ts';
import { DAY_SECONDS } from '../rules/book.ts';
import { isSamePoint, ontoMap } from '../rules/geography.ts';
import { isBetter } from '../rules/items.ts';
import { march, waypointOf } from '../rules/quests.ts';
import { GROUND, itemAt, packGround, unpackGround, type Drop } from './ground.ts';
import { moveTo, packPositions, pointOf, POSITIONS } from './positions.ts';
import { act, type MapScene } from './scene.ts';
import { cellOf, wander, type Encounters } from './wander.ts';

/** These keep a tick's letters within what one turn may deliver. */
const MAX_FIGHTS_PER_TICK = 100;
const MAX_PICKUPS_PER_TICK = 100;
const MAX_SECONDS_PER_TICK = DAY_SECONDS;

/** Moves those on a journey, who neither wander nor fight each other, and says who they were. */
function travel(
  { event: { view }, effects }: MapScene,
  positions: Uint16Array,
  seconds: number,
  dice: Dice,
): PlayerId[] {
  const { quest, rules } = view;
  const waypoint = waypointOf(quest?.goal);
  if (!quest || !waypoint) return [];
  const target = ontoMap(waypoint, rules);
  const travellers = quest.party.map(({ id }) => id).filter((id) => view.entry(id)?.presence === 'online');
  for (const id of travellers) moveTo(positions, id, march(view.position(id), target, seconds, dice));
  if (quest.party.every(({ id }) => isSamePoint(pointOf(positions, id), target))) {
    effects.send(QUEST, { type: 'gathered' });
  }
  return travellers;
}

function groundByCell({ event: { view } }: MapScene): Map<number, Drop[]> {
  const cells = new Map<number, Drop[]>();
  for (const drop of unpackGround(view.buffer(GROUND))) {
    const cell = cellOf(ontoMap(drop, view.rules), view.rules);
    cells.set(cell, [...(cells.get(cell) ?? []), drop]);
  }
  return cells;
}

function pickUp(
  { event: { view, nowMs }, effects }: MapScene,
  ground: Map<number, Drop[]>,
  finds: Encounters['finds'],
): void {
  const lucky = new Set<PlayerId>();
  for (const [id, cell] of finds) {
    if (lucky.size === MAX_PICKUPS_PER_TICK) break;
    const pile = ground.get(cell);
    const gear = pile && !lucky.has(id) && view.character(id)?.gear;
    const drop = gear && pile.find((lying) => isBetter(itemAt(lying, nowMs), gear));
    if (!drop) continue;
    lucky.add(id);
    pile.splice(pile.indexOf(drop), 1);
    effects.send(playerAt(id), { type: 'steppedOn', item: itemAt(drop, nowMs) });
  }
  if (lucky.size > 0) effects.keep(GROUND, packGround([...ground.values()].flat(), nowMs), { durable: true });
}

function playSeconds(scene: MapScene, seconds: number): Uint16Array {
  const { view, seed } = scene.event;
  const { rules } = view;
  const dice = new Dice(seed);
  const positions = view.positions().slice();
  const ground = groundByCell(scene);
  const online = view.online();

  const travellers = travel(scene, positions, seconds, dice);
  const walkers = travellers.length > 0 ? online.filter((id) => !travellers.includes(id)) : online;
  const ramble = { positions, walkers, crowd: online.length, seconds, littered: ground.keys(), rules };
  const { fights, finds } = wander(ramble, dice);

  for (const id of travellers) finds.push([id, cellOf(pointOf(positions, id), rules)]);
  pickUp(scene, ground, finds);
  for (const [challenger, opponent] of fights.slice(0, MAX_FIGHTS_PER_TICK)) {
    scene.effects.send(playerAt(challenger), { type: 'collided', with: opponent });
  }
  return positions;
}

export const walk = act((scene, { save }: { save: boolean }) => {
  const { context, event, effects } = scene;
  const seconds = Math.floor((event.nowMs - context.walkedMs) / 1000);
  const positions = playSeconds(scene, Math.min(seconds, MAX_SECONDS_PER_TICK));
  effects.keep(POSITIONS, packPositions(positions), { durable: save });
  return { walkedMs: context.walkedMs + seconds * 1000, ...(save && { savedWallMs: event.wallMs }) };
});
