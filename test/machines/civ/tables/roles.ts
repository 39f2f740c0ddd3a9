/** Rank and champion roles: choosing them, and the courier's notes of who holds which. */
import { moderator, admin, SETTINGS, vega } from '../cast.ts';
import { refused, type LeagueTable } from './expectations.ts';
import { guildTable } from './guild.ts';
import { guild } from './moves.ts';

const setRole = (honour, roleId, by = admin) => guild({ type: 'setRole', by, honour, roleId });
const note = (type, ...roleIds) => ({ to: `roles/${vega.id}`, event: { type, roleIds } }) as const;

export const roleOptions = guildTable([
  { from: 'newServer', on: setRole(2, 'silver'), expect: refused('notSetUp') },
  { from: 'server', on: setRole(2, 'silver', moderator), expect: refused('noAccess') },
  ...['moderators', 'players'].map((roleId) => ({
    name: `the role ${roleId} has another use`,
    from: 'server',
    on: setRole(2, roleId),
    expect: refused('roleNotEarnable'),
  })),
  ...['moderatorRoleId', 'notifyRoleId'].map((field) => ({
    name: `${field} cannot be a role that is earned`,
    from: ['server', setRole(2, 'silver')],
    on: guild({ type: 'setup', by: admin, settings: { ...SETTINGS, [field]: 'silver' } }),
    expect: refused('roleIsEarned'),
  })),
  {
    from: ['server', setRole('champion', 'gold')],
    on: setRole(0, 'tin'),
    expect: { roleIds: { 0: 'tin', champion: 'gold' }, delivers: 'roles' },
  },
  {
    name: 'the last one is taken back',
    from: ['server', setRole(2, 'silver')],
    on: setRole(2, null),
    expect: { roleIds: {}, delivers: 'roles' },
  },
  {
    name: 'roles follow a new season',
    from: ['server', setRole('champion', 'gold')],
    on: { type: 'startSeason', by: admin },
    expect: { season: 2, tells: 'seasonStarted', delivers: 'roles' },
  },
  { from: 'server', on: 'rolesRemain', expect: { delivers: 'roles' } },
]);

export const givenRoles: LeagueTable = {
  actor: `roles/${vega.id}`,
  observe: ({ view }) => ({ given: view.givenRoles.get(vega.id) }),
  worlds: { silver: note('changed', 'silver') },
  rows: [
    {
      name: 'either may be held meanwhile',
      from: 'silver',
      on: note('changing', 'gold'),
      to: 'changing',
      expect: { given: { roleIds: ['silver', 'gold'], areHeld: false } },
    },
    {
      from: ['silver', note('changing', 'gold')],
      on: note('changed', 'gold'),
      to: 'held',
      expect: { given: { roleIds: ['gold'], areHeld: true } },
    },
    { from: 'silver', on: note('changed'), to: 'none', expect: { given: undefined } },
    {
      from: ['server', setRole(2, 'silver'), 'silver'],
      on: 'lost',
      to: 'changing',
      expect: { given: { roleIds: ['silver'], areHeld: false }, delivers: 'roles' },
    },
  ],
};
