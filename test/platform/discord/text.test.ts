import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bar, shortName } from '../../../src/games/civ/discord/cards/text.ts';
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

test('a long name is cut between its characters', () => {
  expect(shortName({ name: '🐺'.repeat(9) }, 4)).toBe('🐺🐺🐺…');
});

test('a bar is empty only at nothing, and full only at all', () => {
  expect([0, 0.01, 0.99, 1].map((share) => bar(share, 3))).toEqual(['▱▱▱', '▰▱▱', '▰▰▱', '▰▰▰']);
});
