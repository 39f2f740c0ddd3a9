import { seasonAt } from '../../../../../machines/idlerpg/protocol.ts';
import { between } from '../expectations.ts';
import { configure, endSeason, ring, SECOND_MS, wearing } from '../moves.ts';
import type { Rows } from './sheet.ts';
import { bobWith } from './worlds.ts';

const VETERAN = { level: 9, ...wearing(ring(5)), penalties: { message: 40 } };
const afresh = { level: 0, clock: 600 };
const stripped = { ...afresh, items: [], penalties: {} };
const finishes = (place: number, level: number) => [
  { log: 'finishes', entry: { season: 1, place, players: 2, level } },
  { log: 'progress', entry: { level: 0, itemSum: 0 } },
];

const endingAt = (level: number) => configure({ season: { level } });
const levelsUp = {
  level: 2,
  clock: 696,
  items: [{ slot: 'ring', level: between(1, 3) }],
  announces: 'levelledUp',
};
const seeksBattle = { type: 'seekBattle' };
const closes = {
  ...levelsUp,
  tells: 'itemFound',
  records: { log: 'progress' },
  sends: [seeksBattle, { to: seasonAt(1), type: 'levelReached' }],
};

export const seasonRows: Rows = [
  {
    name: 'a benched NPC is staggered too',
    from: 'benched',
    on: endSeason(),
    expect: { level: 0, clock: between(601, 3600) },
  },
  {
    name: 'the seat and the login stay',
    from: bobWith(VETERAN),
    on: endSeason(),
    expect: { ...stripped, records: finishes(1, 9) },
  },
  {
    name: 'a stopped clock stays stopped',
    from: bobWith({ ...VETERAN, online: false }, { Ann: { level: 30 } }),
    on: endSeason(),
    expect: { ...stripped, records: finishes(2, 9) },
  },
  {
    name: 'UNDEL brings back no old level',
    from: 'deleted',
    on: endSeason(),
    expect: { ...afresh, records: [] },
  },
  {
    name: 'an NPC is staggered',
    from: 'npc',
    on: endSeason(),
    expect: { level: 0, clock: between(601, 3600) },
  },
  {
    name: 'a level that came due too late brings nothing',
    from: 'idling',
    afterMs: 1001 * SECOND_MS,
    on: endSeason(),
    expect: { ...afresh, records: finishes(1, 1) },
  },

  { name: 'the season’s level', from: ['alone', endingAt(2)], on: 'after nextLevel', expect: closes },
  { name: 'beyond the season’s level', from: ['alone', endingAt(1)], on: 'after nextLevel', expect: closes },
  {
    name: 'short of the season’s level',
    from: ['alone', endingAt(3)],
    on: 'after nextLevel',
    expect: { ...closes, sends: seeksBattle },
  },
  {
    name: 'an NPC ends no season',
    from: [...bobWith({ npc: true, identity: undefined }, {}), configure({ season: { level: 2 }, npcs: 1 })],
    on: 'after nextLevel',
    expect: { ...levelsUp, sends: seeksBattle },
  },
  {
    name: 'the new season’s first level',
    from: ['alone', endSeason()],
    on: 'after nextLevel',
    expect: { ...closes, level: 1, clock: 600, sends: seeksBattle },
  },
];
