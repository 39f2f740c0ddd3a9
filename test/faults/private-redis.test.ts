import { appendFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { runTroupe, scratchDir, startTroupe } from '../support/troupe.ts';
import { PATIENCE, prepareCrowd } from './crowd.ts';

test('on the private Redis, the games outlive deleted files and a power cut, and FLUSHALL ends in a restore', async () => {
  const dataDir = scratchDir();
  const dir = join(dataDir, 'redis');
  const crowd = await prepareCrowd({ TROUPE_DATA: dataDir });
  const { env, observer } = crowd;
  const troupe = await startTroupe({ env });
  onTestFinished(() => troupe.kill().then(() => {}));
  await crowd.arrive();
  const pid = () => Number(readFileSync(join(dir, 'redis.pid'), 'utf8'));

  const first = pid();
  for (const name of readdirSync(dir)) rmSync(join(dir, name), { recursive: true });
  await expect.poll(pid, PATIENCE).not.toBeOneOf([first, 0]);
  await crowd.isHeard();

  // The keepers would start it again at once, so the log is damaged while it is frozen.
  const second = pid();
  process.kill(second, 'SIGSTOP');
  await sleep(100);
  const names = readdirSync(dir, { recursive: true, encoding: 'utf8' });
  appendFileSync(
    join(
      dir,
      names.find((name) => /^appendonly(dir.*incr)?\.aof$/.test(name))!,
    ),
    Buffer.alloc(4096),
  );
  process.kill(second, 'SIGKILL');
  await crowd.settleUp();
  expect(readdirSync(dir).filter((name) => name.startsWith('damaged-'))).toHaveLength(1);

  const backup = join(scratchDir(), 'all.jsonl.gz');
  expect(await runTroupe(['backup', backup], { env })).toMatchObject({ code: 0 });
  await observer.redis.flushall();
  expect(await troupe.exited).toBe(1);
  expect(troupe.output()).toContain('troupe restore');
  expect(await observer.redis.keys('troupe:{*')).toEqual([]);

  expect(await runTroupe(['restore', backup], { env })).toMatchObject({ code: 0 });
  await crowd.auditTalkers();
}, 240_000);
