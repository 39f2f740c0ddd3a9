import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Room for thousands of saves, and a stop before one league fills the disk. */
export const MAX_SHELF_BYTES = 10 * 2 ** 30;

const EXTENSION = '.Civ5Save';

export function digestOf(file: Buffer): string {
  return createHash('sha256').update(file).digest('hex');
}

/**
 * One league's saves, each named by its SHA-256. A file appears whole or not at all and never changes,
 * so a backup may copy the folder at any moment.
 */
export class Shelf {
  readonly #folder: string;
  readonly #capacityBytes: number;

  constructor(dataFolder: string, worldId: string, capacityBytes = MAX_SHELF_BYTES) {
    if (!/^[\w-]+$/.test(worldId)) throw new RangeError(`"${worldId}" cannot name a folder of saves`);
    this.#folder = join(dataFolder, 'saves', worldId);
    this.#capacityBytes = capacityBytes;
  }

  pathOf(sha256: string): string {
    if (!/^[\da-f]{64}$/.test(sha256)) throw new RangeError(`"${sha256}" is not a SHA-256`);
    return join(this.#folder, sha256 + EXTENSION);
  }

  /** Resolves once the file would survive a power cut. */
  async keep(file: Buffer): Promise<'kept' | 'full'> {
    const path = this.pathOf(digestOf(file));
    // Saves hold the players' passwords.
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    if ((await sizeOf(path)) !== file.length) {
      if ((await this.#usedBytes()) + file.length > this.#capacityBytes) return 'full';
      await writeAtomically(path, file);
    }
    const saves = dirname(this.#folder);
    await Promise.all([this.#folder, saves, dirname(saves)].map(syncFolder));
    return 'kept';
  }

  /** Undefined if the file is not on this disk. */
  fetch(sha256: string): Promise<Buffer<ArrayBuffer> | undefined> {
    return unlessMissing(readFile(this.pathOf(sha256)));
  }

  async *all(): AsyncIterable<Buffer> {
    const names = (await unlessMissing(readdir(this.#folder))) ?? [];
    for (const name of names) if (name.endsWith(EXTENSION)) yield await readFile(join(this.#folder, name));
  }

  async #usedBytes(): Promise<number> {
    let total = 0;
    for (const name of await readdir(this.#folder)) total += (await sizeOf(join(this.#folder, name))) ?? 0;
    return total;
  }
}

async function sizeOf(path: string): Promise<number | undefined> {
  return (await unlessMissing(stat(path)))?.size;
}

async function unlessMissing<T>(access: Promise<T>): Promise<T | undefined> {
  try {
    return await access;
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return undefined;
    throw error;
  }
}

async function writeAtomically(path: string, file: Buffer): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.part`);
  try {
    await writeFile(draft, file, { mode: 0o600, flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** A new name is durable only once its folder is. Windows cannot sync a folder, and journals names itself. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
