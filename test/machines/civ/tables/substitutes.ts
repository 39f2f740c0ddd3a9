/** A substitute in a game in play: who may bring one in, and whom the result then counts for. */
import { expect } from 'vitest';
import { START_WALL_MS } from '../../../support/walk.ts';
import { admin, HOUR_MS, kai, moderator, orion, person, stranger, vega, zoria } from '../cast.ts';
import {
  drawn,
  dropped,
  logged,
  named,
  notice,
  opened,
  refused,
  signedUp,
  tally,
  voteEnded,
} from './expectations.ts';
import { gameTable } from './game.ts';
import { agree, finish, game, object, setOptions, suspend } from './moves.ts';
import { ballots, proposedAndWithdrawn } from './votes.ts';

const lyra = person(5, 'Lyra');
const replace = (by, { id } = vega, substitute = lyra) =>
  game({ type: 'replace', by, playerId: id, substitute });

const invited = (sends?) => ({
  to: 'inviting',
  expect: { ...drawn, ...tally('invitation', []), timers: { aDay: 24 * HOUR_MS }, sends },
});
const seated = {
  ...drawn,
  vote: undefined,
  players: ['Lyra', 'Orion', 'Зоря'],
  ready: ['Lyra', 'Orion', 'Зоря'],
  numbers: { Orion: expect.any(Number), Lyra: expect.any(Number), Зоря: expect.any(Number) },
  nations: { Orion: 'rome', Lyra: 'korea', Зоря: 'inca' },
  substituteFor: { Lyra: ['Vega'] },
  sends: [...signedUp(lyra), notice('replaced', { by: named(lyra), leaver: named(vega) })],
};
const wonBy = (winner, ratings) => ({
  on: finish(moderator, { winnerId: winner.id }),
  to: 'finished.counted',
  expect: {
    ...drawn,
    status: 'finished',
    result: `${winner.name} by science in 150`,
    end: { by: 'Moderator', atMs: START_WALL_MS },
    sends: notice('finished'),
    ratings,
  },
});

export const substitutes = gameTable(
  [
    { name: 'the option is off', from: 'picked', on: replace(moderator), expect: refused('optionOff') },
    {
      name: 'by an outsider',
      from: ['allowed', 'votes'],
      on: replace(stranger),
      expect: refused('noAccess'),
    },
    { name: 'by a player, without votes', from: 'allowed', on: replace(orion), expect: refused('noAccess') },
    { name: 'for an outsider', from: 'allowed', on: replace(moderator, kai), expect: refused('notAPlayer') },
    ...[orion, vega].map((substitute) => ({
      name: `${substitute.name} is seated`,
      from: 'allowed',
      on: replace(moderator, vega, substitute),
      expect: refused('alreadyPlaying'),
    })),
    {
      name: 'a leaver into another seat',
      from: 'replaced',
      on: replace(moderator, orion, vega),
      expect: refused('alreadyPlaying'),
    },
    {
      name: 'suspended',
      from: ['allowed', suspend(lyra)],
      on: replace(moderator),
      expect: refused('substituteSuspended'),
    },
    {
      name: 'one at a time',
      from: 'inviting',
      on: replace(moderator, orion, kai),
      expect: refused('voteUnderWay'),
    },
    { name: 'by a moderator', from: ['allowed', 'votes'], on: replace(moderator), ...invited() },
    {
      name: 'by a player',
      from: ['allowed', 'votes'],
      on: replace(orion),
      to: 'onSubstitution',
      expect: opened('substitution', orion),
    },

    ...ballots('proposed'),
    {
      name: 'the leaver, short of a majority',
      from: 'proposed',
      on: agree(vega),
      expect: { ...drawn, ...tally('substitution', [orion, vega]) },
    },
    {
      name: 'a majority, without the leaver',
      from: ['proposed', agree(zoria)],
      on: agree(kai),
      expect: { ...drawn, ...tally('substitution', [orion, zoria, kai]) },
    },
    {
      name: 'a majority, with the leaver',
      from: ['proposed', agree(vega)],
      on: agree(kai),
      ...invited(
        notice('voteEnded', { outcome: 'passed', vote: { agreedIds: [orion.id, vega.id, kai.id] } }),
      ),
    },
    {
      name: 'a moderator decides at once',
      from: 'proposed',
      on: agree(moderator),
      ...invited(voteEnded('approved', moderator)),
    },
    { name: 'the leaver stays', from: 'proposed', on: object(vega), ...dropped('rejected', vega) },
    { from: 'proposed', on: object(kai), expect: { ...drawn, ...tally('substitution', [orion], [kai]) } },
    {
      name: 'too few are left',
      from: ['proposed', object(kai)],
      on: object(zoria),
      ...dropped('rejected', zoria),
    },
    {
      name: 'a majority, and a silent leaver',
      from: ['proposed', agree(zoria), agree(kai)],
      on: 'after aDay',
      ...invited(voteEnded('passed', orion)),
    },
    { name: 'no majority', from: ['proposed', agree(zoria)], on: 'after aDay', ...dropped('lapsed', orion) },
    {
      name: 'one of two is no majority, though the leaver is silent',
      from: ['votingDuel', replace(orion)],
      on: 'after aDay',
      ...dropped('lapsed', orion),
    },
    {
      name: 'a result goes before a player’s second proposal',
      from: ['proposed', object(vega), replace(orion)],
      on: finish(vega),
      to: 'onResult',
      expect: { ...opened('result', vega), sends: voteEnded('overtaken', vega) },
    },
    {
      name: 'a leaver alone in a Duel',
      from: ['votingDuel', replace(vega)],
      on: 'after aDay',
      ...dropped('lapsed', vega),
    },

    {
      name: 'the substitute accepts, and requests to swap with the leaver lapse',
      from: ['inviting', 'logging', game({ type: 'requestSwap', by: orion, playerId: vega.id })],
      on: agree(lyra),
      to: 'playing',
      expect: {
        ...seated,
        swapRequests: {},
        delivers: [
          logged('replaced', moderator, { player: named(vega), substitute: named(lyra), number: 1 }),
          drawn.delivers,
        ],
      },
    },
    {
      name: 'nobody accepts for them',
      from: 'inviting',
      on: agree(moderator),
      expect: refused('notInvited'),
    },
    {
      name: 'suspended meanwhile',
      from: ['inviting', suspend(lyra)],
      on: agree(lyra),
      expect: refused('suspended'),
    },
    ...[agree, object].map((answer) => ({
      name: 'to another offer',
      from: 'inviting',
      on: answer(lyra, 2),
      expect: refused('voteOver'),
    })),
    { name: 'the substitute declines', from: 'inviting', on: object(lyra), ...dropped('rejected', lyra) },
    {
      name: 'the proposer takes it back',
      from: ['votingDuel', replace(orion), agree(vega)],
      on: object(orion, 2),
      ...dropped('withdrawn', orion),
    },
    {
      name: 'another moderator takes it back',
      from: 'inviting',
      on: object(admin),
      ...dropped('withdrawn', admin),
    },
    { name: 'by the leaver', from: 'inviting', on: object(vega), expect: refused('notInvited') },
    { from: 'inviting', on: 'after aDay', ...dropped('lapsed', moderator) },

    {
      name: 'the leaver has no say any more',
      from: 'replaced',
      on: finish(vega),
      expect: refused('noAccess'),
    },
    { name: 'the substitute gains', from: 'replaced', ...wonBy(lyra, { Orion: 980, Lyra: 1039, Зоря: 980 }) },
    {
      name: 'a player’s sixth proposal of a day',
      from: ['allowed', 'votes', ...proposedAndWithdrawn(5)],
      on: replace(orion),
      expect: refused('tooManyVotes', { untilMs: START_WALL_MS + 24 * HOUR_MS }),
    },
    { name: 'the leaver pays', from: 'replaced', ...wonBy(orion, { Orion: 1039, Vega: 980, Зоря: 980 }) },
    {
      name: 'the first of two leavers pays',
      from: ['replaced', replace(moderator, lyra, kai), agree(kai, 2)],
      ...wonBy(orion, { Orion: 1039, Vega: 980, Зоря: 980 }),
    },
    {
      name: 'a leaver who came back gains',
      from: ['replaced', replace(moderator, lyra, vega), agree(vega, 2)],
      ...wonBy(vega, { Orion: 980, Vega: 1039, Зоря: 980 }),
    },
  ],
  {
    allowed: ['picked', setOptions({ substitutes: true })],
    proposed: ['four', setOptions({ substitutes: true, votes: true }), replace(orion)],
    votingDuel: ['ongoingDuel', setOptions({ substitutes: true, votes: true })],
    inviting: ['allowed', replace(moderator)],
    replaced: ['inviting', agree(lyra)],
  },
);
