/** Plays the seconds since the last tick: a party on a journey marches, and everyone else wanders. */
import { assertEvent } from 'xstate';
import { Dice } from '../../kit/dice.ts';
import { stampOf } from '../../kit/protocol.ts';
import type { PlayerId } from '../character.ts';
import { MAP, QUEST } from '../protocol.ts';
import { DAY_SECONDS } from '../rules/book.ts';
import { ontoMap, randomPoint, type Point } from '../rules/geography.ts';
import { march, waypointOf } from '../rules/quests.ts';
import type { RealmView } from '../view/view.ts';
import { cellsWithItems } from './items.ts';
import { moveTo, packPositions, pointOf, POSITIONS } from './positions.ts';
import { act, type MapActionArgs } from './types.ts';
import { cellOf, wander } from './wander.ts';

/** These keep a tick's letters within what one turn may deliver. */
const MAX_FIGHTS_PER_TICK = 100;
const MAX_SECONDS_PER_TICK = DAY_SECONDS;

/** Where the party is heading, if there is a journey. */
export function waypointAhead({ quest, rules }: RealmView): Point | undefined {
  const waypoint = waypointOf(quest?.goal);
  return waypoint && ontoMap(waypoint, rules);
}

/** Those on a journey, who neither wander nor fight. */
function travellersIn(view: RealmView): PlayerId[] {
  const { quest } = view;
  if (quest?.goal.kind !== 'journey') return [];
  return quest.party.map(({ id }) => id).filter((id) => view.entry(id)?.presence === 'online');
}

function secondsUnplayed({ context, event }: MapActionArgs): number {
  return Math.floor((event.nowMs - context.walkedMs) / 1000);
}

function secondsToPlay(args: MapActionArgs): number {
  return Math.min(secondsUnplayed(args), MAX_SECONDS_PER_TICK);
}

export const tickActions = {
  skipToNow: act(({ event }) => ({ walkedMs: stampOf(event).nowMs })),

  /** The tick goes on with a letter, by which time the view has the party's new places. */
  marchParty: act((args) => {
    const { view, seed } = args.event;
    const waypoint = waypointAhead(view);
    if (!waypoint) throw new Error('No journey is under way');
    const dice = new Dice(seed);
    const positions = view.positions().slice();
    for (const id of travellersIn(view)) {
      moveTo(positions, id, march(view.position(id), waypoint, secondsToPlay(args), dice));
    }
    args.effects.keep(POSITIONS, packPositions(positions), { durable: false });
    args.effects.send(MAP, { type: 'marched' });
  }),

  reportArrival: act(({ effects }) => effects.send(QUEST, { type: 'gathered' })),

  wander: act((args, { save }: { save: boolean }) => {
    const { context, event, effects } = args;
    const { view } = event;
    const { rules } = view;
    const positions = view.positions().slice();
    const online = view.online();
    const travellers = travellersIn(view);
    const walkers = travellers.length > 0 ? online.filter((id) => !travellers.includes(id)) : online;
    const itemCells = cellsWithItems(view);
    const walk = { positions, walkers, crowd: online.length, seconds: secondsToPlay(args), itemCells, rules };
    const { fights, finds } = wander(walk, new Dice(event.seed));
    for (const id of travellers) {
      const cell = cellOf(pointOf(positions, id), rules);
      if (itemCells.includes(cell)) finds.push([id, cell]);
    }

    effects.keep(POSITIONS, packPositions(positions), { durable: save });
    if (finds.length > 0) effects.send(MAP, { type: 'crossedItems', finds });
    if (fights.length > 0) effects.send(MAP, { type: 'met', pairs: fights.slice(0, MAX_FIGHTS_PER_TICK) });
    return {
      walkedMs: context.walkedMs + secondsUnplayed(args) * 1000,
      ...(save && { savedWallMs: event.wallMs }),
    };
  }),

  scatterCharacters: act(({ event: { view, seed }, effects }) => {
    const dice = new Dice(seed);
    const positions = new Uint16Array(view.positions().length);
    for (let id = 0; 2 * id < positions.length; id++) moveTo(positions, id, randomPoint(view.rules, dice));
    effects.keep(POSITIONS, packPositions(positions), { durable: true });
  }),

  placeCharacters: act(({ event, effects }) => {
    assertEvent(event, 'place');
    const positions = event.view.positions().slice();
    for (const [id, point] of event.positions) moveTo(positions, id, point);
    effects.keep(POSITIONS, packPositions(positions), { durable: true });
  }),
};
