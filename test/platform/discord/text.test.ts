import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oneLine, plain, table } from '../../../src/platform/discord/text.ts';

const CHARACTERS = '\\*_~|`<>[]()#@:-.1a \n\u202e'.split('');
const hostile = fc.string({ unit: fc.constantFrom(...CHARACTERS), maxLength: 40 });
const ESCAPE = /\\(.)/g;

test('plain text reads as typed, with no markup left in force', () => {
  const property = fc.property(hostile, (text) => {
    expect(plain(text).replace(ESCAPE, '$1')).toBe(oneLine(text));
    expect(plain(text).replace(ESCAPE, 'x')).not.toMatch(/[\\*_~|`<>[\]#@\n\u202e]|^-|^\d+\./);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a name cannot end the table that it stands in', () => {
  expect(table(['``` @everyone']).match(/`/g)).toHaveLength(6);
});
