import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { startChild } from '../../src/platform/setup/child.ts';
import { requireProgram } from '../../src/platform/setup/install.ts';
import { freePort, LOOPBACK } from '../../src/platform/setup/ports.ts';
import { REDIS } from '../../src/platform/setup/programs.ts';

export type TestRedis = Awaited<ReturnType<typeof startRedis>>;

/**
 * A real Redis on a free port and a disk of its own. `settings` override its configuration.
 * It writes its log before each reply but leaves syncing to the system, which is enough to survive `kill -9`.
 */
export async function startRedis(settings: Record<string, string | number> = {}) {
  const program = await requireProgram(REDIS);
  const dir = await mkdtemp(join(tmpdir(), 'troupe-redis-'));
  const port = await freePort();
  const url = `redis://${LOOPBACK}:${port}`;
  const defaults = {
    bind: LOOPBACK,
    port,
    dir,
    save: '',
    appendonly: 'yes',
    appendfsync: 'no',
    hz: 100,
  };
  const args = Object.entries({ ...defaults, ...settings }).flatMap(([key, value]) => [
    `--${key}`,
    `${value}`,
  ]);
  let child = await startChild(program, args, port);

  /** Runs one command on a connection of its own, once the data is loaded. */
  async function call(command: string, ...rest: (string | number)[]) {
    const redis = new Redis(url, { password: settings.requirepass?.toString() });
    try {
      return await redis.call(command, ...rest);
    } finally {
      redis.disconnect();
    }
  }

  return {
    url,
    port,
    dir,
    call,
    get pid() {
      return child.pid;
    },
    flush: () => call('FLUSHALL'),
    kill: () => child.kill('SIGKILL'),
    /** Kills it if it still runs, and brings it back on the same port and disk. */
    async restart() {
      await child.kill('SIGKILL');
      child = await startChild(program, args, port);
      await call('PING');
    },
    async stop() {
      await child.kill('SIGKILL');
      await rm(dir, { recursive: true, force: true });
    },
  };
}

/** Gives the user `troupe` the rights that the docs ask for, and then applies the ACL rules. */
export function grant(redis: TestRedis, ...rules: string[]) {
  const documented = ['on', '>sesame', 'resetkeys', '~troupe:*', '~troupe-jobs:*', '+@all', '-@admin'];
  return redis.call('ACL', 'SETUSER', 'troupe', ...documented, ...rules);
}

export const urlAsUser = (redis: TestRedis) => redis.url.replace('//', '//troupe:sesame@');
