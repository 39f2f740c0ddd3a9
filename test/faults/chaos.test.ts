import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Dice } from '../../machines/kit/dice.ts';
import { REDIS_TUNING } from '../../src/platform/setup/redis-server.ts';
import { startRedis } from '../support/redis.ts';
import { startTroupe } from '../support/troupe.ts';
import { prepareCrowd } from './crowd.ts';

/** `TROUPE_KILLS=200` is the long run. */
const KILLS = Number(process.env.TROUPE_KILLS ?? 4);
/** Longer than a lease, and than a connection's patience. */
const LONG_SILENCE_MS = 16_000;

test(
  `nothing acknowledged is lost or doubled through ${KILLS} kills and every other mishap`,
  async () => {
    const redis = await startRedis(REDIS_TUNING);
    onTestFinished(() => redis.stop());
    const crowd = await prepareCrowd({ REDIS_URL: redis.url });
    let troupe = await startTroupe({ env: crowd.env });
    onTestFinished(() => troupe.kill().then(() => {}));
    await crowd.arrive();

    const dice = new Dice(1);
    const aWhile = () => sleep(dice.between(50, 1000));
    async function killTroupe() {
      await troupe.kill();
      // A bot that keeps crashing stays off Discord for minutes, and the leagues would sit the run out.
      await deleteKeys('troupe:discord-logins:*');
      troupe = await startTroupe({ env: crowd.env });
    }
    async function killRedis() {
      await redis.kill();
      await aWhile();
      await redis.restart();
    }
    async function silenceRedis(durationMs = 1500) {
      process.kill(redis.pid, 'SIGSTOP');
      await sleep(durationMs).finally(() => process.kill(redis.pid, 'SIGCONT'));
    }
    async function fillRedis() {
      await redis.call('CONFIG', 'SET', 'maxmemory', 1);
      await sleep(1500);
      await redis.call('CONFIG', 'SET', 'maxmemory', 0);
    }
    async function deleteKeys(pattern) {
      await redis.call('DEL', 'none', ...((await redis.call('KEYS', pattern)) as string[]));
    }
    const deleteJobs = () => deleteKeys('troupe-jobs:*');

    const mishaps = Array.from({ length: KILLS }, (_, index) => [
      index % 2 ? killTroupe : killRedis,
      ...(index % 20 === 19 ? [silenceRedis, fillRedis, deleteJobs] : []),
    ]);
    for (const mishap of dice.shuffle(mishaps.flat())) {
      await aWhile();
      await mishap();
      await crowd.isHeard();
    }
    // A new process would hide a failure to recover, so the last one has to get over each of these by itself.
    for (const mishap of [killRedis, () => silenceRedis(LONG_SILENCE_MS), fillRedis, deleteJobs]) {
      await mishap();
      await crowd.isPlaying();
    }

    const acknowledged = await crowd.settleUp();
    console.log({ kills: KILLS, ...acknowledged });
    expect(troupe.output()).not.toContain('A turn failed');
  },
  180_000 + KILLS * 30_000,
);
