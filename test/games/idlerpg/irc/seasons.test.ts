import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { MAX_IMPORTS_PER_TURN, OPERATOR } from '../../../../machines/idlerpg/events.ts';
import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import { playerAt, REALM } from '../../../../machines/idlerpg/protocol.ts';
import { judgeBackups } from '../../../../src/platform/backup/status.ts';
import { crowdOf, importOf } from '../../../machines/idlerpg/realm.ts';
import { endSeason } from '../../../machines/idlerpg/tables/moves.ts';
import { openTestApp } from '../../../support/app.ts';
import { User } from '../../../support/irc/user.ts';
import { startNgircd } from '../../../support/ngircd.ts';
import { startRedis } from '../../../support/redis.ts';
import { runTroupe, scratchDir, startTroupe, type RunningTroupe } from '../../../support/troupe.ts';
import { eventually, realmsOn } from './support/realm.ts';

const CROWD = 4000;

let ngircd: Awaited<ReturnType<typeof startNgircd>>;
beforeAll(async () => void (ngircd = await startNgircd()));
afterAll(() => ngircd.stop());
const { open } = realmsOn(() => ngircd);

test.concurrent('a level ends the season, but not before a backup has been made', async (context) => {
  const realm = await open(context, { season: { level: 1 } });
  const { dir } = realm.app.config.backups;
  mkdirSync(dirname(dir), { recursive: true });
  writeFileSync(dir, 'in the way');
  const [ann, bob] = [await realm.player('ann'), await realm.player('bob')];
  await ann.ask('FAME', /Season 1 ends when a player levels up to 1 or beyond/);
  await realm.decree({ type: 'command', by: OPERATOR, order: { type: 'push', name: 'bob', seconds: 600 } });

  const condition = async () => (await realm.app.health.report()).parts[`season:${realm.world.id}`];
  const failing = {
    isOk: false,
    detail: expect.stringMatching(/Season 1 cannot end without a backup.*EEXIST/),
  };
  await eventually(async () => expect(await condition()).toEqual(failing));
  expect(await judgeBackups(realm.app)).toMatchObject(failing);
  expect(await realm.profile('bob')).toMatchObject({ level: 1 });
  expect(await realm.rate()).toBe(1);

  rmSync(dir);
  await ann.hears(/Season 1 is over! On the podium: #1 bob \(level 1\), #2 ann \(level 0\)\. Season 2/);
  await ann.hears(/bob earns 2 achievements: “On the Podium”/);
  expect(readdirSync(dir)).toEqual([expect.stringMatching(/before-season/)]);
  await bob.ask('WHOAMI', /You are bob, the level 0/);
  await ann.ask('FAME', /Season 1: #1 bob \(level 1\), #2 ann \(level 0\)\. You came #2 of 2, at level 0/);
  await ann.ask('FAME 2', /No season 2 has ended/);
  await eventually(async () => expect(await condition()).toBeUndefined());
  expect(await judgeBackups(realm.app)).toMatchObject({ isOk: true });
}, 60_000);

test.concurrent('kill -9 in the middle of a reset leaves nobody in the old season', async ({
  onTestFinished,
}) => {
  const redis = await startRedis();
  const app = await openTestApp({ REDIS_URL: redis.url });
  let troupe: RunningTroupe | undefined;
  onTestFinished(async () => {
    await Promise.all([troupe?.kill(), app.close()]);
    await redis.stop();
  });
  const world = app.runtime.world(idlerpg, 'main');
  const cast = Object.entries(crowdOf(CROWD, (index) => ({ level: 20, wait: 1000 + index, online: false })));
  while (cast.length > 0) {
    const event = importOf(Object.fromEntries(cast.splice(0, MAX_IMPORTS_PER_TURN)));
    await world.submit({ to: REALM, event }, { cause: 'test' });
  }
  const ids = Array.from({ length: CROWD }, (_, index) => index + 1);
  const countVeterans = () =>
    world.read(({ view }) => [...view.entries()].filter(({ level }) => level > 0).length);
  const finishLists = ids.map((id) => `troupe:{main}:list:${playerAt(id)}/logs/finishes`);

  const env = {
    REDIS_URL: redis.url,
    IRC_URL: ngircd.url(),
    IRC_LINES_PER_SECOND: 0,
    BACKUP_DIR: scratchDir(),
  };
  const cal = await (
    await User.connect('cal', { port: ngircd.port, channel: '#idlerpg', bot: 'IdleRPG' })
  ).join();
  troupe = await startTroupe({ env });
  await cal.hears(/^:IdleRPG!\S+ JOIN /);
  await cal.register();
  await world.submit(endSeason(), { cause: 'test' });
  await vi.waitUntil(() => app.redis.exists(finishLists), { interval: 1, timeout: 30_000 });
  await troupe.kill();
  expect(await countVeterans()).toBeGreaterThan(0);
  expect(await countVeterans()).toBeLessThan(CROWD);

  troupe = await startTroupe({ env });
  await eventually(async () => expect(await world.read(({ view }) => view.isBroadcasting())).toBe(false));
  expect(await countVeterans()).toBe(0);
  expect(await Promise.all(ids.map((id) => world.log(playerAt(id), 'finishes')))).toEqual(
    ids.map((place) => [{ season: 1, place, players: CROWD + 1, level: 20 }]),
  );

  const end = (flags: string[], more = {}) =>
    runTroupe(['season', 'end', ...flags], { env: { ...env, ...more } });
  const blocked = join(scratchDir(), 'file');
  writeFileSync(blocked, '');
  expect(await Promise.all([end([]), end(['--yes'], { BACKUP_DIR: blocked })])).toMatchObject([
    { code: 1, stderr: expect.stringMatching(/would end season 2 of main.*Add --yes/) },
    { code: 1, stderr: expect.stringMatching(/Season 2 goes on, as it cannot end without a backup/) },
  ]);
  expect(await end(['--yes'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Season 3 has begun/),
  });
  await cal.hears(/Season 2 is over! On the podium: #1 cal/);

  await troupe.stop();
  expect(await end(['--realm', 'main', '--yes'])).toMatchObject({ code: 0 });
  expect(await world.log(playerAt(CROWD + 1), 'finishes')).toMatchObject([
    { season: 3 },
    { season: 2 },
    { season: 1 },
  ]);
  expect(readdirSync(env.BACKUP_DIR).filter((name) => name.includes('before-season'))).toHaveLength(2);
}, 180_000);
