/** A lease names its process, so that a restart on the same machine need not wait for the lease to lapse. */
import { randomUUID } from 'node:crypto';
import { readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';

/** Process ids can be compared only within one of these. */
function processSpace(): string {
  try {
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
    return `${hostname()}/${boot}/${readlinkSync('/proc/self/ns/pid')}`;
  } catch {
    return hostname();
  }
}

export function newHolderName(): string {
  return `${processSpace()} ${process.pid} ${randomUUID()}`;
}

/** A wrong guess would be safe: it only takes the lease early, and commits are fenced by it. */
export function isKnownDead(holder: string): boolean {
  const [space, pid] = holder.split(' ');
  if (space !== processSpace()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
