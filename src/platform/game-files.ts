import type { ActorState } from '../../machines/kit/definition.ts';

/** The files that a game keeps on disk beside its worlds. The host backs them up, restores and prunes them. */
export interface GameFiles {
  folderOf(dataDir: string, worldId: string): FileFolder;
  /** A file's id follows from its bytes, so a backup holds the bytes alone. */
  idOf(file: Buffer): string;
  /** The ids of the files that one actor still refers to. */
  referredToBy(kind: string, actor: ActorState): string[];
}

export interface KeptFile {
  id: string;
  /** Changes each time that the file is kept again. */
  keptMs: number;
}

/** One world's files. */
export interface FileFolder {
  list(): Promise<KeptFile[]>;
  /** Undefined if the file is not on this disk. */
  fetch(id: string): Promise<Buffer | undefined>;
  /** Resolves once the file would survive a power cut. */
  keep(file: Buffer): Promise<unknown>;
  /** Leaves a file that has been kept again since it was listed. Tells whether it went. */
  remove(file: KeptFile): Promise<boolean>;
}
