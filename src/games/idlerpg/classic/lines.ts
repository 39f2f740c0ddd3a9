/** The classic bot stored whatever bytes each player's client sent, so every line is decoded by itself. */
import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import {
  codePageOfLine,
  decodeText,
  encodingNamed,
  splitLines,
  unicodeEncodingOf,
} from '../../../platform/text.ts';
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

export function decodeLine(line: Buffer, place: string, { findings, encoding }: Reader): string {
  const codePage = isUtf8(line) ? undefined : (encoding ?? codePageOfLine(line));
  if (codePage && !encoding) findings.remark(`Read as ${codePage} (--encoding chooses another)`, place);
  return decodeText(line, codePage ?? 'utf-8');
}

/** The lines that are not blank. A crash leaves zero bytes in a log, and harms only the line that they are in. */
export function readLines(path: string, reader: Reader, { isLog = false } = {}): Line[] {
  const file = basename(path);
  const stored = readBytes(path);
  const bytes = unicodeEncodingOf(stored) ? Buffer.from(decodeText(stored)) : stored;
  if (!isLog && bytes.includes(0))
    throw new Problem(`${path} is not a text file, or it is damaged: it has zero bytes in it.`);

  return splitLines(bytes).flatMap((line, index) => {
    const place = `${file}, line ${index + 1}`;
    const text = decodeLine(line, place, reader);
    // A byte-order mark turns up inside files that were joined together, and DOS editors end a file with Ctrl-Z.
    const clean = text.replace(/^\uFEFF+/, '');
    return clean.trim() === '' || clean === '\u001A' ? [] : { place, number: index + 1, text: clean };
  });
}

/** The lines that are neither blank nor comments, each as its first word and the rest. */
export function readKeyedLines(path: string, reader: Reader): (Line & { key: string; value: string })[] {
  return readLines(path, reader).flatMap((line) => {
    const [, key, value = ''] = /^([^#\s]\S*)\s*(.*)$/s.exec(line.text.trim()) ?? [];
    return key ? { ...line, key, value } : [];
  });
}

/** IRC's colour codes and the like are not text, and a pasted non-breaking space is a space. */
export function withoutCodes(text: string): string {
  return text.replaceAll(/[\t\u00A0]/g, ' ').replaceAll(/\p{Cc}(?:(?<=\cC)\d{1,2}(?:,\d{1,2})?)?/gu, '');
}

export function readBytes(path: string): Buffer {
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

export function checkEncoding(label: string): void {
  if (!encodingNamed(label))
    throw new Problem(`--encoding ${label} is not an encoding. Try windows-1251, koi8-u or latin1.`);
}
