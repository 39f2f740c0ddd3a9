/** How the backups in `BACKUP_DIR` are going. It is kept in Redis, so that any process can tell. */
import type { App } from '../app.ts';
import type { Finding } from '../finding.ts';

const HOUR_MS = 60 * 60 * 1000;

export interface BackupStatus {
  lastGoodMs: number | undefined;
  /** Why the last one that nobody was watching failed, until a good one is made. */
  failure: string | undefined;
}

const keyOf = ({ namespace }: App): string => `${namespace}:backups`;

export async function readBackupStatus(app: App): Promise<BackupStatus> {
  const { lastGoodMs, failure } = await app.redis.hgetall(keyOf(app));
  return { lastGoodMs: lastGoodMs ? Number(lastGoodMs) : undefined, failure: failure || undefined };
}

export async function noteGoodBackup(app: App): Promise<void> {
  await note(app, { lastGoodMs: app.now(), failure: '' });
}

export async function noteFailedBackup(app: App, failure: string): Promise<void> {
  await note(app, { failure });
}

/** A Redis that takes no writes can still be backed up. The time of the last good one then falls behind. */
async function note(app: App, fields: Partial<BackupStatus>): Promise<void> {
  await app.redis.hset(keyOf(app), fields).catch(() => {});
}

/** For doctor and the console. */
export async function judgeBackups(app: App): Promise<Finding> {
  const { everyHours } = app.config.backups;
  const { lastGoodMs, failure } = await readBackupStatus(app);
  const last =
    lastGoodMs === undefined
      ? 'No good backup is on record yet.'
      : `The last good backup was made at ${new Date(lastGoodMs).toISOString().slice(0, 16).replace('T', ' ')} UTC.`;
  if (failure) {
    const detail = `Backups are failing. ${last} ${failure.replace(/\.?$/, '.')}`;
    return { isOk: false, detail, fix: 'Mend that, then run "troupe backup".' };
  }
  if (everyHours === 0) return { isOk: true, detail: `The schedule is off. ${last}` };
  const isOverdue = lastGoodMs !== undefined && app.now() - lastGoodMs > (everyHours + 1) * HOUR_MS;
  return isOverdue
    ? { isOk: true, detail: `A backup is overdue. ${last}`, fix: 'See that a process runs the jobs role.' }
    : { isOk: true, detail: last };
}
