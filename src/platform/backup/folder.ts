/** The backups that Troupe names itself, in `BACKUP_DIR`. */
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { App } from '../app.ts';
import { backUp } from './back-up.ts';
import { DamagedBackupError } from './damage.ts';
import { readHeader } from './file.ts';
import { surplusOf, type KeptBackup } from './rotation.ts';
import { noteGoodBackup } from './status.ts';

const BACKUP_NAME = /^troupe-[\dT-]+Z-([a-z-]+)\.jsonl\.gz$/;
const DRAFT_NAME = /^troupe-.*\.part$/;
const DRAFT_LIFE_MS = 60 * 60 * 1000;

/** Each is rotated by itself, so that one cannot push out the rest. */
export type Occasion = 'scheduled' | 'requested' | `before-${string}`;

/** Makes a checked backup of everything, and returns its path. Throws a Problem unless it is a good one. */
export async function backUpNow(app: App, occasion: Occasion = 'requested'): Promise<string> {
  const { dir } = app.config.backups;
  const time = new Date(app.now()).toISOString().replace(/[:.]/g, '-');
  const path = join(dir, `troupe-${time}-${occasion}.jsonl.gz`);
  await mkdir(dir, { recursive: true, mode: 0o700 });
  await removeAbandonedDrafts(dir);
  const [latest] = await backupsIn(dir);
  const tally = await backUp(app, path, (latest?.sequence ?? 0) + 1).catch(async (error: unknown) => {
    if (error instanceof DamagedBackupError) await rotate(app, `${occasion}-damaged`);
    throw error;
  });
  if (tally.worlds > 0) {
    await noteGoodBackup(app);
    await rotate(app, occasion);
  }
  app.log.info({ path, ...tally }, 'Backed up');
  return path;
}

/** For a step that must be undoable, and must not wait for a repair: damaged data is copied as it is. */
export async function backUpAsItIs(app: App, occasion: Occasion): Promise<string> {
  try {
    return await backUpNow(app, occasion);
  } catch (error) {
    if (!(error instanceof DamagedBackupError)) throw error;
    app.log.warn(error.message);
    return error.path;
  }
}

async function rotate({ config: { backups: policy } }: App, sort: string): Promise<void> {
  const surplus = surplusOf(await backupsIn(policy.dir), sort, policy);
  await Promise.all(surplus.map(({ name }) => rm(join(policy.dir, name), { force: true })));
}

/** The last made first. A file that cannot be opened is left alone, and takes no good one's place. */
async function backupsIn(dir: string): Promise<(KeptBackup & { sequence: number })[]> {
  const backups = [];
  for (const name of await readdir(dir)) {
    const sort = BACKUP_NAME.exec(name)?.[1];
    const header = sort && (await readHeader(join(dir, name)));
    if (header) backups.push({ name, sort, createdAt: header.createdAt, sequence: header.sequence ?? 0 });
  }
  return backups.toSorted((a, b) => b.sequence - a.sequence || b.name.localeCompare(a.name));
}

/** What a killed process left half written, which may be what fills the disk. */
async function removeAbandonedDrafts(dir: string): Promise<void> {
  for (const name of (await readdir(dir)).filter((each) => DRAFT_NAME.test(each))) {
    const stats = await stat(join(dir, name)).catch(() => undefined);
    if (stats && Math.abs(Date.now() - stats.mtimeMs) > DRAFT_LIFE_MS)
      await rm(join(dir, name), { force: true });
  }
}
