import { existsSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { pause, within } from '../../runtime/patience.ts';
import { messageOf, Problem } from '../../runtime/problem.ts';
import type { Service } from '../../runtime/service.ts';
import type { Log } from '../log.ts';
import { makeDataDir, OWNER_ONLY } from './data-dir.ts';
import { lockFolder } from './folder-lock.ts';
import { requireProgram } from './install.ts';
import { isListening } from './ports.ts';
import { REDIS } from './programs.ts';
import { hasWholeLog } from './redis-log.ts';
import { clientOf, failure, socketPath, startRedis, type RedisHome } from './redis-server.ts';

export interface PrivateRedis extends Service {
  url: string;
  /** Why it could not be started again, or its files be put back, while that lasts. */
  trouble: () => string | undefined;
}

const KEEPER = 'troupe-keeper';
/** Whoever holds the lock may be waiting for a large data set to load. */
const LOCK_TIMEOUT_MS = 120_000;
const WATCH_EVERY_MS = 1000;
const REWRITE_POLL_MS = 20;
const STOP_TIMEOUT_MS = 10_000;

/**
 * The Redis that all Troupe processes on one data folder share. Each holds a named connection to it: the first in
 * starts it, any of them restarts it, and the last out stops it. So one that `kill -9` left behind is simply adopted.
 */
export async function keepPrivateRedis(dataDir: string, log: Log): Promise<PrivateRedis> {
  const dir = join(dataDir, 'redis');
  const home = { program: await requireProgram(REDIS), dataDir, dir, socket: await socketPath(dir) };
  const stopping = new AbortController();
  let keeper = await enter(home, log);
  let trouble: string | undefined;

  async function tend(): Promise<void> {
    if (keeper.status === 'ready') await mend(home, keeper, log);
    if (keeper.status === 'ready') return;
    log.warn('The private Redis stopped; starting it again');
    keeper = await enter(home, log);
  }

  async function keepWatch(): Promise<void> {
    for (;;) {
      await pauseWhileConnected(keeper, stopping.signal);
      if (stopping.signal.aborted) return;
      trouble = await tend().then(() => undefined, messageOf);
      if (trouble) log.error(trouble);
    }
  }

  const watching = keepWatch();
  return {
    url: `unix://${home.socket}`,
    trouble: () => trouble,
    async stop() {
      stopping.abort();
      await watching;
      try {
        if (keeper.status === 'ready') await mend(home, keeper, log);
        if (keeper.status === 'ready') await exclusively(dir, () => within(STOP_TIMEOUT_MS, leave(keeper)));
      } finally {
        if (keeper.status !== 'end') keeper.disconnect();
      }
    },
  };
}

async function pauseWhileConnected(keeper: Redis, signal: AbortSignal): Promise<void> {
  const over = new AbortController();
  const end = (): void => over.abort();
  keeper.once('end', end);
  signal.addEventListener('abort', end);
  if (!signal.aborted) await pause(WATCH_EVERY_MS, over.signal);
  keeper.off('end', end);
  signal.removeEventListener('abort', end);
}

function enter(home: RedisHome, log: Log): Promise<Redis> {
  return exclusively(home.dir, async () => {
    if (!(await isListening({ path: home.socket }))) await startRedis(home, log);
    const keeper = clientOf(home.socket, KEEPER);
    try {
      await keeper.connect();
    } catch {
      throw await failure(home.dir);
    }
    return keeper;
  });
}

async function leave(keeper: Redis): Promise<void> {
  const clients = String(await keeper.client('LIST'));
  const isLast = clients.split('\n').filter((client) => client.includes(` name=${KEEPER} `)).length === 1;
  await (isLast ? shutDown(keeper) : keeper.quit());
}

/** SHUTDOWN has no reply: the connection closes as the process exits. */
async function shutDown(keeper: Redis): Promise<void> {
  await keeper.shutdown().catch(() => undefined);
}

/**
 * Puts back what was deleted from under the server. It takes no turn at the lock, which a newcomer may be holding while
 * it waits for this very server to go.
 */
async function mend({ dir, socket }: RedisHome, keeper: Redis, log: Log): Promise<void> {
  const hasSocket = existsSync(socket);
  // Looked at twice, as a rewrite that ends meanwhile removes the files that it replaces.
  if (!(await hasWholeLog(dir)) && !(await hasWholeLog(dir))) {
    log.warn("The private Redis's log was deleted; writing it again from memory");
    await rewriteLog(dir, keeper);
  }
  if (hasSocket) return;
  log.warn("The private Redis's socket was deleted; restarting it");
  await shutDown(keeper);
}

async function rewriteLog(dir: string, keeper: Redis): Promise<void> {
  const isRewriting = async (): Promise<boolean> =>
    /aof_rewrite_(in_progress|scheduled):1/.test(await keeper.info('persistence'));
  await makeDataDir(dir);
  // The folder may be a new one. A server that an earlier release started refuses this, and can do without it if not.
  await keeper.config('SET', 'dir', dir).catch(() => undefined);
  // Another keeper may have been first. The files tell how it went.
  await keeper.bgrewriteaof().catch(() => undefined);
  while (await isRewriting()) await sleep(REWRITE_POLL_MS);
  if (await hasWholeLog(dir)) return;
  throw new Problem(
    `The private Redis's log is missing from ${dir}, and cannot be written again. The data is only in its memory.`,
  );
}

/** One process at a time comes or goes, so that none joins a server that another is stopping. */
async function exclusively<T>(dir: string, work: () => Promise<T>): Promise<T> {
  await makeDataDir(dir);
  await chmod(dir, OWNER_ONLY);
  const lock = await lockFolder(dir, LOCK_TIMEOUT_MS);
  if (!lock) throw new Problem(`Cannot lock ${dir}: another process has had it for two minutes.`);
  try {
    return await work();
  } finally {
    await lock.close();
  }
}
