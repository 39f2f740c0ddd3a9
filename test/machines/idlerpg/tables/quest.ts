import { expect } from 'vitest';
import { playerAt, QUEST, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Table } from '../../../support/rows.ts';
import { crowdOf, HOUR } from '../realm.ts';
import { between } from './expectations.ts';
import {
  ann,
  beginQuest,
  bring,
  bringParty,
  configure,
  endSeason,
  HOUR_MS,
  journey,
  MINUTE_MS,
  PARTY,
  ruling,
  toAnn,
  vigil,
} from './moves.ts';

const HERO = { level: 40 };
const FIRST = { x: 100, y: 100 };
const OVER_TEN_HOURS = { afterMs: 10 * HOUR_MS + 1 };

const looksAgain = { timers: { muster: MINUTE_MS } };
const rests = (hours: number) => ({
  party: [],
  goal: null,
  restHours: hours,
  timers: { rest: hours * HOUR_MS },
});
const setsOut = { party: PARTY, announces: 'questBegan' };
const chosen = { ...setsOut, sends: { to: QUEST, type: 'begin' } };
const onMap = { x: between(0, 500), y: between(0, 500) };

const succeeds = {
  ...rests(6),
  announces: { type: 'questCompleted', quest: { party: PARTY } },
  sends: PARTY.map(({ id }) => ({ to: playerAt(id), type: 'scaled', cause: 'questCompleted', percent: -25 })),
};

export const questTable: Table<IdleRpg> = {
  actor: QUEST,
  worlds: {
    mustering: [bringParty(HERO), configure()],
    vigil: ['mustering', beginQuest(vigil(12))],
    firstLeg: ['mustering', beginQuest(journey(FIRST))],
    lastLeg: ['mustering', beginQuest(journey(FIRST, 1))],
    ownRules: [
      bringParty({ level: 5 }),
      ruling({
        quest: { fromLevel: 5, onlineSeconds: HOUR, restSeconds: 2 * HOUR, disgraceSeconds: 3 * HOUR },
      }),
    ],
    resting: ['vigil', toAnn({ type: 'spoke', length: 1 })],
  },
  observe: ({ view, nowMs }) => ({
    party: view.quest?.party.toSorted((one, other) => one.id - other.id) ?? [],
    goal: view.quest?.goal ?? null,
    restHours: Math.max(0, view.nextQuestMs - nowMs) / HOUR_MS,
  }),
  rows: [
    {
      name: 'a new season',
      from: 'vigil',
      on: endSeason(),
      to: 'mustering',
      expect: { party: [], goal: null, ...looksAgain },
    },
    { from: [], on: 'wake', to: 'mustering', expect: looksAgain },
    { from: 'mustering', afterMs: 1000, on: 'wake', expect: looksAgain },
    {
      name: 'logged in for just 10 hours',
      from: 'mustering',
      afterMs: 10 * HOUR_MS,
      on: 'after muster',
      expect: looksAgain,
    },
    {
      name: 'one is at level 39',
      from: [bringParty(HERO, { Joe: { level: 39 } }), configure()],
      ...OVER_TEN_HOURS,
      on: 'after muster',
      expect: looksAgain,
    },
    {
      from: 'mustering',
      ...OVER_TEN_HOURS,
      on: 'after muster',
      seed: 4,
      to: 'vigil',
      expect: {
        ...chosen,
        goal: { kind: 'vigil', endsMs: expect.any(Number) },
        timers: { vigil: between(12 * HOUR_MS, 24 * HOUR_MS) },
      },
    },
    {
      from: 'mustering',
      ...OVER_TEN_HOURS,
      on: 'after muster',
      seed: 1,
      to: 'journey',
      expect: { ...chosen, goal: { kind: 'journey', waypoints: [onMap, onMap], leg: 0 } },
    },

    {
      from: 'resting',
      on: beginQuest(vigil(12)),
      to: 'vigil',
      expect: { ...setsOut, goal: vigil(12), timers: { vigil: 12 * HOUR_MS } },
    },
    {
      from: 'mustering',
      on: beginQuest(journey(FIRST)),
      to: 'journey',
      expect: { ...setsOut, goal: journey(FIRST) },
    },
    { from: 'vigil', on: beginQuest(journey(FIRST)), expect: {} },

    { from: 'vigil', on: 'after vigil', to: 'resting', expect: succeeds },
    { from: 'firstLeg', on: 'gathered', expect: { goal: journey(FIRST, 1), announces: 'waypointReached' } },
    { from: 'lastLeg', on: 'gathered', to: 'resting', expect: succeeds },
    {
      from: 'vigil',
      on: { type: 'penalised', who: ann },
      to: 'resting',
      expect: {
        ...rests(12),
        announces: { type: 'questFailed', culprit: ann },
        sends: { to: 'player/*', type: 'questFailed', culprit: ann },
      },
    },
    {
      from: 'firstLeg',
      on: { type: 'lost', who: ann },
      to: 'resting',
      expect: { ...rests(6), announces: { type: 'questCalledOff', missing: ann } },
    },

    {
      from: 'firstLeg',
      on: { type: 'stop', by: 'Ann' },
      to: 'resting',
      expect: { ...rests(6), announces: { type: 'questStopped', by: 'Ann' } },
    },
    ...[
      ['those of its level, however lately they came', ['resting', bring(crowdOf(9))]],
      ['anyone, if too few are of its level', [bringParty({}, { Bob: HERO }), configure()]],
    ].map(([name, from]) => ({
      name,
      from,
      on: 'start',
      seed: 1,
      to: 'journey',
      expect: { ...chosen, goal: { kind: 'journey', waypoints: [onMap, onMap], leg: 0 } },
    })),

    {
      name: "at the realm's own level and waiting time",
      from: 'ownRules',
      afterMs: HOUR_MS + 1,
      on: 'after muster',
      seed: 1,
      to: 'journey',
      expect: { ...chosen, goal: { kind: 'journey', waypoints: [onMap, onMap], leg: 0 } },
    },
    {
      name: "the realm's own rest",
      from: ['ownRules', beginQuest(vigil(12))],
      on: 'after vigil',
      to: 'resting',
      expect: { ...succeeds, ...rests(2) },
    },
    {
      name: "the realm's own disgrace",
      from: ['ownRules', beginQuest(vigil(12))],
      on: { type: 'penalised', who: ann },
      to: 'resting',
      expect: {
        ...rests(3),
        announces: { type: 'questFailed', restSeconds: 3 * HOUR },
        sends: { to: 'player/*', type: 'questFailed' },
      },
    },

    { from: 'resting', on: 'wake', expect: {} },
    { from: 'resting', on: 'after rest', to: 'mustering', expect: looksAgain },
  ],
};
