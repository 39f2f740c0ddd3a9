import { existsSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Dice } from '../../../machines/kit/dice.ts';
import { digestOf, Shelf } from '../../../src/games/civ/saves/shelf.ts';
import { games } from '../../../src/games/index.ts';
import { readOverview } from '../../../src/ops/console/overview.tsx';
import { metricsOf } from '../../../src/ops/metrics.ts';
import { backUpNow } from '../../../src/platform/backup/folder.ts';
import { Pruner } from '../../../src/platform/backup/prune.ts';
import { retentionDays, surplusOf } from '../../../src/platform/backup/rotation.ts';
import { backUpIfDue } from '../../../src/platform/backup/schedule.ts';
import { judgeBackups } from '../../../src/platform/backup/status.ts';
import { useApps } from './apps.ts';
import { found, GUILD_ID } from './community.ts';

const DAY_MS = 86_400_000;
const START_MS = Date.UTC(2030, 0, 1);
const DEFAULTS = { everyHours: 24, keep: 14, keepWeeks: 8, keepMonths: 6 };
const open = useApps();

async function running(env = {}) {
  const clock = { nowMs: START_MS };
  const app = await open(1, env, () => clock.nowMs);
  await found(app);
  const names = () => readdirSync(app.config.backups.dir);
  const nextDay = async () => {
    clock.nowMs += DAY_MS;
    await app.redis.del('troupe:backed-up');
    await backUpIfDue(app);
  };
  return { app, clock, names, nextDay };
}

describe('rotation', () => {
  function made(backups, atMs, sort, policy) {
    const all = [{ name: '', sort, createdAt: new Date(atMs).toISOString() }, ...backups];
    const surplus = surplusOf(all, sort, policy);
    return all.filter((backup) => !surplus.includes(backup));
  }
  const daily = (days, backups = []) =>
    Array.from({ length: days }).reduce(
      (kept, _, day) => made(kept, START_MS + day * DAY_MS, 'scheduled', DEFAULTS),
      backups,
    );
  const datesOf = (backups) => backups.map(({ createdAt }) => createdAt.slice(5, 10));

  test('a year leaves 14 days, and the last of 8 weeks and of 6 months', () => {
    const dates = datesOf(daily(365));
    expect([dates[0], dates[13]]).toEqual(['12-31', '12-18']);
    expect(dates.slice(14).join(' ')).toBe('12-15 12-08 12-01 11-30 11-24 11-17 10-31 09-30 08-31 07-31');
  });

  test('a backup from before an upgrade stays until the schedule has passed it by', () => {
    const upgrade = made([], START_MS - DAY_MS, 'before-upgrade', DEFAULTS);
    expect(daily(150, upgrade)).toContain(upgrade[0]);
    expect(daily(155, upgrade)).not.toContain(upgrade[0]);
  });

  test('no backup of any sort outlives the retention that is stated', () => {
    expect([retentionDays(DEFAULTS), retentionDays({ ...DEFAULTS, everyHours: 0 })]).toEqual([
      187,
      undefined,
    ]);
    const dice = new Dice(12);
    for (let round = 0; round < 40; round++) {
      const [keep, keepWeeks, keepMonths] = [dice.between(1, 20), dice.between(0, 9), dice.between(0, 4)];
      const policy = { everyHours: dice.between(12, 900), keep, keepWeeks, keepMonths };
      let backups = [];
      let longestMs = 0;
      for (let step = 0; step < 300; step++) {
        const nowMs = START_MS + step * policy.everyHours * 3_600_000;
        if (step > 0) longestMs = Math.max(longestMs, nowMs - Date.parse(backups.at(-1).createdAt));
        if (dice.between(0, 20) === 0) backups = made(backups, nowMs, 'requested', policy);
        backups = made(backups, nowMs, 'scheduled', policy);
      }
      expect(longestMs / DAY_MS, JSON.stringify(policy)).toBeLessThanOrEqual(retentionDays(policy)!);
    }
  });
});

test.each([10, -10])(
  'a clock that is %i years out for a while costs neither new backups nor old',
  async (years) => {
    const { app, clock } = await running({ BACKUP_KEEP: 2 });
    const paths: string[] = [];
    for (const offsetDays of [0, 40, 80, 0.1 + 365 * years, 0.2 + 365 * years, 0.3 + 365 * years, 81, 82]) {
      clock.nowMs = START_MS + offsetDays * DAY_MS;
      paths.push(await backUpNow(app, 'scheduled'));
      expect(paths.slice(-2).filter((path) => !existsSync(path))).toEqual([]);
    }
    expect(paths.map((path) => existsSync(path))).toEqual([
      true,
      true,
      false,
      false,
      false,
      true,
      true,
      true,
    ]);
  },
);

test('a schedule that was set while the clock was years ahead is due once it is put right', async () => {
  const { app, clock, names, nextDay } = await running();
  await nextDay();
  clock.nowMs += 1000;
  await backUpIfDue(app);
  expect(names()).toHaveLength(1);
  await app.redis.pexpire('troupe:backed-up', 3650 * DAY_MS);
  await backUpIfDue(app);
  expect(names()).toHaveLength(2);
});

test('neither damaged data, nor no data, nor a file that is no backup pushes out a good one', async () => {
  const { app, clock, names, nextDay } = await running({
    BACKUP_KEEP: 1,
    BACKUP_KEEP_WEEKS: 0,
    BACKUP_KEEP_MONTHS: 0,
  });
  await nextDay();
  const [good] = names();
  const junk = 'troupe-2031-01-01T00-00-00-000Z-scheduled.jsonl.gz';
  writeFileSync(join(app.config.backups.dir, junk), 'junk');
  await app.redis.hset('troupe:{main}:records', 'player/1', '{');
  await nextDay();
  await nextDay();
  const kept = [good, 'troupe-2030-01-04T00-00-00-000Z-scheduled-damaged.jsonl.gz', junk];
  expect(names()).toEqual(kept);
  expect((await judgeBackups(app)).detail).toMatch(/failing.*2030-01-02 00:00 UTC.*player\/1 in main/);

  await app.redis.flushdb();
  await nextDay();
  expect(names()).toEqual(kept);
  clock.nowMs += DAY_MS;
  await backUpNow(app, 'scheduled').catch(() => {});
  expect(names()).toContain(good);
});

test('a failing schedule shows in doctor, the console and the metrics, until a backup succeeds', async () => {
  const { app, clock, nextDay } = await running();
  const { dir } = app.config.backups;
  const metrics = async () => (await metricsOf(app).metrics()).match(/^troupe_\w*backup.*/gm);
  await nextDay();
  const lastGood = `troupe_last_good_backup_timestamp_seconds ${clock.nowMs / 1000}`;
  expect(await metrics()).toEqual([lastGood, 'troupe_backups_failing 0']);

  rmSync(dir, { recursive: true });
  writeFileSync(dir, '');
  await nextDay();
  expect(await metrics()).toEqual([lastGood, 'troupe_backups_failing 1']);
  const finding = { isOk: false, detail: expect.stringContaining(dir) };
  expect(await judgeBackups(app)).toMatchObject(finding);
  expect((await readOverview(app, games, await app.health.report())).backups).toMatchObject(finding);

  rmSync(dir);
  await backUpNow(app);
  expect(await judgeBackups(app)).toEqual({ isOk: true, detail: expect.stringContaining('2030-01-03') });
  clock.nowMs += 2 * DAY_MS;
  expect((await judgeBackups(app)).detail).toContain('overdue');
});

test('a draft that a killed process left is removed, and one that is being written is not', async () => {
  const { app, names } = await running();
  const path = await backUpNow(app);
  for (const draft of ['old', 'new']) writeFileSync(`${path}.${draft}.part`, '');
  utimesSync(`${path}.old.part`, 0, 0);
  await backUpNow(app, 'before-season');
  expect(names().filter((name) => name.endsWith('.part'))).toEqual([`${basename(path)}.new.part`]);
});

describe('pruning', () => {
  const STRAY = Buffer.from('a save that no game lists');

  async function withStray() {
    const { app, clock } = await running();
    const shelf = new Shelf(app.config.dataDir, GUILD_ID);
    const [{ id: listed }] = await shelf.list();
    await shelf.keep(STRAY);
    for (const { id } of await shelf.list()) utimesSync(shelf.pathOf(id), START_MS / 1000, START_MS / 1000);
    const pruner = new Pruner(app);
    const passes = async (count) => {
      for (let pass = 0; pass < count; pass++) await pruner.pass();
      expect(await shelf.fetch(listed)).toBeDefined();
      return (await shelf.fetch(digestOf(STRAY))) ? 'kept' : 'pruned';
    };
    return { app, clock, shelf, passes };
  }

  test('a save that no game refers to goes once it is a day old', async () => {
    const { clock, passes } = await withStray();
    expect(await passes(2)).toBe('kept');
    clock.nowMs += DAY_MS;
    expect(await passes(1)).toBe('pruned');
  });

  test('an upload under way is safe, even from a clock that is years out', async () => {
    const { clock, shelf, passes } = await withStray();
    clock.nowMs += 3650 * DAY_MS;
    expect(await passes(1)).toBe('kept');
    await shelf.keep(STRAY);
    expect(await passes(1)).toBe('kept');
    expect(await passes(1)).toBe('pruned');
  });

  test('nothing goes while a record is damaged, or the world is empty', async () => {
    const { app, clock, passes } = await withStray();
    clock.nowMs += DAY_MS;
    await app.redis.hset(`troupe:{${GUILD_ID}}:records`, 'game/played', '{');
    expect(await passes(2)).toBe('kept');
    await app.redis.del(await app.redis.keys(`troupe:{${GUILD_ID}}:*`));
    expect(await passes(2)).toBe('kept');
  });
});
