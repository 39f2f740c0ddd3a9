/** How a game in play is finished or cancelled, and what is refused as too early or too late. */
import { START_WALL_MS } from '../../../support/walk.ts';
import { HOUR_MS, kai, moderator, orion, stranger, vega, zoria } from '../cast.ts';
import { drawn, named, notice, refused } from './expectations.ts';
import { gameTable } from './game.ts';
import { finish, game, pick, setup, toggleBan, toggleSeat } from './moves.ts';
import { attach } from './saves.ts';

const cancel = (by, confirmed) => game({ type: 'cancel', by, confirmed });
const finishedBy = (by) => notice('finished', { by: named(by) });
const end = ({ name }) => ({ by: name, atMs: START_WALL_MS + HOUR_MS });
const LATER = { afterMs: HOUR_MS };

/** All stand at 1000, so each loser pays 15 × 1.3 = 19.5, rounded up, and the winner gains 39. */
const won = (by) => ({
  ...drawn,
  status: 'finished',
  result: 'Vega by science in 150',
  end: end(by),
  ratings: { Orion: 980, Vega: 1039, Зоря: 980 },
  sends: finishedBy(by),
});

export const endings = gameTable([
  { from: 'picked', on: finish(zoria), ...LATER, to: 'finished.counted', expect: won(zoria) },
  {
    name: 'at turn 9,999',
    from: 'picked',
    on: finish(moderator, { turns: 9999 }),
    ...LATER,
    to: 'finished.counted',
    expect: { ...won(moderator), result: 'Vega by science in 9999' },
  },
  {
    name: 'a Duel is not rated',
    from: ['ongoingDuel', pick(orion, orion, 'rome'), pick(vega, vega, 'korea')],
    on: finish(orion, { victory: 'concession', turns: 1 }),
    ...LATER,
    to: 'finished.counted',
    expect: { ...won(orion), result: 'Vega by concession in 1', ratings: {} },
  },
  {
    name: 'a server on the site is asked for a save',
    from: ['picked', setup({ site: true })],
    on: finish(zoria),
    ...LATER,
    to: 'finished.counted',
    expect: { ...won(zoria), sends: [finishedBy(zoria), notice('saveWanted')] },
  },
  {
    name: 'it has a save already',
    from: ['picked', setup({ site: true }), attach(vega)],
    on: finish(zoria),
    ...LATER,
    to: 'finished.counted',
    expect: won(zoria),
  },
  { name: 'by an outsider', from: 'picked', on: finish(stranger), expect: refused('noAccess') },
  {
    name: 'an outsider wins',
    from: 'picked',
    on: finish(orion, { winnerId: kai.id }),
    expect: refused('winnerNotAPlayer'),
  },
  {
    name: 'a victory on time',
    from: 'picked',
    on: finish(orion, { victory: 'time' }),
    expect: refused('badVictory'),
  },
  ...[0, 1.5, 10_000].map((turns) => ({
    name: `at turn ${turns}`,
    from: 'picked',
    on: finish(orion, { turns }),
    expect: refused('badTurns'),
  })),
  {
    name: 'one has no nation',
    from: ['ongoing', pick(orion, orion, 'rome'), pick(vega, vega, 'korea')],
    on: finish(orion),
    expect: refused('nationsMissing'),
  },

  { name: 'asks first', from: 'ongoing', on: cancel(vega, false), expect: { tells: 'confirmationNeeded' } },
  {
    name: 'requests to swap lapse',
    from: ['ongoing', game({ type: 'requestSwap', by: orion, playerId: vega.id })],
    on: cancel(vega, true),
    ...LATER,
    to: 'cancelled',
    expect: {
      ...drawn,
      status: 'cancelled',
      end: end(vega),
      swapRequests: {},
      sends: notice('cancelled', { by: named(vega) }),
    },
  },
  { name: 'by an outsider', from: 'ongoing', on: cancel(stranger, true), expect: refused('noAccess') },

  { from: 'ongoing', on: { type: 'touch', by: vega }, expect: {} },
  {
    name: 'by an outsider',
    from: 'ongoing',
    on: { type: 'touch', by: stranger },
    expect: refused('noAccess'),
  },
  { from: 'cancelled', on: { type: 'refresh', by: vega }, expect: drawn },
  {
    name: 'by an outsider',
    from: 'ongoing',
    on: { type: 'refresh', by: stranger },
    expect: refused('noAccess'),
  },

  { from: 'ready', on: finish(orion), expect: refused('notStarted') },
  { from: 'ongoing', on: toggleSeat(kai), expect: refused('alreadyStarted') },
  { from: 'ongoing', on: toggleBan(vega, 'rome'), expect: refused('alreadyStarted') },
  { from: 'finished', on: finish(orion), expect: refused('alreadyEnded') },
  { from: 'void', on: cancel(orion, true), expect: refused('alreadyEnded') },
  { from: 'cancelled', on: pick(vega, vega, 'rome'), expect: refused('alreadyEnded') },
]);
