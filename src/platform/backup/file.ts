import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { open, rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import { NewerDataError } from '../../runtime/errors.ts';
import { messageOf, Problem } from '../../runtime/problem.ts';
import { BACKUP_VERSION, headerSchema, lineSchema, type Header, type Line } from './format.ts';

export type Put = (line: Line) => Promise<void>;

/** The file appears whole or not at all. Only its owner can read it, as it holds password hashes. */
export async function writeBackupFile(
  path: string,
  nowMs: number,
  fill: (put: Put) => Promise<void>,
): Promise<void> {
  const draft = `${path}.${randomUUID()}.part`;
  const gzip = createGzip({ level: constants.Z_BEST_SPEED });
  try {
    const file = await open(draft, 'wx', 0o600);
    const written = pipeline(gzip, file.createWriteStream({ flush: true }));
    const put = async (line: Line | Header): Promise<void> => {
      if (gzip.destroyed) await written;
      if (!gzip.write(`${JSON.stringify(line)}\n`)) await once(gzip, 'drain');
    };
    const filled = async (): Promise<void> => {
      await put({ type: 'troupe-backup', version: BACKUP_VERSION, createdAt: new Date(nowMs).toISOString() });
      await fill(put);
      await put({ type: 'end' });
      gzip.end();
    };
    await Promise.all([written, filled()]);
    await rename(draft, path);
  } catch (error) {
    gzip.destroy();
    await rm(draft, { force: true });
    throw new Problem(`The backup ${path} was not written: ${messageOf(error).replace(draft, path)}`);
  }
}

/** Throws, at the latest at its end, unless the file is a whole backup. */
export async function* readBackupFile(path: string): AsyncIterable<Line> {
  let last: Line | Header | undefined;
  try {
    for await (const text of textLines(path)) {
      if (last) yield (last = lineSchema.parse(JSON.parse(text)));
      else last = headerOf(path, text);
    }
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(`${path} ${faultOf(error, last !== undefined)}.`);
  }
  if (last?.type !== 'end') throw new Problem(`${path} is cut short.`);
}

async function* textLines(path: string): AsyncIterable<string> {
  const file = await open(path);
  const gunzip = createGunzip();
  // A failure reaches the reader through the stream, which the pipeline destroys with it.
  pipeline(file.createReadStream(), gunzip).catch(() => {});
  try {
    yield* createInterface({ input: gunzip, crlfDelay: Infinity });
  } finally {
    gunzip.destroy();
  }
}

function headerOf(path: string, text: string): Header {
  const header = headerSchema.parse(JSON.parse(text));
  if (header.version > BACKUP_VERSION) throw new NewerDataError(path, header.version, BACKUP_VERSION);
  return header;
}

function faultOf(error: unknown, hasHeader: boolean): string {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return 'does not exist';
  if (syscall) return `cannot be read: ${messageOf(error)}`;
  if (code === 'Z_BUF_ERROR') return 'is cut short';
  if (code === 'Z_DATA_ERROR' && !messageOf(error).includes('header')) return 'is damaged';
  return hasHeader ? 'is damaged' : 'is not a Troupe backup, which is a gzip file written by troupe backup';
}
