/** The courier's notes: where each message is, and what has yet to be said. */
import { orion } from '../cast.ts';
import { named, removed, type LeagueTable } from './expectations.ts';
import { game, post, posted, repeat } from './moves.ts';

const queue = (type) =>
  ({ to: 'posts/g', event: { type: 'queueNotice', notice: { type, by: named(orion) } } }) as const;

export const posts: LeagueTable = {
  actor: 'posts/g',
  observe: ({ view }, address) => {
    const { messages, notices } = view.posts(address.slice('posts/'.length));
    return { messages, notices: notices.map(({ id, type }) => `${id} ${type}`) };
  },
  worlds: {
    card: ['trio', posted('g', 'gatheringCard')],
    twoNotices: ['ongoing', queue('swapRequested'), queue('swapped')],
    discarded: ['card', game({ type: 'discard', by: orion })],
  },
  rows: [
    {
      from: 'trio',
      on: posted('g', 'gatheringCard'),
      to: 'kept',
      expect: { messages: { gatheringCard: post('gatheringCard') } },
    },
    {
      name: 'posted anew',
      from: 'card',
      on: posted('g', 'gatheringCard', 'new'),
      expect: { messages: { gatheringCard: post('new') } },
    },
    {
      name: 'taken down',
      from: 'card',
      on: { type: 'posted', name: 'gatheringCard', post: null },
      expect: { messages: {} },
    },
    {
      from: 'card',
      on: 'removeAll',
      to: 'removed',
      expect: { messages: {}, delivers: removed('gatheringCard') },
    },
    {
      name: 'a message that was on its way',
      from: 'discarded',
      on: posted('g', 'call'),
      to: 'removed',
      expect: { delivers: removed('call') },
    },
    {
      name: 'a leaderboard that was on its way',
      from: 'server',
      on: posted('leaderboard', 'leaderboard'),
      actor: 'posts/leaderboard',
      to: 'removed',
      expect: { delivers: removed('leaderboard') },
    },
    {
      name: 'nothing is left behind',
      from: 'discarded',
      on: { type: 'noticePosted', id: 1 },
      to: 'removed',
      expect: {},
    },

    {
      from: 'twoNotices',
      on: queue('finished'),
      expect: { notices: ['1 swapRequested', '2 swapped', '3 finished'] },
    },
    {
      name: 'the newest twenty are kept',
      from: ['ongoing', ...repeat(20, () => queue('swapped'))],
      on: queue('swapped'),
      expect: { notices: repeat(20, (index) => `${index + 2} swapped`) },
    },
    {
      name: 'a call replaces one that has not gone out',
      from: ['card', queue('playersWanted')],
      on: queue('playersWanted'),
      expect: { notices: ['2 playersWanted'] },
    },
    { from: 'twoNotices', on: { type: 'noticePosted', id: 1 }, expect: { notices: ['2 swapped'] } },
    { from: 'twoNotices', on: 'dropNotices', expect: { notices: [] } },
  ],
};
