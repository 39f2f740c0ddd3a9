/** A moderator puts an ended game back in play. */
import { moderator, orion, record, trio } from '../cast.ts';
import { drawn, leaderboardDrawn, logged, notice, ratingsChanged, refused } from './expectations.ts';
import { gameTable } from './game.ts';
import { finish, game, guild } from './moves.ts';

const reopen = { type: 'reopen', by: moderator, reason: 'A false win' } as const;
const placeLeaderboard = guild({ type: 'placeLeaderboard', by: moderator, channelId: 'top' });
const told = notice('corrected', { correction: { type: 'reopened', reason: 'A false win' } });
const inPlay = {
  ...drawn,
  status: 'ongoing',
  end: undefined,
  corrections: ['reopened by Moderator: A false win'],
  sends: [ratingsChanged(), told],
};
const teams = record(1, trio, { mode: 'Teams' });

export const reopening = gameTable([
  {
    name: 'the result leaves the ratings, the leaderboard and the log follow',
    from: ['finished', placeLeaderboard, 'logging'],
    on: reopen,
    to: 'playing',
    expect: {
      ...inPlay,
      result: undefined,
      ratings: {},
      delivers: [
        leaderboardDrawn.delivers,
        logged('reopened', moderator, { number: 1, reason: 'A false win' }),
        drawn.delivers,
      ],
    },
  },
  {
    from: 'void',
    on: reopen,
    to: 'playing',
    expect: {
      ...inPlay,
      result: undefined,
      corrections: ['voided by Admin: Cheating', ...inPlay.corrections],
    },
  },
  { from: 'cancelled', on: reopen, to: 'playing', expect: inPlay },
  {
    name: 'to another result, which the leaderboard shows',
    from: ['finished', game(reopen), placeLeaderboard],
    on: finish(orion, { winnerId: orion.id }),
    to: 'finished.counted',
    expect: {
      status: 'finished',
      end: { by: 'Orion', atMs: ratingsChanged().sinceMs },
      result: 'Orion by science in 150',
      ratings: { Orion: 1039, Vega: 980, Зоря: 980 },
      sends: notice('finished'),
      delivers: [drawn.delivers, leaderboardDrawn.delivers],
    },
  },
  ...['finished', 'cancelled'].flatMap((from) => [
    { name: 'by a player', from, on: { ...reopen, by: orion }, expect: refused('noAccess') },
    { name: 'with no reason', from, on: { ...reopen, reason: '' }, expect: refused('badReason') },
  ]),
  ...[teams, { ...teams, status: 'cancelled', result: null } as const].map((imported) => ({
    name: `a ${imported.status} Teams game`,
    from: ['finished', game({ type: 'import', record: imported, importNumber: 1 })],
    on: reopen,
    expect: refused('notPlayable'),
  })),
  ...['trio', 'picked'].map((from) => ({ from, on: reopen, expect: refused('notEnded') })),
]);
