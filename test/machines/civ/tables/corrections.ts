/** A moderator's corrections to a finished game. Ratings become what they would have been. */
import { expect } from 'vitest';
import { kai, moderator, orion, stranger, vega } from '../cast.ts';
import { drawn, enrolled, named, notice, ratingsChanged, refused } from './expectations.ts';
import { gameTable } from './game.ts';
import { ATLANTIS } from './moves.ts';

const SIGNED = { by: moderator, reason: ' A mistake ' };
const amend = (amendment) => ({ type: 'amend', amendment, ...SIGNED }) as const;
const substitute = ({ id }, played) => ({ type: 'substitute', playerId: id, played, ...SIGNED }) as const;
const voiding = { type: 'void', ...SIGNED } as const;
const restoring = { type: 'restore', ...SIGNED } as const;
const ALL = [amend({ turns: 99 }), substitute(vega, kai), voiding, restoring];

const told = (type, details = {}) =>
  notice('corrected', { correction: { type, by: named(moderator), reason: 'A mistake', ...details } });
const corrected = (type, details = {}) => ({
  ...drawn,
  corrections: [`${type} by Moderator: A mistake`],
  sends: [told(type, details), ratingsChanged()],
});

export const corrections = gameTable([
  ...['finished', 'void'].flatMap((from) =>
    ALL.flatMap((event) => [
      { name: 'by a player', from, on: { ...event, by: orion }, expect: refused('noAccess') },
      { name: 'with no reason', from, on: { ...event, reason: ' ' }, expect: refused('badReason') },
    ]),
  ),
  ...['trio', 'picked', 'cancelled'].flatMap((from) =>
    ALL.map((on) => ({ from, on, expect: refused('notFinished') })),
  ),
  {
    name: 'with a reason of 501 letters',
    from: 'finished',
    on: { ...voiding, reason: 'a'.repeat(501) },
    expect: refused('badReason'),
  },

  {
    from: 'finished',
    on: voiding,
    to: 'void',
    expect: { ...corrected('voided'), status: 'void', ratings: {} },
  },
  { from: 'void', on: voiding, expect: refused('alreadyVoid') },
  {
    from: 'void',
    on: restoring,
    to: 'counted',
    expect: {
      ...corrected('restored'),
      status: 'finished',
      ratings: { Orion: 980, Vega: 1039, Зоря: 980 },
      corrections: ['voided by Admin: Cheating', 'restored by Moderator: A mistake'],
    },
  },
  { from: 'finished', on: restoring, expect: refused('notVoid') },

  {
    name: 'the result',
    from: 'finished',
    on: amend({ winnerId: orion.id, victory: 'culture', turns: 99 }),
    expect: {
      ...corrected('amended', { amendment: { winnerId: orion.id, victory: 'culture', turns: 99 } }),
      result: 'Orion by culture in 99',
      ratings: { Orion: 1039, Vega: 980, Зоря: 980 },
    },
  },
  {
    name: 'two players trade nations',
    from: 'finished',
    on: amend({ nations: { [orion.id]: 'korea', [vega.id]: 'rome' } }),
    expect: { ...corrected('amended'), nations: { Orion: 'korea', Vega: 'rome', Зоря: 'inca' } },
  },
  {
    name: 'an outsider wins',
    from: 'finished',
    on: amend({ winnerId: kai.id }),
    expect: refused('winnerNotAPlayer'),
  },
  {
    name: 'a victory on time',
    from: 'finished',
    on: amend({ victory: 'time' }),
    expect: refused('badVictory'),
  },
  { name: 'at turn 0', from: 'finished', on: amend({ turns: 0 }), expect: refused('badTurns') },
  {
    name: "an outsider's nation",
    from: 'finished',
    on: amend({ nations: { [kai.id]: 'maya' } }),
    expect: refused('notAPlayer'),
  },
  {
    name: 'no such nation',
    from: 'finished',
    on: amend({ nations: { [orion.id]: ATLANTIS } }),
    expect: refused('unknownNation'),
  },
  {
    name: 'a taken nation',
    from: 'finished',
    on: amend({ nations: { [orion.id]: 'korea' } }),
    expect: refused('nationTaken'),
  },
  {
    name: 'to what it is',
    from: 'finished',
    on: amend({ winnerId: vega.id, turns: 150 }),
    expect: refused('nothingToAmend'),
  },

  {
    name: 'the whole result moves',
    from: 'finished',
    on: substitute(vega, kai),
    expect: {
      ...corrected('substituted'),
      sends: [
        enrolled(kai),
        told('substituted', { signedUp: named(vega), played: named(kai) }),
        ratingsChanged(),
      ],
      players: ['Kai', 'Orion', 'Зоря'],
      playedFor: { Kai: 'Vega' },
      ready: ['Kai', 'Orion', 'Зоря'],
      numbers: { Kai: expect.any(Number), Orion: expect.any(Number), Зоря: expect.any(Number) },
      nations: { Kai: 'korea', Orion: 'rome', Зоря: 'inca' },
      result: 'Kai by science in 150',
      ratings: { Kai: 1039, Orion: 980, Зоря: 980 },
    },
  },
  { name: 'for an outsider', from: 'finished', on: substitute(stranger, kai), expect: refused('notAPlayer') },
  {
    name: 'by another of its players',
    from: 'finished',
    on: substitute(vega, orion),
    expect: refused('alreadyPlaying'),
  },
]);
