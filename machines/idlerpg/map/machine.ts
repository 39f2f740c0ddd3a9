import { setup } from 'xstate';
import { stampOf, until } from '../../kit/protocol.ts';
import type { MapEvent } from '../events.ts';
import type { InRealm } from '../protocol.ts';
import { isSamePoint } from '../rules/geography.ts';
import { routineMs } from '../settings.ts';
import { fightThreeOnThree, fightWar, startFights } from './battles.ts';
import { itemActions } from './items.ts';
import { tickActions, waypointAhead } from './tick.ts';
import type { MapContext } from './types.ts';

const TICK_SECONDS = 5;
const SAVE_EVERY_MS = 60_000;

const wander = (save: boolean) => ({ type: 'wander', params: { save } }) as const;

export const mapMachine = setup({
  types: {} as { context: MapContext; events: InRealm<MapEvent> },
  actions: { ...tickActions, ...itemActions, startFights, fightThreeOnThree, fightWar },
  guards: {
    isNobodyOnline: ({ event }) => event.view.online().length === 0,
    isPartyOnJourney: ({ event }) => waypointAhead(event.view) !== undefined,
    isPartyAtWaypoint: ({ event: { view } }) => {
      const waypoint = waypointAhead(view);
      return !!waypoint && !!view.quest?.party.every(({ id }) => isSamePoint(view.position(id), waypoint));
    },
    isSaveDue: ({ context, event }) => Math.abs(event.wallMs - context.savedWallMs) >= SAVE_EVERY_MS,
  },
  delays: {
    tick: ({ context, event }) =>
      until(context.walkedMs + routineMs(TICK_SECONDS, stampOf(event).view.settings), event),
  },
}).createMachine({
  id: 'map',
  description: 'Who stands where, what lies there, and the fights that come of it.',
  context: { walkedMs: 0, savedWallMs: 0 },
  entry: 'skipToNow',
  initial: 'waiting',
  on: {
    met: { actions: 'startFights' },
    crossedItems: { actions: 'pickUpBetterItems' },
    dropped: { actions: 'dropItem' },
    teamBattle: { actions: 'fightThreeOnThree' },
    war: { actions: 'fightWar' },
    place: { actions: 'placeCharacters' },
    scatter: { actions: 'scatterItems' },
    seasonEnded: { actions: ['scatterCharacters', 'clearGround'] },
  },
  states: {
    waiting: {
      description: 'Between ticks. Each plays the five seconds since the last.',
      after: {
        tick: [
          { guard: 'isNobodyOnline', target: 'waiting', reenter: true, actions: 'skipToNow' },
          { guard: 'isPartyOnJourney', target: 'marching' },
          { target: 'wandering' },
        ],
      },
      on: { wake: { target: 'waiting', reenter: true } },
    },
    marching: {
      description: 'Each quester steps toward the waypoint, with chance 1 in 100 a second.',
      entry: 'marchParty',
      on: {
        marched: [
          { guard: 'isPartyAtWaypoint', target: 'wandering', actions: 'reportArrival' },
          { target: 'wandering' },
        ],
      },
    },
    wandering: {
      description: 'The others step at random each second, and may meet or cross items. Saved once a minute.',
      always: [
        { guard: 'isSaveDue', target: 'waiting', actions: wander(true) },
        { target: 'waiting', actions: wander(false) },
      ],
    },
  },
});
