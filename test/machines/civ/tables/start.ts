/** The start: a number, a season, shuffled seats and, with a draft, three nations each. */
import { expect } from 'vitest';
import { START_WALL_MS } from '../../../support/walk.ts';
import { kai, moderator, orion, stranger, trio, vega, zoria } from '../cast.ts';
import { drawn, enrolled, presses, refused } from './expectations.ts';
import { gameTable } from './game.ts';
import { create, guild, start, toggleBan, toggleReady, toggleSeat } from './moves.ts';

const each = (players, value) => Object.fromEntries(players.map(({ name }) => [name, value]));
const unbanned = expect.stringMatching(/^(?!zulus$)/);

export function started(players, mode, number = 1, season = 1) {
  return {
    ...drawn,
    status: 'ongoing',
    title: `${number} ${mode} KEK`,
    season,
    startedMs: START_WALL_MS,
    numbers: each(players, expect.any(Number)),
    tells: { type: 'gameStarted', gameId: 'g', number },
    sends: [
      { to: 'guild/main', type: 'numberTaken', number },
      ...players.map((player) => enrolled(player, season)),
      { to: 'posts/g', type: 'dropNotices' },
    ],
  };
}

export const starting = gameTable(
  presses([
    { name: 'without a draft', from: 'ready', on: start(vega), to: 'playing', expect: started(trio, 'FFA') },
    {
      name: 'with a draft',
      from: ['ready', toggleBan(orion, 'zulus')],
      on: start(moderator, true),
      to: 'playing',
      expect: { ...started(trio, 'FFA'), options: each(trio, [unbanned, unbanned, unbanned]) },
    },
    { from: 'duelReady', on: start(orion), to: 'playing', expect: started([orion, vega], 'Duel') },
    {
      name: 'the next number, in the season of its start',
      from: ['ready', guild({ type: 'beginImport', lastNumber: 247, season: 3 })],
      on: start(orion),
      to: 'playing',
      expect: started(trio, 'FFA', 248, 3),
    },
    {
      name: 'its players leave every other gathering',
      from: ['ready', create('FFA', 'other', vega), { ...toggleSeat(kai), to: 'game/other' }],
      on: start(orion),
      to: 'playing',
      expect: {
        ...started(trio, 'FFA'),
        sends: [...started(trio, 'FFA').sends, { to: 'game/other', type: 'withdraw', playerId: vega.id }],
        delivers: [drawn.delivers, { type: 'game', gameId: 'other' }],
      },
    },
    { name: 'by an outsider', from: 'ready', on: start(stranger), expect: refused('noAccess') },
    {
      name: 'FFA with two',
      from: ['ready', toggleSeat(zoria)],
      on: start(orion),
      expect: refused('tooFewPlayers'),
    },
    {
      name: 'a Duel with one',
      from: ['duelReady', toggleSeat(vega)],
      on: start(orion),
      expect: refused('tooFewPlayers'),
    },
    {
      name: 'one is not ready',
      from: ['ready', toggleReady(zoria)],
      on: start(orion),
      expect: refused('notAllReady'),
    },
  ]),
);
