import { expect, onTestFinished, test } from 'vitest';
import { grant, startRedis, urlAsUser } from '../support/redis.ts';
import { startTroupe } from '../support/troupe.ts';
import { PATIENCE, prepareCrowd } from './crowd.ts';

const TRACE = 'troupe:{main}:list:trace';

test('a server says when Redis refuses it, loses nothing, and recovers by itself', async () => {
  const redis = await startRedis({ appendfsync: 'always' });
  onTestFinished(() => redis.stop());
  await grant(redis);
  const crowd = await prepareCrowd({ REDIS_URL: redis.url });
  const troupe = await startTroupe({ env: { ...crowd.env, REDIS_URL: urlAsUser(redis) } });
  onTestFinished(() => troupe.kill().then(() => {}));
  await crowd.arrive();

  async function unwellParts() {
    const { parts } = (await (await fetch(`${troupe.url}/readyz`)).json()) as any;
    return Object.keys(parts).filter((name) => !parts[name].isOk);
  }

  const faults = [
    { part: 'rights', cause: () => grant(redis, '-@list'), mend: () => grant(redis) },
    { part: 'rights', cause: () => grant(redis, 'resetkeys', '~troupe:*'), mend: () => grant(redis) },
    { part: 'worlds', cause: () => redis.call('SET', TRACE, 'stray'), mend: () => redis.call('DEL', TRACE) },
  ];
  for (const { part, cause, mend } of faults) {
    await crowd.isHeard();
    await expect.poll(unwellParts, PATIENCE).toEqual([]);
    await cause();
    await expect.poll(unwellParts, PATIENCE).toContain(part);
    await mend();
  }

  await crowd.settleUp();
  await expect.poll(unwellParts, PATIENCE).toEqual([]);
  expect(troupe.output()).not.toContain('A turn failed');
}, 240_000);
