/** Starting the private Redis's process, and finding its socket. */
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { lstat, mkdir, open, readFile, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { Problem } from '../../runtime/problem.ts';
import { WHILE_LOADING } from '../../runtime/redis/connection.ts';
import { isAtLeast } from '../../runtime/redis/version.ts';
import type { Log } from '../log.ts';
import { OWNER_ONLY } from './data-dir.ts';
import { lockFolder } from './folder-lock.ts';
import { repairTail } from './redis-log.ts';

const SOCKET = 'redis.sock';
const LOG_FILE = 'redis.log';
const PID_FILE = 'redis.pid';
/** The shortest limit of any system, macOS's, is 103 bytes. */
const MAX_SOCKET_PATH_LENGTH = 100;
const START_TIMEOUT_MS = 30_000;
/** Time for a server that is stopping to go. */
const EXIT_TIMEOUT_MS = 10_000;
const POLL_MS = 10;

/** What suits Troupe in any Redis, wherever it runs. */
export const REDIS_TUNING = {
  appendonly: 'yes',
  appendfsync: 'always',
  save: '',
  'maxmemory-policy': 'noeviction',
  // Blocked workers wake on this beat, so it sets how late a timer can be.
  hz: '100',
  // Compressing is up to half the work of rewriting the log, which a busy realm sets off again and again.
  rdbcompression: 'no',
};

const SETTINGS = {
  dir: '.',
  port: '0',
  unixsocket: SOCKET,
  unixsocketperm: '700',
  pidfile: PID_FILE,
  // Redis would take a damaged length in the middle of its log for a short end, and silently drop all that follows.
  'aof-load-truncated': 'no',
  ...REDIS_TUNING,
};

/** To write its data again if its folder is deleted. An older Redis allows that anyway, and refuses this setting. */
const MAY_CHANGE_DIR = { 'enable-protected-configs': 'local' };

/**
 * The socket always lies beside the data, where Redis binds it by a relative name. When its full path is too long
 * for a socket address, or awkward in a URL, clients reach it through a link in a folder of this user's own.
 */
export async function socketPath(dir: string): Promise<string> {
  const direct = join(dir, SOCKET);
  if (direct.length <= MAX_SOCKET_PATH_LENGTH && /^[\w./-]+$/.test(direct)) return direct;

  const uid = process.getuid?.();
  const links = `/tmp/troupe-${uid}`;
  await mkdir(links, { recursive: true, mode: OWNER_ONLY });
  const stats = await lstat(links);
  if (!stats.isDirectory() || stats.uid !== uid || (stats.mode & 0o077) !== 0) {
    throw new Problem(`${links} is open to other users. Remove it, or give TROUPE_DATA a shorter path.`);
  }
  const link = join(links, createHash('sha256').update(dir).digest('hex').slice(0, 24));
  await symlink(dir, link).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
  });
  return join(link, SOCKET);
}

export interface RedisHome {
  program: string;
  dataDir: string;
  /** Its own folder, inside the data folder. */
  dir: string;
  socket: string;
}

/**
 * Starts a Redis that outlives this process, since others on the same data may be using it by then. Two servers on one
 * log would ruin it, so this one inherits a lock on the data folder, and has it for as long as it lives.
 */
export async function startRedis(home: RedisHome, log: Log): Promise<void> {
  const { program, dataDir, dir } = home;
  const lock = await lockFolder(dataDir, EXIT_TIMEOUT_MS);
  if (!lock) throw await unreachable(dir);
  try {
    if (await hasStarted(home, lock.fd)) return;
    const repair = await repairTail(program, dir);
    if (!repair) throw await failure(dir);
    log.warn(
      `The private Redis's log ended in ${repair.droppedBytes} damaged bytes, as after a power cut. ` +
        `They are cut off, and the log as it was is kept in ${repair.copy}`,
    );
    if (!(await hasStarted(home, lock.fd))) throw await failure(dir);
  } finally {
    await lock.close();
  }
}

/** Whether it got as far as to load its data. */
async function hasStarted({ program, dir, socket }: RedisHome, lockFd: number): Promise<boolean> {
  const settings = { ...SETTINGS, ...(protectsItsSettings(program) && MAY_CHANGE_DIR) };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
  const output = await open(join(dir, LOG_FILE), 'w');
  const server = spawn(program, args, {
    cwd: dir,
    detached: true,
    stdio: ['ignore', output.fd, output.fd, lockFd],
    env: { PATH: process.env.PATH, LC_ALL: 'C' },
  });
  server.unref();
  await once(server, 'spawn').finally(() => output.close());

  const deadlineMs = performance.now() + START_TIMEOUT_MS;
  while (server.exitCode === null && !server.signalCode && performance.now() < deadlineMs) {
    const probe = clientOf(socket);
    // This waits out the loading, however long that takes.
    await probe.connect().catch(() => sleep(POLL_MS));
    if (probe.status !== 'ready') continue;
    probe.disconnect();
    return true;
  }
  server.kill('SIGKILL');
  return false;
}

function protectsItsSettings(program: string): boolean {
  const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
  return isAtLeast(/\bv=(\S+)/.exec(stdout)?.[1] ?? '0', '7');
}

/** Yet to connect, and it does not connect twice. */
export function clientOf(socket: string, connectionName?: string): Redis {
  const options = { ...WHILE_LOADING, path: socket, connectionName, lazyConnect: true, retryStrategy: null };
  return new Redis(options).on('error', () => {});
}

async function unreachable(dir: string): Promise<Problem> {
  const pid = (await readFile(join(dir, PID_FILE), 'utf8').catch(() => '')).trim();
  const how = pid ? `"kill ${pid}"` : `"kill" ("fuser ${dirname(dir)}" names it)`;
  return new Problem(
    `A Redis is still running on ${dir}, and cannot be reached by its socket there. A second one would ruin the data. ` +
      `Stop it with ${how}, and try again.`,
  );
}

/** Why the private Redis is not running, in its own last words. */
export async function failure(dir: string): Promise<Problem> {
  const file = join(dir, LOG_FILE);
  const lastLine = (await readFile(file, 'utf8').catch(() => '')).trim().split('\n').at(-1) ?? '';
  const advice = /append only file|\b(AOF|RDB)\b/i.test(lastLine)
    ? `\nIf a file is damaged, a repair loses all that came after the damage, so none was made. Move ${dir} aside, and run ` +
      '"troupe restore" with the newest backup. Or copy that folder, and repair it with "redis-check-aof --fix".'
    : '';
  return new Problem(
    `The private Redis did not start. ${file} ends: ${lastLine.replace(/^.*? [#*] /, '')}${advice}`,
  );
}
