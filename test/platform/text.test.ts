import { expect, test } from 'vitest';
import { codePageOfFile, codePageOfLine, decodeText, encodingNamed } from '../../src/platform/text.ts';

const TEXT = 'name,Зоря';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const raw = (text) => Buffer.from(text, 'latin1');

test.each([
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 with a mark', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 without one', utf16(TEXT)],
  ['big-endian UTF-16 with a mark', utf16(`\uFEFF${TEXT}`).swap16()],
  ['big-endian UTF-16 without one', utf16(TEXT).swap16()],
])('%s is read unasked', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test('a named code page is read as Windows wrote it', () => {
  expect(decodeText(raw('\x8Aimon \x80'), 'latin1')).toBe('Šimon €');
  expect(decodeText(raw('\xFF\xFE\xF0\xE0'), 'cp1251')).toBe('яюра');
  expect(['CP1251', 'klingon', 'iso-2022-kr'].map(encodingNamed)).toEqual([
    'windows-1251',
    undefined,
    undefined,
  ]);
});

test.each([
  ['Orion,\xC7\xEE\xF0\xFF', 'windows-1251', 'windows-1251'],
  ['Concei\xE7\xE3o', 'windows-1252', 'windows-1252'],
  ['\xB9,player', 'windows-1251', 'windows-1252'],
])('%j is %s as a file and %s as a line', (text, ...codePages) => {
  expect([codePageOfFile(raw(text)), codePageOfLine(raw(text))]).toEqual(codePages);
});
