import { vi } from 'vitest';
import { freePort } from '../../src/setup/ports.ts';
import { startRedis } from '../support/redis.ts';

const SLOT_RANGES = [
  [0, 5460],
  [5461, 10_922],
  [10_923, 16_383],
] as const;

/** A real Redis Cluster of three primaries. */
export async function startCluster() {
  const nodes = [];
  for (const [first, last] of SLOT_RANGES) {
    const busPort = await freePort();
    const node = await startRedis({
      'cluster-enabled': 'yes',
      'cluster-port': busPort,
      appendfsync: 'always',
    });
    await node.call('CLUSTER', 'ADDSLOTSRANGE', first, last);
    await nodes[0]?.call('CLUSTER', 'MEET', '127.0.0.1', node.port, busPort);
    nodes.push(node);
  }
  const all = nodes as Awaited<ReturnType<typeof startRedis>>[];
  for (const node of all) {
    const isReady = async () => String(await node.call('CLUSTER', 'INFO')).includes('cluster_state:ok');
    await vi.waitUntil(isReady, { timeout: 60_000 });
  }
  return {
    nodes: all,
    url: all[0]!.url,
    stop: () => Promise.all(all.map((node) => node.stop())).then(() => {}),
  };
}
