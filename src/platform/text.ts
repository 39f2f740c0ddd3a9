/** From bytes to text, for files and IRC alike. */
import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';

export function decodeText(bytes: Uint8Array, encoding = unicodeEncodingOf(bytes) ?? 'utf-8'): string {
  return new TextDecoder(encoding).decode(bytes);
}

/** The standard name for a label such as `cp1251`, if it is one. */
export function encodingNamed(label: string): string | undefined {
  const name = normalizeEncoding(label);
  return name && name !== 'replacement' ? name : undefined;
}

/** Undefined for a file in a legacy code page. UTF-16 without its mark shows by the zero in its first letter. */
export function unicodeEncodingOf(file: Uint8Array): string | undefined {
  const marked = getBOMEncoding(file);
  if (marked?.startsWith('utf-16')) return marked;
  if (file[1] === 0) return 'utf-16le';
  if (file[0] === 0) return 'utf-16be';
  return isUtf8(file) ? 'utf-8' : undefined;
}

// Both guesses rest on one fact: Cyrillic comes in whole words, and Western accents singly among Latin letters.
// Detector libraries take a few Cyrillic names among ASCII for Latin text.

export function codePageOfFile(file: Buffer): string {
  const isWestern =
    count(file, /[\xc0-\xff]{3}/g) === 0 && count(file, /[a-z][\xc0-\xff]|[\xc0-\xff][a-z]/gi) > 0;
  return isWestern ? 'windows-1252' : 'windows-1251';
}

export function codePageOfLine(line: Buffer): string {
  const accents = count(line, /[a-z](?=[\xa0-\xff])|[\xa0-\xff](?=[a-z])/gi);
  return count(line, /[\xa0-\xff](?=[\xa0-\xff])/g) > accents ? 'windows-1251' : 'windows-1252';
}

function count(bytes: Buffer, pattern: RegExp): number {
  return bytes.toString('latin1').match(pattern)?.length ?? 0;
}

/** For a file whose lines may each have an encoding of their own. */
export function splitLines(file: Buffer): Buffer[] {
  return file
    .toString('latin1')
    .split(/\r*\n|\r/)
    .map((line) => Buffer.from(line, 'latin1'));
}
