/** A moderator records a game that was played without the bot. */
import { expect } from 'vitest';
import { START_WALL_MS } from '../../../support/walk.ts';
import { HOUR_MS, kai, moderator, orion, person, vega, zoria } from '../cast.ts';
import { drawn, enrolled, logged, named, notice, ratingsChanged, refused } from './expectations.ts';
import { gameTable } from './game.ts';
import { guildTable } from './guild.ts';
import { ATLANTIS, guild, repeat } from './moves.ts';

const seat = (player, nation: any = null) => ({ ...named(player), nation });
const SEATS = [seat(vega, 'korea'), seat(orion, 'rome'), seat(zoria)];

export const recordGame = (changes = {}) =>
  guild({
    type: 'recordGame',
    by: moderator,
    gameId: 'g',
    gameType: 'Patch',
    seats: SEATS,
    winnerId: vega.id,
    victory: 'culture',
    turns: 200,
    endedMs: null,
    reason: '',
    ...changes,
  });

const MISTAKES: [reason: string, name: string, changes: object][] = [
  ['noAccess', 'by a player', { by: vega }],
  ['notPlayable', 'of LEK', { gameType: 'LEK' }],
  ['badPlayerCount', 'of one', { seats: [seat(vega)] }],
  ['badPlayerCount', 'of seven', { seats: repeat(7, (index) => seat(person(index))) }],
  ['playerTwice', 'with Vega twice', { seats: [...SEATS, seat(vega)] }],
  ['unknownNation', 'with Atlantis', { seats: [...SEATS, seat(kai, ATLANTIS)] }],
  ['nationTaken', 'with Rome twice', { seats: [...SEATS, seat(kai, 'rome')] }],
  ['winnerNotAPlayer', 'won by an outsider', { winnerId: kai.id }],
  ['badVictory', 'won on time', { victory: 'time' }],
  ['badTurns', 'of no turns', { turns: 0 }],
  ['badDate', 'in the future', { endedMs: START_WALL_MS + 1 }],
  ['badDate', 'before the game was made', { endedMs: Date.UTC(2006, 2, 14) }],
  ['badReason', 'with a note of 501 letters', { reason: 'a'.repeat(501) }],
];

export const recording = guildTable([
  { from: 'newServer', on: recordGame(), expect: refused('notSetUp') },
  ...MISTAKES.map(([reason, name, changes]) => ({
    name,
    from: 'server',
    on: recordGame(changes),
    expect: refused(reason),
  })),
  {
    name: 'two players make a Duel, which takes the next number',
    from: 'ongoing',
    on: recordGame({ gameId: 'duel', seats: SEATS.slice(0, 2) }),
    expect: {
      lastNumber: 2,
      games: { 1: 'ongoing', 2: 'finished' },
      tells: { type: 'gameRecorded', number: 2, season: 1 },
      sends: [
        enrolled(vega),
        enrolled(orion),
        { type: 'created', input: { mode: 'Duel' } },
        { to: 'game/duel', type: 'record' },
      ],
      delivers: { type: 'game', gameId: 'duel' },
    },
  },
]);

const recorded = (atMs, season) => ({
  ...drawn,
  tells: { type: 'gameRecorded', number: 1, season },
  status: 'finished',
  title: '1 FFA Patch',
  season,
  startedMs: atMs,
  end: { by: 'Moderator', atMs },
  players: ['Orion', 'Vega', 'Зоря'],
  numbers: { Vega: 1, Orion: 2, Зоря: 3 },
  nations: { Vega: 'korea', Orion: 'rome' },
  result: 'Vega by culture in 200',
  ratings: { Orion: 980, Vega: 1039, Зоря: 980 },
  corrections: [expect.stringContaining('recorded by Moderator')],
  sends: [notice('corrected', { correction: { type: 'recorded' } }), ratingsChanged(atMs)],
});

export const recordedGames = gameTable(
  [
    {
      name: 'just now, with a line in the log',
      from: ['secondSeason', 'logging'],
      on: recordGame({ reason: 'The bot was down' }),
      to: 'finished.counted',
      expect: {
        ...recorded(START_WALL_MS, 2),
        delivers: [logged('recorded', moderator, { number: 1, reason: 'The bot was down' }), drawn.delivers],
      },
    },
    {
      name: 'in the season of its date',
      from: 'secondSeason',
      on: recordGame({ endedMs: START_WALL_MS - HOUR_MS }),
      to: 'finished.counted',
      expect: recorded(START_WALL_MS - HOUR_MS, 1),
    },
  ],
  { secondSeason: ['server', guild({ type: 'startSeason', by: moderator, confirmed: true })] },
);
