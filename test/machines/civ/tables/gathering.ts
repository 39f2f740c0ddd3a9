/** A gathering: who sits in it, who is ready, the call for players, and how it dissolves. */
import { START_WALL_MS } from '../../../support/walk.ts';
import { HOUR_MS, kai, MINUTE_MS, moderator, orion, person, stranger, vega, zoria } from '../cast.ts';
import { drawn, named, notice, presses, refused, removed, signedUp } from './expectations.ts';
import { gameTable } from './game.ts';
import { create, game, posted, setup, toggleBan, toggleReady, toggleSeat } from './moves.ts';

export const kick = (by, { id }) => game({ type: 'kick', by, playerId: id });
const notify = (by) => game({ type: 'notify', by });
export const dissolved = {
  status: 'gone',
  title: '',
  players: [],
  sends: { to: 'posts/g', type: 'removeAll' },
};
const called = (by) => ({ ...drawn, sends: notice('playersWanted', { by: named(by) }) });

export const gathering = gameTable(
  [
    {
      name: 'its creator sits in it',
      from: 'server',
      on: create('FFA'),
      to: 'gathering',
      expect: {
        ...drawn,
        status: 'gathering',
        title: 'FFA KEK',
        players: ['Orion'],
        timers: { abandoned: 3 * HOUR_MS },
      },
    },
    {
      name: 'its messages go with it',
      from: ['trio', posted('g', 'gatheringCard'), posted('g', 'call')],
      on: 'after abandoned',
      to: 'dissolved',
      expect: { ...dissolved, delivers: [removed('gatheringCard'), removed('call')] },
    },
    {
      name: 'neither it nor the courier restarts the three hours',
      from: 'trio',
      on: 'redraw',
      afterMs: HOUR_MS,
      expect: drawn,
    },
    ...presses([
      {
        name: 'a newcomer joins',
        from: 'alone',
        on: toggleSeat(vega),
        expect: { ...drawn, players: ['Orion', 'Vega'], sends: signedUp(vega) },
      },
      {
        name: "a leaver's bans and readiness go too",
        from: ['trio', toggleBan(vega, 'rome'), toggleReady(vega)],
        on: toggleSeat(vega),
        expect: { ...drawn, players: ['Orion', 'Зоря'], bans: {}, ready: [] },
      },
      {
        name: 'the last player leaves',
        from: 'alone',
        on: toggleSeat(orion),
        to: 'dissolved',
        expect: dissolved,
      },
      {
        name: 'FFA has a sixth seat',
        from: 'five',
        on: toggleSeat(kai),
        expect: {
          ...drawn,
          players: ['Kai', 'Orion', 'Player 5', 'Player 6', 'Vega', 'Зоря'],
          sends: signedUp(kai),
        },
      },
      {
        name: 'FFA has no seventh seat',
        from: ['five', toggleSeat(kai)],
        on: toggleSeat(stranger),
        expect: refused('lobbyFull'),
      },
      { name: 'a Duel has no third seat', from: 'duel', on: toggleSeat(kai), expect: refused('lobbyFull') },

      {
        name: 'by a player',
        from: 'trio',
        on: kick(zoria, orion),
        expect: { ...drawn, players: ['Vega', 'Зоря'] },
      },
      {
        name: 'by a moderator',
        from: 'trio',
        on: kick(moderator, vega),
        expect: { ...drawn, players: ['Orion', 'Зоря'] },
      },
      {
        name: 'the last player',
        from: 'alone',
        on: kick(moderator, orion),
        to: 'dissolved',
        expect: dissolved,
      },
      { name: 'by an outsider', from: 'trio', on: kick(stranger, vega), expect: refused('noAccess') },
      { name: 'someone who is not there', from: 'trio', on: kick(orion, kai), expect: refused('notAPlayer') },

      { from: 'trio', on: toggleReady(vega), expect: { ...drawn, ready: ['Vega'] } },
      { from: 'ready', on: toggleReady(vega), expect: { ...drawn, ready: ['Orion', 'Зоря'] } },
      { name: 'by an outsider', from: 'trio', on: toggleReady(stranger), expect: refused('noAccess') },
      {
        name: 'by a moderator without a seat',
        from: 'trio',
        on: toggleReady(moderator),
        expect: refused('notSeated'),
      },

      { from: 'alone', on: notify(orion), expect: called(orion) },
      { name: 'by an outsider', from: 'alone', on: notify(stranger), expect: refused('noAccess') },
      {
        name: 'with no role to call',
        from: ['alone', setup({ notifyRoleId: null })],
        on: notify(orion),
        expect: refused('notifyNotSetUp'),
      },
      {
        name: 'within ten minutes',
        from: 'called',
        on: notify(orion),
        afterMs: 10 * MINUTE_MS - 1,
        expect: refused('notifyCooldown', { untilMs: START_WALL_MS + 10 * MINUTE_MS }),
      },
      {
        name: 'after ten minutes',
        from: 'called',
        on: notify(moderator),
        afterMs: 10 * MINUTE_MS,
        expect: called(moderator),
      },

      { from: 'trio', on: { type: 'touch', by: vega }, expect: {} },
      {
        name: 'by an outsider',
        from: 'trio',
        on: { type: 'touch', by: stranger },
        expect: refused('noAccess'),
      },
      { from: 'trio', on: { type: 'discard', by: vega }, to: 'dissolved', expect: dissolved },
      {
        name: 'by an outsider',
        from: 'trio',
        on: { type: 'discard', by: stranger },
        expect: refused('noAccess'),
      },
    ]),
  ],
  {
    five: ['trio', toggleSeat(person(5)), toggleSeat(person(6))],
    called: ['alone', notify(orion)],
  },
);
