import { randomUUID } from 'node:crypto';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf, Problem } from '../../runtime/problem.ts';
import type { App } from '../app.ts';
import { syncFolder } from '../disk.ts';
import { checkBackup } from './check.ts';
import { DamagedBackupError } from './damage.ts';
import { writeBackupFile } from './file.ts';
import type { Put, Tally } from './format.ts';
import { WorldCopy } from './world-copy.ts';

/**
 * Copies every world and its saves while the games run. The file takes its name only once it has been read back
 * as a restore would read it. A copy of damaged data gets another name, and a `DamagedBackupError`.
 */
export async function backUp(app: App, path: string, sequence?: number): Promise<Tally> {
  const draft = `${path}.${randomUUID()}.part`;
  try {
    const header = { createdAt: new Date(app.now()).toISOString(), sequence };
    await writeBackupFile(draft, header, (put) => copyWorlds(app, put));
    const { damage, ...tally } = await checkBackup(app, draft);
    const finalPath = damage.length > 0 ? path.replace(/(\.jsonl)?(\.gz)?$/, '-damaged$&') : path;
    await rename(draft, finalPath);
    await syncFolder(dirname(path));
    if (damage.length > 0) throw new DamagedBackupError(finalPath, damage);
    return tally;
  } catch (error) {
    if (error instanceof DamagedBackupError) throw error;
    // Whatever kept the draft from being written may keep it from being removed.
    await rm(draft, { force: true }).catch(() => {});
    throw new Problem(`The backup ${path} was not written: ${messageOf(error).replace(draft, path)}`);
  }
}

async function copyWorlds(app: App, put: Put): Promise<void> {
  for (const [worldId, game] of await app.store.worlds()) {
    const world = app.runtime.worldOf(game, worldId);
    if (!world) {
      app.log.warn(`The backup leaves out ${worldId}: this release lacks its game, ${game}.`);
      continue;
    }
    await new WorldCopy(world, app.store, put, app.now()).write();
    // A file is on the disk before an actor refers to it, and for an hour after, so reading them last misses none.
    const folder = app.files.get(game)?.folderOf(app.config.dataDir, worldId);
    for (const { id } of (await folder?.list()) ?? []) {
      const file = await folder?.fetch(id);
      if (file) await put({ type: 'save', base64: file.toString('base64') });
    }
  }
}
