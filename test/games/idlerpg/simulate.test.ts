import { expect, test } from 'vitest';
import { expectedCounts, plainLevel } from '../../../src/games/idlerpg/simulate/expectations.ts';
import { play } from '../../../src/games/idlerpg/simulate/play.ts';
import { describeRun } from '../../../src/games/idlerpg/simulate/report.ts';
import type { Happening } from '../../../src/games/idlerpg/simulate/tally.ts';
import { expectCount } from '../../machines/idlerpg/statistics.ts';
import { runTroupe } from '../../support/troupe.ts';

test("a whole realm plays at the rule book's rates", async () => {
  const run = await play({ players: 45, days: 8, seed: 1 });
  const expected = expectedCounts(run);
  expect(expected).toMatchObject({
    godsend: 90,
    calamity: 45,
    handOfGod: 18,
    teamBattle: 15,
    prayer: 10,
    temptation: 15,
  });
  for (const [happening, mean] of Object.entries(expected))
    expectCount(run.tally.count(happening as Happening), mean);
  expect(Math.abs(run.levels[22]! - plainLevel(8))).toBeLessThanOrEqual(1);
});

test('the command prints the same game for the same seed, and another for another', async () => {
  const { code, stdout, stderr } = await runTroupe([
    'simulate',
    '--players',
    '6',
    '--days',
    '1',
    '--seed',
    '7',
  ]);
  expect([code, stdout]).toEqual([0, describeRun(await play({ players: 6, days: 1, seed: 7 }))]);
  expect(stdout).toMatch(/^Godsends .* 1\.50$/m);
  expect(stderr).toContain('100% (24 of 24)');
  expect(describeRun({ ...(await play({ players: 6, days: 1, seed: 8 })), seed: 7 })).not.toBe(stdout);
});

test('the command refuses a count past its limit', async () => {
  const { code, stderr } = await runTroupe(['simulate', '--days', '99999']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('from 1 to 3650')]);
});
