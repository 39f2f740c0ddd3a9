import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { lock } from 'proper-lockfile';
import { within } from '../../runtime/patience.ts';
import { messageOf, Problem } from '../../runtime/problem.ts';
import { WHILE_LOADING } from '../../runtime/redis/connection.ts';
import type { Service } from '../../runtime/service.ts';
import type { Log } from '../log.ts';
import { makeDataDir, OWNER_ONLY } from './data-dir.ts';
import { requireProgram } from './install.ts';
import { isListening } from './ports.ts';
import { REDIS } from './programs.ts';
import { failure, socketPath, spawnRedis } from './redis-server.ts';

export interface PrivateRedis extends Service {
  url: string;
}

const KEEPER = 'troupe-keeper';
const LOCK_STALE_MS = 5000;
const LOCK_RETRY_MS = 50;
/** Whoever holds the lock may be waiting for a large data set to load. */
const LOCK_TIMEOUT_MS = 120_000;
const RESTART_RETRY_MS = 1000;
const STOP_TIMEOUT_MS = 10_000;

/**
 * The Redis that all Troupe processes on one data folder share. Each holds a named connection to it: the first in
 * starts it, any of them restarts it, and the last out stops it. So one that `kill -9` left behind is simply adopted.
 */
export async function keepPrivateRedis(dataDir: string, log: Log): Promise<PrivateRedis> {
  const program = await requireProgram(REDIS);
  const dir = join(dataDir, 'redis');
  await makeDataDir(dir);
  await chmod(dir, OWNER_ONLY);

  let isStopping = false;
  let keeper = await enter();
  let recovery = Promise.resolve();

  function enter(): Promise<Redis> {
    return exclusively(dir, async () => {
      const path = await socketPath(dir);
      if (!(await isListening({ path }))) await spawnRedis(program, dir, path);
      const connection = new Redis({
        ...WHILE_LOADING,
        path,
        connectionName: KEEPER,
        lazyConnect: true,
        retryStrategy: null,
      });
      connection.on('error', (err) => log.debug({ err }, 'The private Redis dropped its keeper'));
      try {
        await connection.connect();
      } catch {
        throw await failure(dir);
      }
      connection.once('end', () => {
        if (!isStopping) recovery = recover();
      });
      return connection;
    });
  }

  async function recover(): Promise<void> {
    log.warn('The private Redis stopped; starting it again');
    while (!isStopping) {
      try {
        keeper = await enter();
        return;
      } catch (error) {
        log.error(messageOf(error));
        await sleep(RESTART_RETRY_MS);
      }
    }
  }

  async function leave(): Promise<void> {
    if (keeper.status !== 'ready') return;
    const clients = String(await keeper.client('LIST'));
    const isLast = clients.split('\n').filter((client) => client.includes(` name=${KEEPER} `)).length === 1;
    // SHUTDOWN has no reply: the connection closes as the process exits.
    await (isLast ? keeper.shutdown() : keeper.quit()).catch(() => undefined);
  }

  return {
    url: `unix://${await socketPath(dir)}`,
    async stop() {
      isStopping = true;
      await recovery;
      try {
        await exclusively(dir, () => within(STOP_TIMEOUT_MS, leave()));
      } finally {
        if (keeper.status !== 'end') keeper.disconnect();
      }
    },
  };
}

/** Two servers on one append-only file would ruin it, and Redis takes no lock of its own. */
async function exclusively<T>(dir: string, work: () => Promise<T>): Promise<T> {
  const release = await lock(dir, {
    lockfilePath: join(dir, 'lock'),
    stale: LOCK_STALE_MS,
    retries: { retries: LOCK_TIMEOUT_MS / LOCK_RETRY_MS, minTimeout: LOCK_RETRY_MS, factor: 1 },
    // By the time a lock goes stale its Redis is listening, and the next holder finds that.
    onCompromised: () => undefined,
  }).catch((error: unknown) => {
    throw new Problem(`Cannot lock ${dir}: ${messageOf(error)}`);
  });
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
  }
}
