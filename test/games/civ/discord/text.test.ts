import { expect, test } from 'vitest';
import { bar, shortName } from '../../../../src/games/civ/discord/cards/text.ts';

test('a long name is cut between its characters', () => {
  expect(shortName({ name: '🐺'.repeat(9) }, 4)).toBe('🐺🐺🐺…');
});

test('a bar is empty only at nothing, and full only at all', () => {
  expect([0, 0.01, 0.99, 1].map((share) => bar(share, 3))).toEqual(['▱▱▱', '▰▱▱', '▰▰▱', '▰▰▰']);
});
