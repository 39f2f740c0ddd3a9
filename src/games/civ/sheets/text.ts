/** From a file, however it was saved, to its text. */
import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import {
  codePageOfFile,
  decodeText,
  encodingNamed,
  splitLines,
  unicodeEncodingOf,
} from '../../../platform/text.ts';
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
  if (encoding !== undefined && !encodingNamed(encoding))
    throw new Problem(`--encoding ${encoding} is not an encoding. Try utf-8, windows-1251 or koi8-u.`);
  const body = withoutPadding(
    decodeText(bytes, encoding ?? unicodeEncodingOf(bytes) ?? codePageOf(bytes, findings)),
  );
  if (body.includes('\0')) findings.fatal(0, 'this is not a text file. Save the sheet as CSV.');
  return body.replaceAll(/\r{1,2}\n|\r/g, '\n').replaceAll('\uFEFF', '');
}

/** A spreadsheet may write a million empty rows, old Windows programs add Ctrl-Z, and a crash leaves zeros. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && PADDING.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function codePageOf(bytes: Buffer, findings: Findings): string {
  if (bytes.includes(0)) return 'utf-8';
  const lines = splitLines(bytes);
  if (lines.some((line) => isUtf8(line) && /[\x80-\xff]{4}/.test(line.toString('latin1')))) {
    const line = lines.findIndex((each) => !isUtf8(each)) + 1;
    findings.fatal(line, 'this line is not UTF-8, though others are. Save the sheet again as CSV UTF-8.');
  }
  const codePage = codePageOfFile(bytes);
  findings.warn(0, `read as ${codePage}. If names come out wrong, give --encoding.`);
  return codePage;
}
