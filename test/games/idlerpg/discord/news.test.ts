import { expect, test } from 'vitest';
import { composeNews } from '../../../../src/games/idlerpg/discord/news.ts';

const FEED = 'https://idle.example/realms/main/feed';
const announcements = (count, text) =>
  Array.from({ length: count }, (_, index) => ({ type: 'announced', by: 'Ann', text: `${text}${index}` }));

test('a message takes the oldest news that fits, and leaves the rest for the next', () => {
  const { text, count } = composeNews(announcements(10, '*'.repeat(299)), 'en', FEED);
  expect([count, text.split('\n').map((line) => line.at(-1))]).toEqual([3, ['0', '1', '2']]);
});

test('a long backlog is cut to its newest 60, with a link to the rest', () => {
  const { text, count } = composeNews(announcements(500, 'n'), 'en', FEED);
  const lines = text.split('\n');
  expect(lines.slice(0, 2)).toEqual([
    `…and 440 more things happened. Read it all at <${FEED}>`,
    'Word from Ann: n440',
  ]);
  expect([count, lines.length]).toEqual([500, 61]);
});

test('a line too long for Discord is clipped between characters', () => {
  const { text, count } = composeNews(announcements(1, `a${'😀'.repeat(1500)}`), 'en', FEED);
  expect([count, text.length <= 2000, text.isWellFormed(), text.at(-1)]).toEqual([1, true, true, '…']);
});
