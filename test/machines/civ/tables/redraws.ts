/** Cards follow corrected ratings: only those that are out of date, the newest first, ten at a time. */
import { START_WALL_MS } from '../../../support/walk.ts';
import { HOUR_MS, moderator } from '../cast.ts';
import type { LeagueTable } from './expectations.ts';
import { posted, repeat } from './moves.ts';
import { recordGame } from './recording.ts';

const FIRST_RATINGS = '1000>1039,1000>980,1000>980';

const endOf = (number) => START_WALL_MS - (1000 - number) * HOUR_MS;
const play = (number) => recordGame({ gameId: `g${number}`, endedMs: endOf(number) });
const card = (number) => posted(`g${number}`, 'gameCard');
const shown = (number, ratings) =>
  ({ to: `posts/g${number}`, event: { type: 'ratingsDrawn', ratings } }) as const;
const changed = (sinceMs) => ({ to: 'redraw/main', event: { type: 'ratingsChanged', sinceMs } }) as const;
const drawn = (...numbers) => numbers.map((number) => ({ type: 'game', gameId: `g${number}` }));
const FIRST_ROUND = { delivers: drawn(12, 11, 10, 9, 8, 7, 6, 5, 4, 3), timers: { aPause: 10_000 } };

const worlds: LeagueTable['worlds'] = {
  oneCard: ['server', play(1), card(1)],
  twelveCards: [
    'server',
    ...repeat(12, (index) => play(index + 1)),
    ...repeat(12, (index) => card(index + 1)),
  ],
};

export const redraws: LeagueTable = {
  actor: 'redraw/main',
  observe: () => ({}),
  worlds,
  rows: [
    { from: 'twelveCards', on: changed(0), to: 'drawing', expect: FIRST_ROUND },
    { from: ['twelveCards', changed(0)], on: 'after aPause', to: 'done', expect: { delivers: drawn(2, 1) } },
    {
      name: 'another correction begins again with the newest',
      from: ['twelveCards', changed(0)],
      on: changed(endOf(12)),
      afterMs: 1000,
      expect: FIRST_ROUND,
    },
    {
      name: 'earlier games are left alone',
      from: 'twelveCards',
      on: changed(endOf(11)),
      to: 'done',
      expect: { delivers: drawn(12, 11) },
    },
    {
      name: 'so is a card that is right',
      from: ['oneCard', shown(1, FIRST_RATINGS)],
      on: changed(0),
      to: 'done',
      expect: {},
    },
    { name: 'and a game with no card', from: ['server', play(1)], on: changed(0), to: 'done', expect: {} },
  ],
};

export const drawnRatings: LeagueTable = {
  actor: 'posts/g1',
  observe: ({ view }) => ({ shown: view.posts('g1').ratingsShown }),
  worlds,
  rows: [
    { from: 'oneCard', on: shown(1, FIRST_RATINGS), expect: { shown: FIRST_RATINGS } },
    {
      name: 'the game was voided while its card was on its way',
      from: ['oneCard', { to: 'game/g1', event: { type: 'void', by: moderator, reason: 'Cheating' } }],
      on: shown(1, FIRST_RATINGS),
      expect: { shown: FIRST_RATINGS, delivers: drawn(1) },
    },
  ],
};
