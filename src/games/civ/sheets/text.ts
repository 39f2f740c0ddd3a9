/** From a file, however it was saved, to its text. */
import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { messageOf, Problem } from '../../../runtime/problem.ts';
import type { Findings } from './findings.ts';

export const MAX_FILE_MIB = 64;
const MAX_FILE_BYTES = MAX_FILE_MIB * 2 ** 20;

/** How .xlsx and .ods files begin, and how .xls files do. */
const WORKBOOK_SIGNATURES = ['504b0304', 'd0cf11e0'];

const PADDING = ',;\t \r\n\x1a\0';

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Streams the file, since a pipe has no size to check beforehand. */
export async function readSheetFile(path: string): Promise<Buffer> {
  let bytes: Buffer;
  try {
    bytes = Buffer.concat(await createReadStream(path, { end: MAX_FILE_BYTES }).toArray());
  } catch (error) {
    const cause = READ_FAILURES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new Problem(`Cannot read ${path}: ${cause}.`);
  }
  if (bytes.length > MAX_FILE_BYTES)
    throw new Problem(`${path} is over ${MAX_FILE_MIB} MiB. Import it in parts.`);
  return bytes;
}

/** The text, with `\n` for every kind of line end. */
export function decode(bytes: Buffer, findings: Findings, encoding?: string): string {
  if (WORKBOOK_SIGNATURES.includes(bytes.toString('hex', 0, 4))) {
    findings.fatal(0, 'this is a workbook or an archive, not text. Save the sheet as CSV.');
  }
  const text = decoderFor(encoding ?? detectEncoding(bytes, findings)).decode(bytes);
  const body = withoutPadding(text);
  if (body.includes('\0')) findings.fatal(0, 'this is not a text file. Save the sheet as CSV.');
  return body.replaceAll(/\r{1,2}\n|\r/g, '\n').replaceAll('\uFEFF', '');
}

/** A spreadsheet may write a million empty rows, old Windows programs add Ctrl-Z, and a crash leaves zeros. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && PADDING.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new Problem(`--encoding ${encoding} is not an encoding. Try utf-8, windows-1251 or koi8-u.`);
  }
}

function detectEncoding(bytes: Buffer, findings: Findings): string {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe' || (bytes[1] === 0 && bytes[0] !== 0)) return 'utf-16le';
  if (mark === 'feff' || (bytes[0] === 0 && bytes[1] !== 0)) return 'utf-16be';
  if (isUtf8(bytes) || bytes.includes(0)) return 'utf-8';

  const raw = bytes.toString('latin1');
  const lines = raw.split(/\r\n?|\n/);
  const isValid = (line: string): boolean => isUtf8(Buffer.from(line, 'latin1'));
  if (lines.some((line) => /[\x80-\xff]{4}/.test(line) && isValid(line))) {
    const line = lines.findIndex((each) => !isValid(each)) + 1;
    findings.fatal(line, 'this line is not UTF-8, though others are. Save the sheet again as CSV UTF-8.');
  }

  // Cyrillic comes in whole words, and Western accents singly among Latin letters.
  const words = raw.match(/[\xc0-\xff]{3}/g)?.length ?? 0;
  const accents = raw.match(/[a-z][\xc0-\xff]|[\xc0-\xff][a-z]/gi)?.length ?? 0;
  const encoding = words === 0 && accents > 0 ? 'windows-1252' : 'windows-1251';
  findings.warn(0, `read as ${encoding}. If names come out wrong, give --encoding.`);
  return encoding;
}
