/** Votes on a result and on a cancellation. */
import { START_WALL_MS } from '../../../support/walk.ts';
import { HOUR_MS, kai, moderator, orion, stranger, vega, zoria } from '../cast.ts';
import { drawn, dropped, logged, named, notice, opened, refused, tally, voteEnded } from './expectations.ts';
import { gameTable } from './game.ts';
import {
  agree,
  finish,
  game,
  object,
  pick,
  repeat,
  setOptions,
  setup,
  start,
  toggleReady,
  toggleSeat,
} from './moves.ts';
import { attach, attached } from './saves.ts';

const cancel = (by, confirmed = true) => game({ type: 'cancel', by, confirmed });
const end = ({ name }, hours = 0) => ({ by: name, atMs: START_WALL_MS + hours * HOUR_MS });
const finishedBy = (by) => notice('finished', { by: named(by) });
const cancelledBy = (by) => notice('cancelled', { by: named(by) });

const won = (by, sends, changes = {}) => ({
  to: 'finished.counted',
  expect: {
    ...drawn,
    status: 'finished',
    vote: undefined,
    result: 'Vega by science in 150',
    ratings: { Orion: 980, Vega: 1039, Зоря: 980 },
    end: end(by),
    sends,
    ...changes,
  },
});
const cancelled = (by, sends, changes = {}) => ({
  to: 'cancelled',
  expect: { ...drawn, status: 'cancelled', vote: undefined, end: end(by), sends, ...changes },
});

export const proposedAndWithdrawn = (count) =>
  repeat(count, (index) => [cancel(orion), object(orion, index + 1)]).flat();

/** What holds of a ballot in any vote. Orion has proposed. */
export const ballots = (from) => [
  ...[agree, object].flatMap((ballot) => [
    { name: 'on another vote', from, on: ballot(zoria, 2), expect: refused('voteOver') },
    { name: 'by an outsider', from, on: ballot(stranger), expect: refused('noAccess') },
  ]),
  { name: 'the proposer takes it back', from, on: object(orion), ...dropped('withdrawn', orion) },
  { name: 'a moderator decides at once', from, on: object(moderator), ...dropped('rejected', moderator) },
];

export const votes = gameTable(
  [
    { from: ['picked', 'votes'], on: finish(orion), to: 'onResult', expect: opened('result', orion) },
    {
      name: 'a moderator needs no vote',
      from: ['picked', 'votes'],
      on: finish(moderator),
      ...won(moderator, finishedBy(moderator)),
    },
    {
      name: 'a moderator overrides the vote',
      from: 'onResult',
      on: finish(moderator, { turns: 99 }),
      ...won(moderator, finishedBy(moderator), { result: 'Vega by science in 99' }),
    },
    {
      name: 'votes have been turned off',
      from: ['onResult', setOptions({ votes: false })],
      on: finish(zoria),
      ...won(zoria, finishedBy(zoria)),
    },
    ...ballots('onResult'),
    {
      name: 'two of three',
      from: 'onResult',
      on: agree(zoria),
      afterMs: HOUR_MS,
      ...won(
        orion,
        [
          notice('voteEnded', { outcome: 'passed', vote: { agreedIds: [orion.id, zoria.id] } }),
          finishedBy(orion),
        ],
        {
          end: end(orion, 1),
        },
      ),
    },
    { name: 'nobody counts twice', from: 'onResult', on: agree(orion), expect: drawn },
    {
      name: 'half is not enough',
      from: ['four', 'votes', finish(orion)],
      on: agree(vega),
      expect: { ...drawn, ...tally('result', [orion, vega]) },
    },
    {
      name: 'in a Duel, both',
      from: ['ongoingDuel', 'votes', pick(orion, orion, 'rome'), pick(vega, vega, 'korea'), finish(orion)],
      on: agree(vega),
      ...won(orion, [voteEnded('passed', vega), finishedBy(orion)], { ratings: {} }),
    },
    {
      name: 'a moderator decides at once',
      from: ['onResult', setup({ site: true })],
      on: agree(moderator),
      ...won(moderator, [voteEnded('approved', moderator), finishedBy(moderator), notice('saveWanted')]),
    },
    {
      from: 'onResult',
      on: 'after aDay',
      ...won(orion, [voteEnded('unopposed', orion), finishedBy(orion)], { end: end(orion, 24) }),
    },
    { name: 'one objection is enough', from: 'onResult', on: object(zoria), ...dropped('disputed', zoria) },
    {
      name: 'a save that takes away a nation disputes the result',
      from: 'onResult',
      on: attach(zoria, 'save', {
        seats: [{ seat: 0, civ: 'CIVILIZATION_ROME', nickname: 'Зоря', steamId: null }],
      }),
      to: 'playing',
      expect: {
        ...dropped('disputed', zoria).expect,
        ...attached([]),
        nations: { Vega: 'korea', Зоря: 'rome, by the save' },
        saves: ['save'],
        saveSeats: ['Зоря'],
      },
    },
    {
      name: 'a press on the card of the vote before',
      from: ['onResult', object(zoria), finish(orion, { winnerId: orion.id })],
      on: agree(vega, 1),
      expect: refused('voteOver'),
    },
    ...[
      finish(vega),
      cancel(vega, false),
      game({ type: 'requestSwap', by: vega, playerId: zoria.id }),
      game({ type: 'requestRedraft', by: vega }),
    ].map((on) => ({ from: 'onResult', on, expect: refused('voteUnderWay') })),
    { from: 'ongoing', on: agree(vega), expect: refused('voteOver') },
    { from: 'finished', on: object(vega), expect: refused('voteOver') },

    {
      name: 'asks first',
      from: ['ongoing', 'votes'],
      on: cancel(orion, false),
      expect: { tells: 'confirmationNeeded' },
    },
    {
      from: ['ongoing', 'votes'],
      on: cancel(orion),
      to: 'onCancellation',
      expect: opened('cancellation', orion),
    },
    {
      name: 'a moderator overrides the vote',
      from: 'onResult',
      on: cancel(moderator),
      ...cancelled(moderator, cancelledBy(moderator)),
    },
    ...ballots('onCancellation'),
    {
      name: 'two of four',
      from: 'onCancellation',
      on: agree(vega),
      expect: { ...drawn, ...tally('cancellation', [orion, vega]) },
    },
    {
      name: 'three of four',
      from: ['onCancellation', 'logging', agree(vega)],
      on: agree(kai),
      ...cancelled(
        orion,
        [
          notice('voteEnded', { outcome: 'passed', vote: { agreedIds: [orion.id, vega.id, kai.id] } }),
          cancelledBy(orion),
        ],
        { delivers: [logged('cancelled', orion, { number: 1 }), drawn.delivers] },
      ),
    },
    {
      name: 'two of three',
      from: ['ongoing', 'votes', cancel(orion)],
      on: agree(vega),
      ...cancelled(orion, [voteEnded('passed', vega), cancelledBy(orion)]),
    },
    {
      name: 'three of five is a majority, but not two thirds',
      from: ['five', 'votes', cancel(orion), agree(vega)],
      on: agree(zoria),
      expect: { ...drawn, ...tally('cancellation', [orion, vega, zoria]) },
    },
    {
      name: 'a moderator decides at once',
      from: 'onCancellation',
      on: agree(moderator),
      ...cancelled(moderator, [voteEnded('approved', moderator), cancelledBy(moderator)]),
    },
    {
      name: 'a player changes their mind, and three may still agree',
      from: ['onCancellation', agree(vega)],
      on: object(vega),
      expect: { ...drawn, ...tally('cancellation', [orion], [vega]) },
    },
    {
      name: 'too few are left',
      from: ['onCancellation', object(vega)],
      on: object(kai),
      ...dropped('rejected', kai),
    },
    { from: ['onCancellation', agree(vega)], on: 'after aDay', ...dropped('lapsed', orion) },

    {
      name: 'a result waits for a player’s first proposal',
      from: ['onCancellation', object(orion), cancel(kai)],
      on: finish(vega),
      expect: refused('voteUnderWay'),
    },
    {
      name: 'but not for their second',
      from: 'stalled',
      on: finish(vega),
      afterMs: HOUR_MS,
      to: 'onResult',
      expect: { ...opened('result', vega), sends: voteEnded('overtaken', vega) },
    },
    {
      name: 'a moderator still needs no vote',
      from: ['picked', 'votes', cancel(orion), object(orion), cancel(orion)],
      on: finish(moderator),
      ...won(moderator, finishedBy(moderator)),
    },
    {
      name: 'no result overtakes another',
      from: ['onResult', object(zoria), finish(orion)],
      on: finish(zoria),
      expect: refused('voteUnderWay'),
    },

    {
      name: 'a player’s fifth proposal of a day',
      from: ['picked', 'votes', ...proposedAndWithdrawn(4)],
      on: finish(orion),
      to: 'onResult',
      expect: opened('result', orion),
    },
    ...[finish(orion), cancel(orion, false)].map((on) => ({
      name: 'their sixth',
      from: 'fiveWithdrawn',
      afterMs: 24 * HOUR_MS - 1,
      on,
      expect: refused('tooManyVotes', { untilMs: START_WALL_MS + 24 * HOUR_MS }),
    })),
    {
      name: 'their sixth, a day after the first',
      from: 'fiveWithdrawn',
      afterMs: 24 * HOUR_MS,
      on: finish(orion),
      to: 'onResult',
      expect: opened('result', orion),
    },
    {
      name: 'each player has their own five',
      from: 'fiveWithdrawn',
      on: finish(vega),
      to: 'onResult',
      expect: opened('result', vega),
    },
    {
      name: 'what needs no vote is not held back',
      from: ['fiveWithdrawn', setOptions({ votes: false })],
      on: finish(orion),
      ...won(orion, finishedBy(orion)),
    },
  ],
  {
    onResult: ['picked', 'votes', finish(orion)],
    onCancellation: ['four', 'votes', cancel(orion)],
    stalled: ['onCancellation', object(orion), cancel(orion)],
    fiveWithdrawn: ['picked', 'votes', ...proposedAndWithdrawn(5)],
    five: ['ready', ...[kai, stranger].flatMap((by) => [toggleSeat(by), toggleReady(by)]), start(orion)],
  },
);
