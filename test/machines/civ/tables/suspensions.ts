/** A suspension: who may impose and lift it, how it ends, and what it keeps a member out of. */
import { admin, DAY_MS, MINUTE_MS, moderator, orion, stranger, vega } from '../cast.ts';
import { drawn, logged, named, presses, refused, signedUp, type LeagueTable } from './expectations.ts';
import { gameTable } from './game.ts';
import { guildTable } from './guild.ts';
import { create, repeat, suspend, toggleSeat } from './moves.ts';

const ADDRESS = `member/${vega.id}` as const;
const pardon = (by = moderator) => ({ to: ADDRESS, event: { type: 'pardon', by } }) as const;
const withdrawn = { to: 'game/g', type: 'withdraw', playerId: vega.id };
const turnedAway = refused('suspended', { suspension: { reason: 'Rage quit' } });
const FIRST = 'Moderator: 7 days for Rage quit';
const told = { type: 'suspension', playerId: vega.id };
const suspended = {
  delivers: told,
  timers: { term: 7 * DAY_MS },
  daysLeft: 7,
  reason: 'Rage quit',
  record: [FIRST],
};

export const suspensions: LeagueTable = {
  actor: ADDRESS,
  observe: ({ view, nowMs }) => {
    const { name = '', suspension, suspensions: record = [] } = view.member(vega.id) ?? {};
    return {
      name,
      daysLeft: suspension ? Math.ceil((suspension.untilMs - nowMs) / DAY_MS) : null,
      reason: suspension?.reason ?? null,
      record: record.map(
        ({ by, days, reason, pardon: lifted }) =>
          `${by.name}: ${days} days for ${reason}${lifted ? `, pardoned by ${lifted.by.name}` : ''}`,
      ),
    };
  },
  worlds: { suspended: ['ongoing', suspend(vega)] },
  rows: [
    {
      name: 'a game in play goes on',
      from: 'ongoing',
      on: suspend(vega),
      to: 'suspended',
      expect: suspended,
    },
    {
      name: 'out of their own gatherings, and no others',
      from: ['trio', create('Duel', 'other'), 'logging'],
      on: suspend(vega, { name: 'Older', reason: ' Rage quit ' }),
      to: 'suspended',
      expect: {
        ...suspended,
        sends: withdrawn,
        delivers: [
          logged('suspended', moderator, { player: named(vega), days: 7, reason: 'Rage quit' }),
          told,
          drawn.delivers,
        ],
      },
    },
    {
      name: 'someone who has never played',
      from: 'server',
      on: suspend(vega),
      to: ['present', 'suspended', 'kept'],
      expect: { ...suspended, name: 'Vega' },
    },
    {
      name: 'a second takes the place of the first',
      from: 'suspended',
      on: suspend(vega, { days: 1, reason: 'x'.repeat(500) }),
      expect: {
        delivers: told,
        timers: { term: DAY_MS },
        daysLeft: 1,
        reason: 'x'.repeat(500),
        record: [FIRST, `Moderator: 1 days for ${'x'.repeat(500)}`],
      },
    },
    {
      name: 'the record keeps 20',
      from: ['ongoing', ...repeat(20, () => suspend(vega))],
      on: suspend(vega, { days: 3650 }),
      expect: {
        delivers: told,
        timers: { term: 3650 * DAY_MS },
        daysLeft: 3650,
        record: [...repeat(19, () => FIRST), 'Moderator: 3650 days for Rage quit'],
      },
    },
    { name: 'by a player', from: 'trio', on: suspend(vega, { by: orion }), expect: refused('noAccess') },
    ...[0, 1.5, 3651].map((days) => ({
      name: `${days} days`,
      from: 'trio',
      on: suspend(vega, { days }),
      expect: refused('badDays'),
    })),
    ...[' ', 'x'.repeat(501)].map((reason) => ({
      name: `a reason of ${reason.length}`,
      from: 'trio',
      on: suspend(vega, { reason }),
      expect: refused('badReason'),
    })),

    { from: 'suspended', on: 'after term', to: 'free', expect: { daysLeft: null, reason: null } },
    { name: 'leaving does not end it', from: 'suspended', on: 'left', to: 'departed', expect: {} },
    {
      name: 'nor does coming back',
      from: ['suspended', { to: ADDRESS, event: { type: 'left' } }],
      afterMs: MINUTE_MS,
      on: { type: 'seen', name: 'Vega' },
      to: 'present',
      expect: {},
    },
    {
      from: ['suspended', suspend(vega), 'logging'],
      on: pardon(admin),
      to: 'free',
      expect: {
        daysLeft: null,
        reason: null,
        record: [FIRST, `${FIRST}, pardoned by Admin`],
        delivers: logged('pardoned', admin, { player: named(vega) }),
      },
    },
    { name: 'their own', from: 'suspended', on: pardon(vega), expect: refused('noAccess') },
    { name: 'by a stranger', from: 'trio', on: pardon(stranger), expect: refused('noAccess') },
    { from: 'trio', on: pardon(), expect: refused('notSuspended') },
  ],
};

export const suspendedPlayers = gameTable([
  {
    from: 'trio',
    afterMs: MINUTE_MS,
    on: suspend(vega),
    expect: { delivers: [told, drawn.delivers], players: ['Orion', 'Зоря'] },
  },
  {
    name: 'the last player',
    from: 'alone',
    on: suspend(orion),
    to: 'dissolved',
    expect: { status: 'gone', title: '', players: [], sends: 'removeAll', delivers: 'suspension' },
  },
  ...presses([
    { name: 'while suspended', from: ['alone', suspend(vega)], on: toggleSeat(vega), expect: turnedAway },
  ]),
  {
    name: 'once pardoned',
    from: ['alone', suspend(vega), pardon()],
    on: toggleSeat(vega),
    expect: { ...drawn, players: ['Orion', 'Vega'], sends: signedUp(vega) },
  },
]);

export const suspendedHosts = guildTable([
  { name: 'while suspended', from: ['server', suspend(orion)], on: create('FFA'), expect: turnedAway },
]);
