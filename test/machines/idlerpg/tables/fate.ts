/** When random events come, and whom they reach. What they do is in the player's and the map's tables. */
import { expect } from 'vitest';
import { FATE, MAP, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import { DEFAULT_RULES } from '../../../../machines/idlerpg/rules/book.ts';
import type { Row, Table } from '../../../support/rows.ts';
import { crowdOf, gearOf, type Traits } from '../realm.ts';
import { between, times } from './expectations.ts';
import { ann, BOB, bob, bring, configure, MINUTE_MS } from './moves.ts';

const among = (cast: Record<string, Traits>) => [bring(cast), configure()];
const GOOD = { alignment: 'good' } as const;
const EVIL = { alignment: 'evil' } as const;

/** It looks years ahead, so something is always due. With nobody online, that can only be a war. */
const VERY_FAST = { speed: 1e8 };
const quiet = { timers: { nextDraw: 5 * MINUTE_MS } };

export const fateTable: Table<IdleRpg> = {
  actor: FATE,
  worlds: {
    deserted: among({ Bob: { online: false } }),
    bobAlone: among({ Bob: {}, Ann: { online: false } }),
    warAhead: configure(VERY_FAST),
    evilBob: among({ Bob: EVIL, Ann: { ...GOOD, gear: gearOf(9) } }),
  },
  observe: ({ actor }) => ({ ahead: actor(FATE)?.context.omen ?? null, dueMs: actor(FATE)?.context.atMs }),
  usualTimers({ actor, nowMs }) {
    const { omen, atMs } = actor(FATE)!.context;
    return { [omen ? 'nextEvent' : 'nextDraw']: atMs - nowMs };
  },
  rows: [
    { from: [], on: 'wake', to: 'calm', expect: { ...quiet, dueMs: 5 * MINUTE_MS } },
    { from: 'deserted', on: 'after nextDraw', expect: { ...quiet, dueMsGrowsBy: 5 * MINUTE_MS } },
    {
      from: 'deserted',
      on: configure(VERY_FAST),
      to: 'pending',
      expect: { ahead: 'war', dueMs: between(1, 1e11) },
    },
    {
      from: 'warAhead',
      on: configure(),
      to: 'calm',
      expect: { ...quiet, ahead: null, dueMs: 5 * MINUTE_MS },
    },
    {
      from: 'warAhead',
      on: 'after nextEvent',
      expect: { sends: { to: FATE, type: 'war' }, dueMsGrowsBy: between(1, 1e11) },
    },

    {
      name: 'a realm without wars',
      from: 'deserted',
      on: configure({
        ...VERY_FAST,
        rules: { ...DEFAULT_RULES, everyDays: { ...DEFAULT_RULES.everyDays, war: 0 } },
      }),
      expect: { dueMs: 1e11 },
    },

    ...['godsend', 'calamity', 'handOfGod'].flatMap((type): Row<IdleRpg>[] => [
      { from: 'bobAlone', on: type, expect: { sends: { to: BOB, type }, announces: { type, who: bob } } },
      { from: 'deserted', on: type, expect: {} },
    ]),

    {
      name: 'two good',
      from: among({ Bob: GOOD, Ann: GOOD, Eve: {} }),
      on: 'prayer',
      expect: {
        announces: { type: 'prayer', pair: expect.arrayContaining([bob, ann]), percent: between(5, 12) },
        sends: times(2, { type: 'scaled', cause: 'prayer', percent: between(-12, -5) }),
      },
    },
    { name: 'one good', from: among({ Bob: GOOD, Ann: {} }), on: 'prayer', expect: {} },

    { from: 'bobAlone', on: 'temptation', expect: {} },
    {
      name: 'a theft from someone good',
      from: 'evilBob',
      on: 'temptation',
      seed: 4,
      expect: {
        sends: { to: BOB, type: 'steal', from: ann.id },
        announces: { type: 'itemTaken', how: 'theft', who: bob },
      },
    },
    {
      name: "the gods' disfavour",
      from: 'evilBob',
      on: 'temptation',
      seed: 1,
      expect: { sends: { to: BOB, type: 'forsaken' }, announces: { type: 'forsaken', who: bob } },
    },

    {
      name: 'six online',
      from: among(crowdOf(6)),
      on: 'teamBattle',
      expect: { sends: { to: MAP, type: 'teamBattle' }, announces: 'teamBattle' },
    },
    { name: 'five online', from: among(crowdOf(5)), on: 'teamBattle', expect: {} },

    { from: 'bobAlone', on: 'war', expect: { sends: { to: MAP, type: 'war' }, announces: 'war' } },
    { from: 'deserted', on: 'war', expect: {} },
  ],
};
