import { join } from 'node:path';
import { Redis } from 'ioredis';
import { expect, onTestFinished, vi } from 'vitest';
import { startChild } from '../../src/platform/setup/child.ts';
import { requireProgram } from '../../src/platform/setup/install.ts';
import { freePort, LOOPBACK } from '../../src/platform/setup/ports.ts';
import { REDIS } from '../../src/platform/setup/programs.ts';
import { REDIS_TUNING } from '../../src/platform/setup/redis-server.ts';
import { startRedis } from '../support/redis.ts';
import { scratchDir } from '../support/scratch.ts';

const PATIENCE = { timeout: 30_000, interval: 50 };

/** A primary and its replica, on the private Redis's settings. */
export async function startPair(settings = {}) {
  const both = { ...REDIS_TUNING, 'repl-diskless-sync-delay': 0, ...settings };
  const [primary, replica] = await Promise.all([startRedis(both), startRedis(both)]);
  onTestFinished(() => Promise.all([primary.stop(), replica.stop()]).then(() => {}));
  await replica.call('REPLICAOF', LOOPBACK, primary.port);
  await expect.poll(() => replica.call('INFO', 'replication'), PATIENCE).toContain('master_link_status:up');

  /** Waits until the replica has all that the primary has now. */
  async function replicated() {
    const serial = await primary.call('INCR', 'replicated');
    await expect.poll(() => replica.call('GET', 'replicated'), PATIENCE).toBe(String(serial));
  }
  return { primary, replica, replicated };
}

/** Three real sentinels that watch the primary as `games`, once they know each other and the replica. */
export async function startSentinels(primaryPort: number, passwords: { redis: string; sentinel: string }) {
  const program = await requireProgram(REDIS);
  const start = async () => {
    const port = await freePort();
    const settings = [
      `bind ${LOOPBACK}`,
      `port ${port}`,
      `requirepass ${passwords.sentinel}`,
      `sentinel monitor games ${LOOPBACK} ${primaryPort} 2`,
      `sentinel auth-pass games ${passwords.redis}`,
      'sentinel down-after-milliseconds games 2000',
      'sentinel failover-timeout games 4000',
    ];
    const file = join(scratchDir({ 'sentinel.conf': `${settings.join('\n')}\n` }), 'sentinel.conf');
    const child = await startChild(program, [file, '--sentinel'], port);
    const client = new Redis({ port, host: LOOPBACK, password: passwords.sentinel }).on('error', () => {});
    onTestFinished(() => child.kill('SIGKILL').then(() => client.disconnect()));
    const isInformed = async () => /slaves=1,sentinels=3/.test(await client.info('sentinel'));
    return { address: `${LOOPBACK}:${port}`, kill: () => child.kill('SIGKILL'), isInformed };
  };
  const sentinels = [await start(), await start(), await start()] as const;
  for (const { isInformed } of sentinels) await vi.waitUntil(isInformed, PATIENCE);
  return sentinels;
}
