import { expect, test } from 'vitest';
import { defineCatalogue, formatDuration, formatList } from '../../../src/platform/wording/index.ts';

test('a value is text, even if it looks like a message', () => {
  const words = defineCatalogue({ en: { usage: '<name> is {name}' }, uk: { usage: '<ім’я> — {name}' } });
  expect(words.uk('usage', { name: '{name} <b>' })).toBe('<ім’я> — {name} <b>');
});

test.each([
  [0, '0 seconds', '0 секунд'],
  [-5, '0 seconds', '0 секунд'],
  [61.9, '1 minute 1 second', '1 хвилина 1 секунда'],
  [228, '3 minutes 48 seconds', '3 хвилини 48 секунд'],
  [3601, '1 hour', '1 година'],
  [11 * 86_400 + 22 * 3600, '11 days 22 hours', '11 днів 22 години'],
  [21 * 86_400, '21 days', '21 день'],
])('%d s is %s', (seconds, en, uk) => {
  expect([formatDuration('en', seconds), formatDuration('uk', seconds)]).toEqual([en, uk]);
});

test('a Ukrainian duration can follow a preposition', () => {
  expect(formatDuration('uk', 3661, { units: 3, accusative: true })).toBe('1 годину 1 хвилину 1 секунду');
});

test('lists have their conjunction', () => {
  expect([formatList('en', 'ABC'), formatList('uk', 'ABC')]).toEqual(['A, B and C', 'A, B і C']);
});
