import { vi } from 'vitest';
import { freePort } from '../../src/platform/setup/ports.ts';
import { startRedis, type TestRedis } from '../support/redis.ts';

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
  const all = nodes as TestRedis[];
  for (const node of all) {
    const isReady = async () => String(await node.call('CLUSTER', 'INFO')).includes('cluster_state:ok');
    await vi.waitUntil(isReady, { timeout: 60_000 });
  }
  const slotOf = async (name: string) => Number(await all[0]!.call('CLUSTER', 'KEYSLOT', name));
  const owners = new Map<number, TestRedis>();
  const ownerOf = (slot: number) =>
    owners.get(slot) ?? all[SLOT_RANGES.findIndex(([, last]) => slot <= last)]!;

  /** Moves a hash tag to another node as `redis-cli --cluster reshard` does, with a pause once its lists are there. */
  async function move(tag: string, halfway: () => Promise<unknown> = async () => {}) {
    const slot = await slotOf(tag);
    const from = ownerOf(slot);
    const to = all[(all.indexOf(from) + 1) % all.length]!;
    const [fromId, toId] = [
      String(await from.call('CLUSTER', 'MYID')),
      String(await to.call('CLUSTER', 'MYID')),
    ];
    const keys = () => from.call('CLUSTER', 'GETKEYSINSLOT', slot, 10_000) as Promise<string[]>;
    const send = (some: string[]) =>
      some.length > 0 && from.call('MIGRATE', '127.0.0.1', to.port, '', 0, 10_000, 'KEYS', ...some);

    await to.call('CLUSTER', 'SETSLOT', slot, 'IMPORTING', fromId);
    await from.call('CLUSTER', 'SETSLOT', slot, 'MIGRATING', toId);
    await send((await keys()).filter((key) => key.includes(':list:')));
    await halfway();
    for (let left = await keys(); left.length > 0; left = await keys()) await send(left);
    for (const node of new Set([to, from, ...all])) await node.call('CLUSTER', 'SETSLOT', slot, 'NODE', toId);
    owners.set(slot, to);
  }

  return {
    move,
    /** The node of a world's id, or of a key. */
    nodeOf: async (name: string) => ownerOf(await slotOf(name)),
    nodes: all,
    url: all[0]!.url,
    stop: () => Promise.all(all.map((node) => node.stop())).then(() => {}),
  };
}
