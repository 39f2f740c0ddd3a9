/** The classic bot stored whatever bytes each player's client sent, so every line is decoded by itself. */
import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { messageOf, Problem } from '../../../runtime/problem.ts';
import type { Findings } from './findings.ts';

const MAX_FILE_MIB = 256;

export interface Line {
  /** Such as "irpg.db, line 7". */
  place: string;
  number: number;
  text: string;
}

export interface Reader {
  findings: Findings;
  /** For lines that are not UTF-8. Without it, each is judged by its letters. */
  encoding?: string;
}

/** The lines that are not blank. */
export function readLines(path: string, { findings, encoding }: Reader): Line[] {
  const file = basename(path);
  const raw = toByteString(readBytes(path));
  if (raw.includes('\0'))
    throw new Problem(`${path} is not a text file, or it is damaged: it has zero bytes in it.`);

  return raw.split(/\r*\n|\r/).flatMap((bytes, index) => {
    const place = `${file}, line ${index + 1}`;
    const { text, guessed } = decode(bytes, encoding);
    if (guessed) findings.remark(`Read as ${guessed} (--encoding chooses another)`, place);
    // A byte-order mark turns up inside files that were joined together, and DOS editors end a file with Ctrl-Z.
    const clean = text.replace(/^\uFEFF+/, '');
    return clean.trim() === '' || clean === '\u001A' ? [] : { place, number: index + 1, text: clean };
  });
}

function readBytes(path: string): Buffer {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Error('there is no such file');
    if (!stats.isFile()) throw new Error('it is not a regular file');
    if (stats.size > MAX_FILE_MIB * 1024 * 1024) throw new Error(`it is over ${MAX_FILE_MIB} MiB`);
    return readFileSync(path);
  } catch (error) {
    throw new Problem(`Cannot read ${path}: ${messageOf(error)}.`);
  }
}

/** One character for each byte. UTF-16, which only an editor writes, becomes UTF-8 first. */
function toByteString(bytes: Buffer): string {
  const [first, second] = bytes;
  const isLittleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  if (!isLittleEndian && !isBigEndian) return bytes.toString('latin1');
  return Buffer.from(new TextDecoder(isBigEndian ? 'utf-16be' : 'utf-16le').decode(bytes)).toString('latin1');
}

function decode(byteString: string, encoding: string | undefined): { text: string; guessed?: string } {
  if (!/[\x80-\xff]/.test(byteString)) return { text: byteString };
  const bytes = Buffer.from(byteString, 'latin1');
  if (isUtf8(bytes)) return { text: bytes.toString() };
  if (encoding) return { text: new TextDecoder(encoding).decode(bytes) };
  const guessed = looksCyrillic(byteString) ? 'windows-1251' : 'windows-1252';
  return { text: new TextDecoder(guessed).decode(bytes), guessed };
}

/** Cyrillic words are all high bytes, while an accented letter stands among plain ones. */
function looksCyrillic(byteString: string): boolean {
  const count = (pattern: RegExp): number => byteString.match(pattern)?.length ?? 0;
  return count(/[\xa0-\xff](?=[\xa0-\xff])/g) > count(/[a-z](?=[\xa0-\xff])|[\xa0-\xff](?=[a-z])/gi);
}

export function checkEncoding(label: string): void {
  try {
    new TextDecoder(label).decode();
  } catch {
    throw new Problem(`--encoding ${label} is not an encoding. Try windows-1251, koi8-u or latin1.`);
  }
}
