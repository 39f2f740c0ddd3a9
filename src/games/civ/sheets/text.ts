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
import { sheetWords, type Say } from '../locales/sheets/index.ts';
import type { Findings } from './findings.ts';

export const MAX_FILE_MIB = 64;
const MAX_FILE_BYTES = MAX_FILE_MIB * 2 ** 20;

const PADDING = ',;\t \r\n\x1a\0';

const READ_FAILURES: Record<string, 'noSuchFile' | 'isFolder' | 'noPermission'> = {
  ENOENT: 'noSuchFile',
  EISDIR: 'isFolder',
  EACCES: 'noPermission',
};

/** Streams the file, since a pipe has no size to check beforehand. */
export async function readSheetFile(path: string, say: Say = sheetWords.en): Promise<Buffer> {
  let bytes: Buffer;
  try {
    bytes = Buffer.concat(await createReadStream(path, { end: MAX_FILE_BYTES }).toArray());
  } catch (error) {
    const known = READ_FAILURES[(error as NodeJS.ErrnoException).code ?? ''];
    throw new Problem(say('cannotRead', { path, cause: known ? say(known) : messageOf(error) }));
  }
  if (bytes.length > MAX_FILE_BYTES) throw new Problem(say('fileTooLarge', { path, limit: MAX_FILE_MIB }));
  return bytes;
}

/** The text, with `\n` for every kind of line end. */
export function decode(bytes: Buffer, findings: Findings, encoding?: string): string {
  if (encoding !== undefined && !encodingNamed(encoding))
    throw new Problem(findings.say('badEncoding', { encoding }));
  const body = withoutPadding(
    decodeText(bytes, encoding ?? unicodeEncodingOf(bytes) ?? codePageOf(bytes, findings)),
  );
  if (body.includes('\0')) findings.fatal(0, (say) => say('notText'));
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
  if (lines.some((line) => isUtf8(line) && /[\x80-\xff]{4}/.test(line.toString('latin1'))))
    findings.fatal(lines.findIndex((line) => !isUtf8(line)) + 1, (say) => say('mixedEncodings'));
  const codePage = codePageOfFile(bytes);
  findings.warn(0, (say) => say('codePage', { codePage }));
  return codePage;
}
