/** Levels, and what the gods and admins do to a clock. */
import { expect } from 'vitest';
import { between } from '../expectations.ts';
import { BOB, bob, ring, wearing } from '../moves.ts';
import { clockMoves, type Rows } from './sheet.ts';
import { bobWith } from './worlds.ts';

const befalls = (type: string, seconds: unknown, more = {}) => ({
  ...clockMoves(type, seconds),
  announces: { type, who: bob, seconds, ...more },
});

const push = { type: 'pushed', by: 'Root', seconds: 300 } as const;
const pushed = {
  ...clockMoves('push', -300, { other: 'Root' }),
  announces: { type: 'pushed', by: 'Root', who: bob, seconds: -300, secondsLeft: 700 },
};

const reward = { type: 'scaled', cause: 'questCompleted', percent: -25 } as const;
const withRing = bobWith(wearing(ring(50)));
const find = { slot: expect.any(String), level: between(1, 3) };

export const fortuneRows: Rows = [
  {
    name: 'level 2 waits 600 × 1.16 s, and finds an item of up to 1.5 × 2',
    from: 'alone',
    on: 'after nextLevel',
    expect: {
      level: 2,
      clock: 696,
      items: [find],
      announces: { type: 'levelledUp', who: bob, level: 2, secondsLeft: 696 },
      tells: { type: 'itemFound', item: find, kept: true },
      records: { log: 'progress', entry: { level: 2, itemSum: find.level } },
      sends: { to: BOB, type: 'seekBattle' },
    },
  },

  { from: 'idling', on: 'godsend', expect: befalls('godsend', between(-120, -50)) },
  { from: 'idling', on: 'calamity', expect: befalls('calamity', between(50, 120)) },
  {
    name: 'on an item',
    from: withRing,
    on: 'godsend',
    seed: 16,
    expect: { items: [ring(55)], announces: 'itemBlessed' },
  },
  {
    name: 'on an item',
    from: withRing,
    on: 'calamity',
    seed: 16,
    expect: { items: [ring(45)], announces: 'itemDamaged' },
  },
  {
    name: 'in mercy',
    from: 'idling',
    on: 'handOfGod',
    seed: 1,
    expect: befalls('handOfGod', between(-750, -50), { merciful: true }),
  },
  {
    name: 'in wrath',
    from: 'idling',
    on: 'handOfGod',
    seed: 14,
    expect: befalls('handOfGod', between(50, 750), { merciful: false }),
  },
  { from: 'idling', on: 'forsaken', expect: befalls('forsaken', between(10, 50)) },
  { from: 'away', on: 'godsend', expect: {} },

  { from: 'idling', on: reward, expect: clockMoves('questCompleted', -250) },
  { from: 'split', on: reward, expect: clockMoves('questCompleted', -250) },
  { from: 'away', on: reward, expect: {} },
  {
    from: 'idling',
    on: { type: 'shifted', cause: 'teamBattleLost', seconds: 40 },
    expect: clockMoves('teamBattleLost', 40),
  },

  { from: 'idling', on: push, expect: pushed },
  { from: 'away', on: push, expect: pushed },
  { from: 'benched', on: push, expect: pushed },
];
