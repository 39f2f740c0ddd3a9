import { readFileSync, statSync } from 'node:fs';
import { messageOf, Problem } from '../../runtime/problem.ts';
import { decodeText } from '../text.ts';

const MAX_FILE_BYTES = 4 * 1024 * 1024;

/** A settings file as editors save it: with a byte-order mark, as UTF-16, with any line ending. */
export function readText(path: string): string | undefined {
  const bytes = readBytes(path);
  if (!bytes) return undefined;
  const text = decodeText(bytes).replaceAll(/\r+\n?/g, '\n');
  const damaged = text.split('\n').findIndex((line) => line.includes('\uFFFD') || line.includes('\0'));
  if (damaged < 0) return text;
  // Guessing at a code page could quietly change a password.
  throw new Problem(`${path}, line ${damaged + 1}: this is not UTF-8 text. Save the file as UTF-8.`);
}

function readBytes(path: string): Buffer | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || stats.isDirectory()) return undefined;
    if (stats.size > MAX_FILE_BYTES) throw new Error(`it is over ${MAX_FILE_BYTES / 1024 / 1024} MiB`);
    return readFileSync(path);
  } catch (error) {
    throw new Problem(`Cannot read ${path}: ${messageOf(error)}`);
  }
}
