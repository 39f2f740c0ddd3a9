import { expect, onTestFinished, test, vi } from 'vitest';
import { idlerpg } from '../../machines/idlerpg/index.ts';
import { LOOPBACK } from '../../src/platform/setup/ports.ts';
import { openTestApp } from '../support/app.ts';
import { startNgircd } from '../support/ngircd.ts';
import { runTroupe, startTroupe } from '../support/troupe.ts';
import { PATIENCE, prepareCrowd } from './crowd.ts';
import { startPair, startSentinels } from './failover.ts';
import { startProxy } from './proxy.ts';

const TIME_LIMIT_MS = 240_000;
const BACK_WITHIN = { timeout: 30_000, interval: 100 };

test(
  'after a failover behind one address, both games go on in the same process',
  async () => {
    const { primary, replica } = await startPair();
    const address = await startProxy(primary.port);
    const crowd = await prepareCrowd({ REDIS_URL: address.url });
    const troupe = await startTroupe({ env: crowd.env });
    onTestFinished(() => troupe.kill().then(() => {}));
    await crowd.arrive();
    await crowd.isHeard();

    // As a host does it: the old primary stops taking writes, and the replica catches up before it takes over.
    await primary.call('CONFIG', 'SET', 'min-replicas-to-write', 2);
    const offsetOf = async (redis: typeof primary) =>
      Number(/master_repl_offset:(\d+)/.exec(String(await redis.call('INFO', 'replication')))![1]);
    const last = await offsetOf(primary);
    await expect.poll(() => offsetOf(replica), PATIENCE).toBeGreaterThanOrEqual(last);
    await replica.call('REPLICAOF', 'NO', 'ONE');
    address.moveTo(replica.port);
    await primary.call('REPLICAOF', LOOPBACK, replica.port);

    await expect.poll(async () => (await fetch(`${troupe.url}/readyz`)).status, BACK_WITHIN).toBe(200);
    await crowd.settleUp();
  },
  TIME_LIMIT_MS,
);

test(
  'with sentinels, a realm outlives its primary and the first sentinel',
  async () => {
    const passwords = { redis: 'for-the/data', sentinel: 'for-the+sentinels' };
    const pair = await startPair({ requirepass: passwords.redis, masterauth: passwords.redis });
    const [sentinels, ngircd] = await Promise.all([
      startSentinels(pair.primary.port, passwords),
      startNgircd(),
    ]);
    onTestFinished(() => ngircd.stop());
    const hosts = sentinels.map(({ address }) => address).join(',');
    const url = `redis+sentinel://:for-the%2Fdata@${hosts}/games?sentinelPassword=${passwords.sentinel}`;
    const realm = { IRC_URL: ngircd.url(), IRC_LINES_PER_SECOND: 0, IDLERPG_SPEED: 600, IDLERPG_NPCS: 10 };
    const [troupe, observer] = await Promise.all([
      startTroupe({ env: { REDIS_URL: url, ...realm } }),
      openTestApp({ REDIS_URL: url }),
    ]);
    onTestFinished(() => Promise.all([troupe.kill(), observer.close()]).then(() => {}));
    const levels = () =>
      observer.runtime
        .world(idlerpg, 'main')
        .read(({ view }) => view.npcs('online').reduce((sum, id) => sum + view.character(id)!.level, 0));
    const before = await vi.waitUntil(levels, PATIENCE);
    await pair.replicated();

    await Promise.all([pair.primary.kill(), sentinels[0].kill()]);
    await expect.poll(() => pair.replica.call('INFO', 'replication'), PATIENCE).toContain('role:master');

    await expect.poll(async () => (await fetch(`${troupe.url}/readyz`)).status, BACK_WITHIN).toBe(200);
    const after = await levels();
    expect(after).toBeGreaterThanOrEqual(before);
    await expect.poll(levels, PATIENCE).toBeGreaterThan(after);

    const wrong = await runTroupe(['inspect', 'x'], { env: { REDIS_URL: url.replace('/games', '/other') } });
    expect(wrong).toMatchObject({ code: 1, stderr: expect.stringContaining('/other') });
    expect(wrong.stderr + troupe.output()).not.toContain('for-the');
  },
  TIME_LIMIT_MS,
);
