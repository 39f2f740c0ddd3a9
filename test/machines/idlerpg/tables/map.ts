import { MAP, QUEST, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Table } from '../../../support/rows.ts';
import { START_WALL_MS } from '../../../support/walk.ts';
import { crowdOf, DAY, gearOf } from '../realm.ts';
import { between, times } from './expectations.ts';
import {
  ann,
  beginQuest,
  BOB,
  bob,
  bring,
  bringParty,
  configure,
  endSeason,
  journey,
  PARTY,
  ring,
  scatter,
  SECOND_MS,
  wearing,
} from './moves.ts';

const HERE = { x: 100, y: 100 };
const EAST = { x: 300, y: 100 };
/** A row of the map has 501 cells. */
const CELL_HERE = 100 * 501 + 100;

const nextTick = { timers: { tick: 5 * SECOND_MS } };
const fiveStepsAway = { x: between(95, 105), y: between(95, 105) };
const farFromHere = { asymmetricMatch: ({ x, y }) => Math.hypot(x - HERE.x, y - HERE.y) > 10 };
const marched = { to: MAP, type: 'marched' };
const crossedRing = { type: 'crossedItems', finds: [[bob.id, CELL_HERE]] } as const;

export const mapTable: Table<IdleRpg> = {
  actor: MAP,
  worlds: {
    deserted: bring({ Bob: { at: HERE, online: false } }),
    walking: bring({ Bob: { at: HERE }, Ann: { at: EAST, online: false } }),
    saved: ['walking', { wake: MAP }],
    together: bring({ Bob: { at: HERE }, Ann: { at: HERE } }),
    atWaypoint: [bringParty({ at: HERE }), beginQuest(journey(HERE))],
  },
  observe: ({ actor, view, nowMs }) => ({
    ...Object.fromEntries([...view.entries()].map(({ id, name }) => [name, view.position(id)])),
    ground: view.ground(nowMs),
    justSaved: actor(MAP)?.context.savedWallMs === START_WALL_MS + nowMs,
  }),
  rows: [
    {
      name: 'a new season',
      from: ['together', scatter(EAST, ring(9))],
      on: endSeason(),
      expect: { Bob: farFromHere, Ann: farFromHere, ground: [] },
    },
    { from: [], afterMs: 100 * SECOND_MS, on: 'wake', to: 'waiting', expect: nextTick },
    {
      name: 'a fast realm ticks each real second',
      from: 'deserted',
      on: configure({ speed: 60 }),
      expect: { timers: { tick: 60 * SECOND_MS } },
    },

    { from: 'deserted', on: 'after tick', expect: nextTick },
    { from: 'walking', on: 'after tick', expect: { ...nextTick, Bob: fiveStepsAway, justSaved: true } },
    {
      name: 'not saved within the minute',
      from: 'saved',
      on: 'after tick',
      expect: { ...nextTick, Bob: { x: between(90, 110), y: between(90, 110) } },
    },
    {
      name: 'saved after it',
      from: 'saved',
      afterMs: 60 * SECOND_MS,
      on: 'after tick',
      expect: { ...nextTick, Bob: { x: between(35, 165), y: between(35, 165) }, justSaved: true },
    },
    {
      name: 'a party takes about 50 steps in 5,000 s, straight for the waypoint',
      from: [bringParty({ at: HERE }), beginQuest(journey(EAST))],
      afterMs: 5000 * SECOND_MS,
      on: 'after tick',
      expect: {
        ...nextTick,
        ...Object.fromEntries(PARTY.map(({ name }) => [name, { x: between(125, 175), y: 100 }])),
        justSaved: true,
        sends: marched,
      },
    },
    {
      from: 'atWaypoint',
      on: 'after tick',
      expect: {
        ...nextTick,
        justSaved: true,
        sends: [marched, { to: QUEST, type: 'gathered' }],
        announces: 'waypointReached',
      },
    },
    {
      name: 'an item at the waypoint goes to the first of the party',
      from: ['atWaypoint', scatter(HERE, ring(9))],
      on: 'after tick',
      expect: {
        ...nextTick,
        justSaved: true,
        ground: [],
        sends: [marched, 'gathered', 'crossedItems', { to: BOB, type: 'steppedOn', item: ring(9) }],
        announces: ['waypointReached', 'pickedUp'],
      },
    },
    {
      name: 'those at the waypoint wait for the last',
      from: [bringParty({ at: HERE }, { Joe: { at: EAST } }), beginQuest(journey(HERE))],
      on: 'after tick',
      expect: { ...nextTick, Joe: { x: between(295, 300), y: 100 }, justSaved: true, sends: marched },
    },

    {
      from: 'together',
      on: { type: 'met', pairs: [[bob.id, ann.id]] },
      expect: {
        sends: { to: BOB, type: 'collided', with: ann.id },
        announces: { type: 'battle', occasion: 'collision', who: bob, opponent: ann },
      },
    },
    {
      name: 'a better item, less a level for each day that it lay',
      from: ['walking', scatter(HERE, ring(9), 2 * DAY)],
      on: crossedRing,
      expect: { ground: [], sends: { to: BOB, type: 'steppedOn', item: ring(7) }, announces: 'pickedUp' },
    },
    {
      name: 'an item that is no better',
      from: [bring({ Bob: { at: HERE, ...wearing(ring(9)) } }), scatter(HERE, ring(9))],
      on: crossedRing,
      expect: {},
    },
    {
      from: 'walking',
      on: { type: 'dropped', by: bob.id, item: ring(3) },
      expect: { ground: [{ ...HERE, item: ring(3) }] },
    },
    { from: 'walking', on: scatter(EAST, ring(3)), expect: { ground: [{ ...EAST, item: ring(3) }] } },
    { from: 'walking', on: { type: 'place', positions: [[bob.id, EAST]] }, expect: { Bob: EAST } },

    {
      name: 'a tie wins the first three 20% of their shortest wait',
      from: bring(crowdOf(6, () => ({ wait: 1000 }))),
      on: 'teamBattle',
      expect: {
        announces: { type: 'teamBattle', won: true, seconds: -200 },
        sends: times(3, { type: 'shifted', cause: 'teamBattleWon', seconds: -200 }),
      },
    },
    {
      name: 'the quarter between two stronger ones loses',
      from: bring({
        Bob: { at: HERE, gear: gearOf(1000) },
        Ann: { at: EAST },
        Eve: { at: { x: 300, y: 300 }, gear: gearOf(2000) },
      }),
      on: 'war',
      expect: {
        announces: {
          type: 'war',
          quarters: {
            northWest: { sum: 10_000, outcome: 'won' },
            northEast: { sum: 0, outcome: 'lost' },
            southEast: { sum: 20_000, outcome: 'won' },
          },
        },
        sends: { to: 'player/*', type: 'war' },
      },
    },
  ],
};
