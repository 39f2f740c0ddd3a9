/** Backups that Troupe makes by itself, in its own folder. */
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pause } from '../../runtime/patience.ts';
import { messageOf } from '../../runtime/problem.ts';
import type { Service } from '../../runtime/service.ts';
import type { App } from '../app.ts';

const HOUR_MS = 60 * 60 * 1000;
/** How often the schedule is looked at, and so how soon a backup that failed is tried again. */
const CHECK_EVERY_MS = 10 * 60 * 1000;

type Occasion = 'scheduled' | 'requested' | 'before-upgrade';

/** Returns the file's path. The newest few of each occasion are kept, so requests cannot push out the rest. */
export async function backUpNow(app: App, occasion: Occasion = 'requested'): Promise<string> {
  const { dir, keep } = app.config.backups;
  const ending = `-${occasion}.jsonl.gz`;
  const path = join(dir, `troupe-${new Date(app.now()).toISOString().replace(/[:.]/g, '-')}${ending}`);
  await mkdir(dir, { recursive: true, mode: 0o700 });
  const tally = await (await import('./back-up.ts')).backUp(app, path);
  app.log.info({ path, ...tally }, 'Backed up');

  const made = (await readdir(dir)).filter((name) => name.startsWith('troupe-')).sort();
  const surplus = made.filter((name) => name.endsWith(ending)).slice(0, -keep);
  // What a killed process left half written.
  const drafts = made.filter((name) => name.endsWith('.part') && name < (made.at(-keep - 1) ?? ''));
  await Promise.all([...surplus, ...drafts].map((name) => rm(join(dir, name), { force: true })));
  return path;
}

/** The schedule is a key with an expiry, so it outlasts restarts, and several processes make one backup. */
export function startBackups(app: App): Service {
  const everyMs = Math.ceil(app.config.backups.everyHours * HOUR_MS);
  const checkEveryMs = Math.min(everyMs, CHECK_EVERY_MS);
  const key = `${app.namespace}:backed-up`;
  const stopping = new AbortController();

  async function backUpIfDue(): Promise<void> {
    if (!(await app.redis.set(key, '', 'PX', checkEveryMs, 'NX'))) return;
    await backUpNow(app, 'scheduled');
    await app.redis.set(key, '', 'PX', everyMs);
  }

  async function keepSchedule(): Promise<void> {
    for (;;) {
      await pause(checkEveryMs, stopping.signal);
      if (stopping.signal.aborted) return;
      await backUpIfDue().catch((error: unknown) =>
        app.log.error(`The scheduled backup failed: ${messageOf(error)}`),
      );
    }
  }

  if (everyMs > 0) void keepSchedule();
  return { stop: async () => stopping.abort() };
}

/** What the runtime awaits before it migrates: one backup of everything, after which all worlds move on. */
export function upgradeGuard(appOf: () => App): () => Promise<void> {
  let backedUp: Promise<void> | undefined;

  async function backUpOnce(app: App): Promise<void> {
    const path = await backUpNow(app, 'before-upgrade');
    app.log.warn(`Upgrading the stored data. To go back, restore ${path} with the earlier release.`);
    // Worlds that waited for a later start would each bring on another backup, of data half old and half new.
    app.runtime
      .upgradeAll()
      .catch((error: unknown) => app.log.warn(`The upgrade paused: ${messageOf(error)}`));
  }

  return () =>
    (backedUp ??= backUpOnce(appOf()).catch((error: unknown) => {
      backedUp = undefined;
      throw error;
    }));
}
