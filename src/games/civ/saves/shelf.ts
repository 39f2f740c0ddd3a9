import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { syncFolder, writeAtomically } from '../../../platform/disk.ts';
import type { FileFolder, KeptFile } from '../../../platform/game-files.ts';

/** Room for thousands of saves, and a stop before one league fills the disk. */
const MAX_SHELF_BYTES = 10 * 2 ** 30;

const EXTENSION = '.Civ5Save';
const FILE_NAME = /^([\da-f]{64})\.Civ5Save$/;

export function digestOf(file: Buffer): string {
  return createHash('sha256').update(file).digest('hex');
}

/**
 * One league's saves, each named by its SHA-256. A file appears whole or not at all and never changes,
 * so a backup may copy the folder at any moment.
 */
export class Shelf implements FileFolder {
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
    // The new time tells a pruning under way that the file is wanted again.
    await unlessMissing(utimes(path, new Date(), new Date()));
    if (!(await unlessMissing(readFile(path)))?.equals(file)) {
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

  async list(): Promise<KeptFile[]> {
    const files: KeptFile[] = [];
    for (const name of (await unlessMissing(readdir(this.#folder))) ?? []) {
      const id = FILE_NAME.exec(name)?.[1];
      const stats = id && (await unlessMissing(stat(this.pathOf(id))));
      if (stats) files.push({ id, keptMs: stats.mtimeMs });
    }
    return files;
  }

  /** Moved away before its time is looked at, so `keep` has either changed that time or finds no file. */
  async remove({ id, keptMs }: KeptFile): Promise<boolean> {
    const path = this.pathOf(id);
    const leaving = join(this.#folder, `.${id}.${randomUUID()}.leaving`);
    const stats = await unlessMissing(rename(path, leaving).then(() => stat(leaving)));
    if (!stats) return false;
    const isUntouched = stats.mtimeMs === keptMs;
    await (isUntouched ? rm(leaving) : rename(leaving, path));
    return isUntouched;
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
