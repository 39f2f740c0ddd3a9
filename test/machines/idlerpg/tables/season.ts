import { MAP, QUEST, seasonAt, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Table } from '../../../support/rows.ts';
import { crowdOf } from '../realm.ts';
import { ann, BOB, bob, bring, configure, DAY_MS, endSeason, HOUR_MS, SECOND_MS, toBob } from './moves.ts';

const SEASON = seasonAt(1);
const limits = (season?: object, more = {}) => configure({ season, ...more });
const toSeason = (event) => ({ to: SEASON, event });
const backupFailed = { type: 'backupFailed', reason: 'The disk is full.' } as const;
const { event: end } = endSeason();
const failures = (count: number) =>
  Array.from({ length: count }, () => [toSeason(backupFailed), { wake: SEASON }]).flat();

const ends = (number: number, players: number) => ({
  season: number + 1,
  timers: { clockRuns: 1 },
  sends: [
    { to: seasonAt(number + 1), type: 'begin' },
    { to: QUEST, type: 'seasonEnded' },
    { to: MAP, type: 'seasonEnded' },
    { to: 'player/*', type: 'seasonEnded', number, players },
  ],
});
const fame = ['3 played', '1 Ann 30', '2 Bob 20', '3 Eve 20'];

export const seasonTable: Table<IdleRpg> = {
  actor: SEASON,
  worlds: {
    old: bring({
      Bob: { level: 20, wait: 100 },
      Ann: { level: 30, online: false },
      Eve: { level: 20, online: false },
    }),
    byLevel: ['old', limits({ level: 21 })],
    byDays: ['old', limits({ days: 30 })],
    backingUp: ['byLevel', toSeason({ type: 'levelReached' })],
    stalled: ['backingUp', toSeason(backupFailed)],
    ended: ['old', endSeason()],
  },
  observe: ({ view }, address) => {
    const { players, top } = view.fame(Number(address.split('/')[1])) ?? {};
    return {
      season: view.season.number,
      level: view.season.limits.level,
      clockStands: view.season.isBackingUp,
      failure: view.season.failure,
      fame: top && [`${players} played`, ...top.map(({ place, name, level }) => `${place} ${name} ${level}`)],
    };
  },
  rows: [
    { name: 'a realm without seasons has none', from: 'old', on: limits(), expect: {} },
    {
      name: 'the days count from the setting, however old the realm',
      from: 'old',
      afterMs: 400 * DAY_MS,
      on: limits({ days: 30 }),
      to: 'timed',
      expect: { timers: { lastDay: 30 * DAY_MS } },
    },
    {
      name: 'a level that some have passed ends nothing',
      from: 'old',
      on: limits({ level: 5 }),
      to: 'untimed',
      expect: { level: 5 },
    },
    {
      name: 'a new level leaves the days alone',
      from: 'byDays',
      afterMs: DAY_MS,
      on: limits({ days: 30, level: 60 }),
      expect: { level: 60, timers: { lastDay: 29 * DAY_MS } },
    },
    {
      name: 'new days count afresh',
      from: 'byDays',
      afterMs: 20 * DAY_MS,
      on: limits({ days: 0.5 }),
      expect: { timers: { lastDay: 12 * HOUR_MS } },
    },
    { name: 'seasons are turned off', from: 'byDays', on: limits(), to: 'untimed', expect: {} },
    { from: 'byDays', on: 'after lastDay', to: 'backingUp', expect: { clockStands: true } },
    {
      name: 'a player reaches the level',
      from: 'byLevel',
      afterMs: 100 * SECOND_MS,
      on: toBob({ type: 'rehosted', user: 'u', host: 'h' }),
      to: 'backingUp',
      expect: { clockStands: true, announces: 'levelledUp', tells: 'itemFound' },
    },

    { from: 'backingUp', on: end, to: 'unannounced', expect: { ...ends(1, 3), fame, clockStands: false } },
    {
      from: 'backingUp',
      on: backupFailed,
      to: 'stalled',
      expect: {
        clockStands: false,
        failure: { attempts: 1, reason: 'The disk is full.' },
        timers: { retry: 5 * SECOND_MS },
      },
    },
    {
      name: 'each wait is twice the last, in real time',
      from: [limits({ level: 21 }, { speed: 10 }), toSeason({ type: 'levelReached' }), ...failures(2)],
      on: backupFailed,
      to: 'stalled',
      expect: {
        clockStands: false,
        failure: { attempts: 3, reason: 'The disk is full.' },
        timers: { retry: 200 * SECOND_MS },
      },
    },
    { from: 'stalled', on: 'after retry', to: 'backingUp', expect: { clockStands: true } },
    {
      name: 'the operator has made a backup',
      from: 'stalled',
      on: end,
      to: 'unannounced',
      expect: { ...ends(1, 3), fame, failure: undefined },
    },
    {
      name: 'new limits',
      from: 'stalled',
      on: limits({ level: 60 }),
      to: 'untimed',
      expect: { level: 60, failure: undefined },
    },

    {
      name: 'the operator ends it in a realm without seasons',
      from: 'old',
      on: end,
      to: 'unannounced',
      expect: { ...ends(1, 3), fame },
    },
    {
      name: 'the hall of fame has twenty',
      from: bring(crowdOf(21)),
      on: end,
      to: 'unannounced',
      expect: {
        ...ends(1, 21),
        fame: ['21 played', ...Array.from({ length: 20 }, (_, id) => `${id + 1} p${id} 10`)],
      },
    },
    {
      name: 'whoever stayed away all season has no place',
      actor: seasonAt(2),
      from: 'ended',
      on: end,
      to: 'unannounced',
      expect: { ...ends(2, 1), fame: ['1 played', '1 Bob 0'] },
    },
    {
      name: 'the next season has all its days',
      actor: seasonAt(2),
      from: 'byDays',
      afterMs: DAY_MS,
      on: endSeason(),
      to: 'timed',
      expect: { season: 2, timers: { lastDay: 30 * DAY_MS } },
    },
    { name: 'it ends once', from: 'ended', on: end, expect: {} },
    {
      from: 'ended',
      on: 'after clockRuns',
      to: 'announced',
      expect: {
        announces: {
          type: 'seasonEnded',
          number: 1,
          podium: [{ ...ann, place: 1, level: 30 }, { ...bob, place: 2, level: 20 }, { name: 'Eve' }],
        },
      },
    },
    {
      name: 'the deleted leave the hall of fame',
      from: 'ended',
      on: { to: BOB, event: { type: 'delete' } },
      expect: { fame: ['3 played', '1 Ann 30', '3 Eve 20'], tells: 'sessionEnded' },
    },
  ],
};
