/** A gathering on a public server: who kicks and discards, what is logged, and how long a player is ready. */
import { HOUR_MS, MINUTE_MS, moderator, orion, stranger, trio, vega, zoria } from '../cast.ts';
import { drawn, logged, named, presses, refused, signedUp } from './expectations.ts';
import { gameTable } from './game.ts';
import { dissolved, kick } from './gathering.ts';
import { game, setOptions, start, toggleReady, toggleSeat } from './moves.ts';
import { started } from './start.ts';

const discard = (by) => game({ type: 'discard', by });
const openKickList = (by) => game({ type: 'openKickList', by });
const removalsOfVega = [
  game({ type: 'withdraw', playerId: vega.id }),
  game({ type: 'replacePlayer', playerId: vega.id, heir: named(stranger) }),
];
const kicked = (by, player) => logged('kicked', by, { player: named(player), mode: 'FFA', gameType: 'KEK' });
const readyFor = (readyMinutes) => setOptions({ readyMinutes });
const expiresIn = (minutes) => ({ readinessExpires: minutes && minutes * MINUTE_MS });
const pressed = (minutes) => ({ abandoned: 3 * HOUR_MS, ...expiresIn(minutes) });

export const hosts = gameTable(
  [
    ...presses([
      ...[openKickList, discard, (by) => kick(by, zoria)].flatMap((press) => [
        { name: 'by an outsider', from: 'hosted', on: press(stranger), expect: refused('noAccess') },
        { name: 'by a guest', from: 'hosted', on: press(vega), expect: refused('hostOnly') },
      ]),
      { name: 'by any player, with the option off', from: 'trio', on: openKickList(vega), expect: {} },
      { name: 'by a moderator', from: 'hosted', on: openKickList(moderator), expect: {} },
      {
        name: 'the longest seated follows the creator',
        from: ['hosted', toggleSeat(orion)],
        on: openKickList(vega),
        expect: {},
      },
      {
        name: 'a creator who comes back is the host again',
        from: ['hosted', toggleSeat(orion), toggleSeat(orion)],
        on: openKickList(vega),
        expect: refused('hostOnly'),
      },
      {
        name: 'by the host',
        from: ['hosted', 'logging'],
        on: kick(orion, vega),
        expect: { players: ['Orion', 'Зоря'], delivers: [kicked(orion, vega), drawn.delivers] },
      },
      {
        name: 'the kicked stay out',
        from: ['hosted', kick(orion, vega)],
        on: toggleSeat(vega),
        expect: refused('kickedOut'),
      },
      {
        name: 'the kicked come back, with the option off',
        from: ['trio', kick(orion, vega)],
        on: toggleSeat(vega),
        expect: { ...drawn, players: ['Orion', 'Vega', 'Зоря'], sends: signedUp(vega) },
      },
    ]),
    {
      from: ['alone', 'logging'],
      on: kick(moderator, orion),
      to: 'dissolved',
      expect: { ...dissolved, delivers: kicked(moderator, orion) },
    },
    {
      from: ['hosted', 'logging'],
      on: discard(orion),
      to: 'dissolved',
      expect: { ...dissolved, delivers: logged('discarded', orion, { mode: 'FFA', gameType: 'KEK' }) },
    },

    {
      from: 'expiring',
      on: toggleReady(vega),
      afterMs: MINUTE_MS,
      expect: { ...drawn, ready: ['Vega'], timers: pressed(10) },
    },
    {
      name: 'the earlier one expires first',
      from: 'vegaReady',
      on: toggleReady(zoria),
      afterMs: 4 * MINUTE_MS,
      expect: { ...drawn, ready: ['Vega', 'Зоря'], timers: pressed(6) },
    },
    {
      name: 'no longer ready',
      from: 'vegaReady',
      on: toggleReady(vega),
      afterMs: MINUTE_MS,
      expect: { ...drawn, ready: [], timers: pressed(null) },
    },
    ...removalsOfVega.map((on) => ({
      name: 'whoever is taken off the list takes their time along',
      from: ['vegaReady', { ...toggleReady(zoria), afterMs: 4 * MINUTE_MS }],
      on,
      expect: { ...drawn, players: ['Orion', 'Зоря'], ready: ['Зоря'], timers: expiresIn(10) },
    })),
    ...removalsOfVega.map((on) => ({
      name: 'no time runs for someone who is gone',
      from: 'vegaReady',
      on,
      expect: { ...drawn, players: ['Orion', 'Зоря'], ready: [], timers: expiresIn(null) },
    })),
    {
      name: 'each has their own time, and the three hours run on',
      from: ['vegaReady', { ...toggleReady(zoria), afterMs: 4 * MINUTE_MS }],
      on: 'after readinessExpires',
      expect: { ...drawn, ready: ['Зоря'], timers: expiresIn(4) },
    },
    {
      name: 'those who were ready get their minutes',
      from: 'ready',
      on: readyFor(10),
      afterMs: MINUTE_MS,
      expect: { ...drawn, timers: expiresIn(10) },
    },
    {
      name: 'a longer time adds nothing',
      from: 'vegaReady',
      on: readyFor(60),
      expect: { ...drawn, timers: expiresIn(10) },
    },
    {
      name: 'readiness lasts again',
      from: 'vegaReady',
      on: readyFor(null),
      expect: { ...drawn, timers: expiresIn(null) },
    },
    {
      from: ['ready', readyFor(10)],
      on: start(orion),
      to: 'playing',
      expect: { ...started(trio, 'FFA'), timers: expiresIn(null) },
    },
  ],
  {
    hosted: ['trio', setOptions({ hostsManage: true })],
    expiring: ['trio', readyFor(10)],
    vegaReady: ['expiring', toggleReady(vega)],
  },
);
