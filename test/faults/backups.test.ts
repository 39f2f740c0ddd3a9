import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { idlerpg } from '../../machines/idlerpg/index.ts';
import { REALM } from '../../machines/idlerpg/protocol.ts';
import { Shelf } from '../../src/games/civ/saves/shelf.ts';
import { backUp } from '../../src/platform/backup/back-up.ts';
import { checkBackup } from '../../src/platform/backup/check.ts';
import { keptOpsToken } from '../../src/platform/setup/data-dir.ts';
import { importOf } from '../machines/idlerpg/realm.ts';
import { startRedis } from '../support/redis.ts';
import { runTroupe, scratchDir, startTroupe } from '../support/troupe.ts';
import { PATIENCE, prepareCrowd } from './crowd.ts';
import { canMount, mountSmallDisk } from './small-disk.ts';

const TIME_LIMIT_MS = 240_000;
const OPS_TOKEN = 'a-token-for-the-fault-run';
const hasSmallDisk = canMount();

async function startPlaying(settings = {}) {
  const redis = await startRedis({ appendfsync: 'always', rdbcompression: 'no' });
  onTestFinished(() => redis.stop());
  const crowd = await prepareCrowd({ REDIS_URL: redis.url });
  const env = { ...crowd.env, OPS_TOKEN, TROUPE_DATA: scratchDir(), ...settings };
  async function start() {
    const troupe = await startTroupe({ env });
    onTestFinished(() => troupe.kill().then(() => {}));
    const headers = { Authorization: `Bearer ${OPS_TOKEN}` };
    return { ...troupe, page: async (path: string) => (await fetch(troupe.url + path, { headers })).text() };
  }
  const troupe = await start();
  await crowd.arrive();
  return { redis, crowd, env, troupe, start };
}

test.skipIf(!hasSmallDisk)(
  'a full backup disk is reported by its path, costs no backup, and holds up no game',
  async () => {
    const disk = await mountSmallDisk();
    const { crowd, troupe } = await startPlaying({
      BACKUP_DIR: disk.dir,
      BACKUP_EVERY_HOURS: 0.0002,
      BACKUP_KEEP: 1000,
    });
    const backups = () => readdirSync(disk.dir).filter((name) => name.endsWith('.gz'));
    await expect.poll(() => backups().length, PATIENCE).toBeGreaterThan(0);

    const good = backups();
    disk.fill();
    await expect.poll(() => troupe.page('/metrics'), PATIENCE).toContain('troupe_backups_failing 1');
    expect(await troupe.page('/ops')).toMatch(new RegExp(`role="alert".*${disk.dir}/troupe-.*ENOSPC`));
    await crowd.isHeard();
    for (const name of good)
      expect((await checkBackup(crowd.observer, join(disk.dir, name))).damage).toEqual([]);

    disk.makeRoom();
    await expect.poll(() => troupe.page('/metrics'), PATIENCE).toContain('troupe_backups_failing 0');
    await expect
      .poll(() => readdirSync(disk.dir).filter((name) => name.endsWith('.part')), PATIENCE)
      .toEqual([]);
    await crowd.settleUp();
  },
  TIME_LIMIT_MS,
);

test.skipIf(!hasSmallDisk)(
  'a full data disk names the file that it refused, and keeps a token that it has',
  async () => {
    const disk = await mountSmallDisk();
    const token = await keptOpsToken(disk.dir);
    disk.fill();
    expect(await keptOpsToken(disk.dir)).toBe(token);
    await expect(keptOpsToken(`${disk.dir}/new`)).rejects.toThrow(/new\/ops-token.*ENOSPC/);
    await expect(new Shelf(disk.dir, '1').keep(Buffer.from('a save'))).rejects.toThrow(
      /saves\/1\/\w+\.Civ5Save.*ENOSPC/,
    );
  },
);

test(
  'a damaged record stops its realm alone, which plays on once the record is taken from a backup',
  async () => {
    const { redis, crowd, env, troupe, start } = await startPlaying();
    const realm = crowd.observer.runtime.world(idlerpg, 'main');
    await realm.submit({ to: REALM, event: importOf({ Sleeper: { online: false } }) }, { cause: 'test' });
    const key = `player/${await realm.read(({ view }) => view.byName('Sleeper')!.id)}`;
    const file = join(scratchDir(), 'good.jsonl.gz');
    await backUp(crowd.observer, file);

    await troupe.stop();
    await redis.call('HSET', 'troupe:{main}:records', key, '{"secret":hunter2hash}');
    const restarted = await start();
    await expect.poll(restarted.output, PATIENCE).toContain(`${key} cannot be read`);
    await expect.poll(async () => (await fetch(`${restarted.url}/readyz`)).status, PATIENCE).toBe(503);
    await crowd.leaguesMove();

    expect(await runTroupe(['repair', 'main', key, '--from', file], { env })).toMatchObject({ code: 0 });
    await crowd.settleUp();
    expect(await restarted.page('/api/realms/main/players/Sleeper')).toContain('"name":"Sleeper"');
    expect(restarted.output()).not.toContain('hunter2');
  },
  TIME_LIMIT_MS,
);
