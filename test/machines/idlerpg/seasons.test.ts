/** What the path tables cannot hold: a broadcast that is still on its way, and time that passes. */
import { expect, test } from 'vitest';
import { playerMigrations } from '../../../machines/idlerpg/migrations.ts';
import { achievementsIn } from '../../../machines/idlerpg/rules/achievements.ts';
import { totalsOf } from '../../../machines/idlerpg/rules/clock-totals.ts';
import { DAY, gearOf, HOUR, openRealm } from './realm.ts';
import { endSeason } from './tables/moves.ts';

test('a season does not end until the last one’s reset has reached everyone', async () => {
  const realm = await openRealm({ Bob: {} });
  await realm.post(endSeason(1));
  await realm.post(endSeason(2));
  expect(await realm.look((view) => view.season.number)).toBe(2);
  await realm.wait(0);
  await realm.post(endSeason(2));
  expect(await realm.look((view) => view.season.number)).toBe(3);
});

test('a reset that comes late counts from the end of the season, and the clock adds up', async () => {
  const realm = await openRealm({ Bob: {} });
  await realm.send('Bob', { type: 'spoke', length: 100 });
  await realm.post(endSeason());
  realm.sandbox.freeze(100_000);
  await realm.send('Bob', { type: 'spoke', length: 7 });
  expect(await realm.left('Bob')).toBe(507);
  expect(await realm.look((view, nowMs) => totalsOf(view.character(1)!, view.rules, nowMs))).toEqual({
    levelSeconds: 600,
    waitedSeconds: 100,
    changes: { message: 7 },
  });
});

test('whoever is online is shown in the new season before the reset has reached them', async () => {
  const realm = await openRealm({ Bob: { gear: gearOf(3) } });
  await realm.wait(100);
  await realm.post(endSeason());
  const profile = () => realm.look((view, nowMs) => view.profile(1, nowMs));
  const early = await profile();
  expect(await realm.look((view) => view.character(1)!.level)).toBe(10);
  expect(early).toMatchObject({ level: 0, secondsToLevel: 600, itemSum: 0 });
  await realm.wait(0);
  expect(await profile()).toMatchObject({ level: 0, secondsToLevel: 600, items: early!.items });
});

test('no clock runs while the backup is awaited', async () => {
  const realm = await openRealm({ Bob: {} }, { season: { days: 0.01 } });
  await realm.wait(HOUR);
  const left = await realm.left('Bob');
  await realm.wait(DAY);
  expect(await realm.sheet('Bob')).toMatchObject({ level: 10, secondsIdled: 864, secondsToLevel: left });
});

test('a character of the first release has the achievements that its level and items show', () => {
  const old = { value: 'online', context: { level: 30, gear: gearOf(3) }, timers: {} };
  const { context } = playerMigrations[0](old) as any;
  expect(achievementsIn(context.achievements)).toEqual(['level10', 'level25', 'fullGear']);
});
