/** Starting the private Redis's process, and finding its socket. */
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { lstat, mkdir, open, readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../runtime/problem.ts';
import { OWNER_ONLY } from './data-dir.ts';
import { isListening } from './ports.ts';

const SOCKET = 'redis.sock';
const LOG_FILE = 'redis.log';
/** The shortest limit of any system, macOS's, is 103 bytes. */
const MAX_SOCKET_PATH_LENGTH = 100;
const START_TIMEOUT_MS = 30_000;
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
  pidfile: 'redis.pid',
  ...REDIS_TUNING,
};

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

/** Starts a Redis that outlives this process, since others on the same data may be using it by then. */
export async function spawnRedis(program: string, dir: string, socket: string): Promise<void> {
  const args = Object.entries(SETTINGS).flatMap(([name, value]) => [`--${name}`, value]);
  const output = await open(join(dir, LOG_FILE), 'w');
  const server = spawn(program, args, {
    cwd: dir,
    detached: true,
    stdio: ['ignore', output.fd, output.fd],
    env: { PATH: process.env.PATH, LC_ALL: 'C' },
  });
  server.unref();
  await once(server, 'spawn').finally(() => output.close());

  const deadlineMs = Date.now() + START_TIMEOUT_MS;
  while (server.exitCode === null && !server.signalCode && Date.now() < deadlineMs) {
    if (await isListening({ path: socket })) return;
    await sleep(POLL_MS);
  }
  server.kill('SIGKILL');
  throw await failure(dir);
}

/** Why the private Redis is not running, in its own last words. */
export async function failure(dir: string): Promise<Problem> {
  const file = join(dir, LOG_FILE);
  const lastLine = (await readFile(file, 'utf8').catch(() => '')).trim().split('\n').at(-1) ?? '';
  return new Problem(`The private Redis did not start. ${file} ends: ${lastLine.replace(/^.*? [#*] /, '')}`);
}
