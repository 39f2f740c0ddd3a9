/**
 * Locks that the kernel keeps, on a folder itself. No file can be deleted to free one, no clock makes one stale, and
 * each lasts until the last process that has its descriptor closes it or dies.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, open, type FileHandle } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../runtime/problem.ts';
import { requireProgram } from './install.ts';
import { FLOCK } from './programs.ts';

const RETRY_MS = 50;
/** macOS has no `flock` program, and takes the same lock as it opens. */
const O_EXLOCK = 0x20;

/** Nothing, if the folder is still locked when the time is up. */
export async function lockFolder(dir: string, timeoutMs: number): Promise<FileHandle | undefined> {
  const tryToLock = process.platform === 'darwin' ? openLocked : openAndLock;
  const deadlineMs = performance.now() + timeoutMs;
  for (;;) {
    const lock = await tryToLock(dir);
    if (lock || performance.now() >= deadlineMs) return lock;
    await sleep(RETRY_MS);
  }
}

async function openAndLock(dir: string): Promise<FileHandle | undefined> {
  const program = await requireProgram(FLOCK);
  const folder = await open(dir);
  const flock = spawn(program, ['-n', '3'], { stdio: ['ignore', 'ignore', 'pipe', folder.fd] });
  let complaint = '';
  flock.stderr?.on('data', (text) => (complaint += String(text)));
  await once(flock, 'close');
  if (flock.exitCode === 0) return folder;
  await folder.close();
  if (complaint) throw new Problem(`Cannot lock ${dir}: ${complaint.trim()}`);
  return undefined;
}

function openLocked(dir: string): Promise<FileHandle | undefined> {
  return open(dir, constants.O_NONBLOCK | O_EXLOCK).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EAGAIN') return undefined;
    throw error;
  });
}
