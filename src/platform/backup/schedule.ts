import { pause } from '../../runtime/patience.ts';
import { messageOf } from '../../runtime/problem.ts';
import type { Service } from '../../runtime/service.ts';
import type { App } from '../app.ts';
import { DamagedBackupError } from './damage.ts';
import { backUpNow } from './folder.ts';
import { Pruner } from './prune.ts';
import { noteFailedBackup } from './status.ts';

const HOUR_MS = 60 * 60 * 1000;
/** How often the schedule is looked at, and so how soon a backup that failed is tried again. */
const CHECK_EVERY_MS = 10 * 60 * 1000;

/** Makes the scheduled backups, and prunes the files that no actor refers to. */
export function startBackups(app: App): Service {
  const stopping = new AbortController();
  async function repeat(intervalMs: number, work: () => Promise<void>): Promise<void> {
    for (;;) {
      await pause(intervalMs, stopping.signal);
      if (stopping.signal.aborted) return;
      await work();
    }
  }

  const pruner = new Pruner(app);
  void repeat(HOUR_MS, () => pruner.pass());
  const { everyMs, checkEveryMs } = intervalsOf(app);
  if (everyMs > 0) void repeat(checkEveryMs, () => backUpIfDue(app));
  return { stop: async () => stopping.abort() };
}

/** The schedule is a key with an expiry, so it outlasts restarts, and several processes make one backup. */
export async function backUpIfDue(app: App): Promise<void> {
  const { redis, store, log } = app;
  const { everyMs, checkEveryMs } = intervalsOf(app);
  const key = `${app.namespace}:backed-up`;
  try {
    if ((await store.worlds()).size === 0) return;
    // Redis keeps an expiry as a time of day, so a clock that has gone back leaves it too far off.
    if ((await redis.pttl(key)) > everyMs) await redis.del(key);
    if (!(await redis.set(key, '', 'PX', checkEveryMs, 'NX'))) return;
    await backUpNow(app, 'scheduled');
    await redis.set(key, '', 'PX', everyMs);
  } catch (error) {
    log.error(`The scheduled backup failed: ${messageOf(error)}`);
    await noteFailedBackup(app, messageOf(error));
    // Another try would only make another copy of the same damage.
    if (error instanceof DamagedBackupError) await redis.set(key, '', 'PX', everyMs).catch(() => {});
  }
}

function intervalsOf({ config }: App): { everyMs: number; checkEveryMs: number } {
  const everyMs = Math.ceil(config.backups.everyHours * HOUR_MS);
  return { everyMs, checkEveryMs: Math.min(everyMs, CHECK_EVERY_MS) };
}
