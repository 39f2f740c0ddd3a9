import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { REDIS_TUNING } from '../../src/platform/setup/redis-server.ts';
import { startRedis } from '../support/redis.ts';
import { runTroupe, scratchDir, startTroupe } from '../support/troupe.ts';
import { startCluster } from './cluster.ts';
import { PATIENCE, prepareCrowd } from './crowd.ts';

const TIME_LIMIT_MS = 240_000;

/** Two processes of each role, with Discord's two shards apart. */
async function startFleet(redisUrl: string) {
  const crowd = await prepareCrowd({ REDIS_URL: redisUrl }, { shards: 2 });
  async function start(role: string, env = {}) {
    const troupe = await startTroupe({ args: ['--roles', role], env: { ...crowd.env, ...env } });
    onTestFinished(() => troupe.kill().then(() => {}));
    return troupe;
  }
  const pairOf = (role: string) => Promise.all([start(role), start(role)]);
  const [gateways, workers] = await Promise.all([pairOf('irc'), pairOf('jobs')]);
  const [sites] = await Promise.all([
    pairOf('web'),
    ...[0, 1].map((id) => start('discord', { DISCORD_SHARDS: `${id}/2` })),
  ]);
  await crowd.arrive();
  await crowd.isHeard();

  async function holder() {
    const { holder: name } = await crowd.observer.store.meta('main');
    return gateways.find(({ pid }) => name?.split(' ')[1] === String(pid));
  }

  async function expectSitesToAgree() {
    const route = async ({ url }: { url: string }) =>
      ((await (await fetch(`${url}/api/realms/main/players/ann`)).json()) as any).penalties.message;
    const [one, other] = await Promise.all(sites.map(route));
    expect(one).toBeGreaterThan(0);
    expect(other).toBe(one);
  }

  return { crowd, workers, holder, expectSitesToAgree };
}

test(
  'on one Redis, a standby takes over from a frozen holder, which does no harm when it wakes',
  async () => {
    const redis = await startRedis(REDIS_TUNING);
    onTestFinished(() => redis.stop());
    const { crowd, holder, expectSitesToAgree } = await startFleet(redis.url);

    const frozen = (await holder())!;
    process.kill(frozen.pid, 'SIGSTOP');
    await vi.waitUntil(async () => ![frozen, undefined].includes(await holder()), PATIENCE);
    await crowd.isHeard();
    process.kill(frozen.pid, 'SIGCONT');
    await expect.poll(() => frozen.output(), PATIENCE).toContain('lost the lease');

    await crowd.settleUp();
    await expectSitesToAgree();
  },
  TIME_LIMIT_MS,
);

test(
  'on a Redis Cluster, the games outlive a holder, a worker, a node and a resharding, and are backed up',
  async () => {
    const cluster = await startCluster();
    onTestFinished(cluster.stop);
    const { crowd, workers, holder, expectSitesToAgree } = await startFleet(cluster.url);

    await (await holder())!.kill();
    await workers[0].stop();
    await crowd.isHeard();
    await (await cluster.nodeOf('main')).restart();
    await crowd.isPlaying();
    // BullMQ's queues have their names for hash tags.
    for (const tag of ['main', crowd.guildIds()[0]!, 'realm-main', 'deliveries'])
      await cluster.move(tag, () => sleep(300));

    await crowd.settleUp();
    await expectSitesToAgree();
    const sizes = await Promise.all(cluster.nodes.map((node) => node.call('DBSIZE')));
    expect(sizes.filter((size) => size !== 0).length).toBeGreaterThan(1);
    const backup = await runTroupe(['backup', `${scratchDir()}/all.jsonl.gz`], { env: crowd.env });
    expect(backup.stdout).toContain(`${1 + crowd.guildIds().length} worlds`);
  },
  TIME_LIMIT_MS,
);
