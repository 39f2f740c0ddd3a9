import { once } from 'node:events';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { silentLog } from '../../src/platform/log.ts';
import { openBackend } from '../../src/runtime/backend.ts';
import { SAMPLE_PATH } from '../games/civ/sheets/sheet.ts';
import { balances, bank, deposit } from '../runtime/bank.ts';
import { keysHolding } from '../support/stored-text.ts';
import { runTroupe, scratchDir } from '../support/troupe.ts';
import { startCluster } from './cluster.ts';

let cluster: Awaited<ReturnType<typeof startCluster>>;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster.stop());

async function open(worldId: string) {
  const backend = await openBackend({ redisUrl: cluster.url, log: silentLog, definitions: [bank] });
  onTestFinished(() => backend.close());
  return { backend, world: backend.runtime.world(bank, worldId) };
}

// First, while the cluster has few keys to read through.
test('a member and then a league are erased from every node', async () => {
  const env = { REDIS_URL: cluster.url, TROUPE_DATA: scratchDir() };
  const troupe = async (...args: string[]) =>
    expect(await runTroupe(args, { env })).toMatchObject({ code: 0 });
  const holding = async (...texts: string[]) =>
    (await Promise.all(cluster.nodes.map((node) => keysHolding(node, ...texts)))).flat();
  const [guildId, memberId] = ['424242424242424242', '100000000000000001'];
  await troupe('import', 'civ', SAMPLE_PATH, '--guild', guildId);
  expect(await holding(memberId)).toContainEqual(expect.stringContaining(':list:game/'));

  await troupe('erase', 'member', memberId, '--guild', guildId, '--yes');
  expect(await holding(memberId, 'Orion')).toEqual([]);
  await troupe('erase', 'server', guildId, '--yes');
  expect(await holding(`{${guildId}}`, 'Vega')).toEqual([]);
});

test('a turn waits while its world moves to another node, and then takes effect once', async () => {
  const { backend, world } = await open('moving');
  await deposit(world, 'ann', 1);
  let told: Promise<unknown> | undefined;
  await cluster.move('moving', async () => {
    told = deposit(world, 'ann', 2);
    await Promise.race([told, once(backend.runtime.events, 'outage')]);
  });
  await told;

  const { world: seenAfresh } = await open('moving');
  expect(await balances(seenAfresh)).toEqual({ ann: 3 });
  expect(await seenAfresh.log('account/ann', 'deposits')).toEqual([2, 1]);
});

test('a world that moves while it is being loaded is loaded whole', async () => {
  const ACCOUNTS = 5000;
  const { world: written } = await open('large');
  await Promise.all(Array.from({ length: ACCOUNTS }, (_, index) => deposit(written, `n${index}`, 1)));

  const { backend, world } = await open('large');
  const scan = backend.store.scan.bind(backend.store);
  let hasMoved = false;
  backend.store.scan = async function* (worldId) {
    for await (const page of scan(worldId)) {
      if (!hasMoved) await cluster.move('large');
      hasMoved = true;
      yield page;
    }
  };
  expect(Object.keys(await balances(world))).toHaveLength(ACCOUNTS);
});

test('troupe start says in one line that a node is away, or that the whole cluster is down', async () => {
  const start = () => runTroupe(['start', '--roles', 'jobs'], { env: { REDIS_URL: survivor.url } });
  const lost = await cluster.nodeOf('troupe:restoring');
  const survivor = cluster.nodes.find((node) => node !== lost)!;
  await lost.kill();
  expect(await start()).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot use the Redis.*cluster.*\n$/),
  });

  for (const node of cluster.nodes)
    if (node !== lost) await node.call('CONFIG', 'SET', 'cluster-node-timeout', 500);
  await expect
    .poll(() => survivor.call('CLUSTER', 'INFO'), { timeout: 30_000 })
    .toContain('cluster_state:fail');
  expect(await start()).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot use the Redis.*is down\n$/),
  });
});
