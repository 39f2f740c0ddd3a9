/** Writing that survives a power cut. */
import { randomUUID } from 'node:crypto';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, Problem } from '../runtime/problem.ts';

/** The file appears whole or not at all, and only its owner can read it. */
export async function writeAtomically(path: string, content: Buffer | string): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.part`);
  try {
    await writeFile(draft, content, { mode: 0o600, flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    // A full disk's own message names no file.
    throw new Problem(`${path} was not written: ${messageOf(error)}`);
  }
}

/** A new name is durable only once its folder is. Windows cannot sync a folder, and journals names itself. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
