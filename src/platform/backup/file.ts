import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import { NewerDataError } from '../../runtime/errors.ts';
import { messageOf, Problem } from '../../runtime/problem.ts';
import { BACKUP_VERSION, headerSchema, lineSchema, type Header, type Line, type Put } from './format.ts';

/** Only its owner can read the file, as it holds password hashes. */
export async function writeBackupFile(
  path: string,
  header: Pick<Header, 'createdAt' | 'sequence'>,
  fill: (put: Put) => Promise<void>,
): Promise<void> {
  const file = await open(path, 'wx', 0o600);
  const gzip = createGzip({ level: constants.Z_BEST_SPEED });
  const written = pipeline(gzip, file.createWriteStream({ flush: true }));
  const put = async (line: Line | Header): Promise<void> => {
    if (gzip.destroyed) await written;
    if (!gzip.write(`${JSON.stringify(line)}\n`)) await once(gzip, 'drain');
  };
  const filled = async (): Promise<void> => {
    await put({ type: 'troupe-backup', version: BACKUP_VERSION, ...header });
    await fill(put);
    await put({ type: 'end' });
    gzip.end();
  };
  await Promise.all([written, filled()]).finally(() => gzip.destroy());
}

/** Nothing, for a file that does not begin as a backup does. */
export async function readHeader(path: string): Promise<Header | undefined> {
  try {
    for await (const text of textLines(path)) return headerOf(path, text);
  } catch {
    // Whoever restores it is told why.
  }
  return undefined;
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
