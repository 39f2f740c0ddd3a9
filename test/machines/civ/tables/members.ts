/** A member: their name, seasons and Steam id, and whether they are still on the server. */
import { START_WALL_MS } from '../../../support/walk.ts';
import { admin, orion } from '../cast.ts';
import { drawn, refused, type LeagueTable } from './expectations.ts';
import { create, guild } from './moves.ts';

const ADDRESS = `member/${orion.id}` as const;
const STEAM_ID = '76561198000000001';
const RATING = { season: 1, rating: 1200, games: 9, wins: 0 };
const link = (by, steamId) => ({ to: ADDRESS, event: { type: 'linkSteam', by, steamId } }) as const;

export const members: LeagueTable = {
  actor: ADDRESS,
  observe: ({ view }) => ({
    id: orion.id,
    steamId: null,
    opening: null,
    hasLeft: false,
    suspension: null,
    suspensions: [],
    ...view.member(orion.id),
    imported: undefined,
  }),
  worlds: { departed: ['alone', { to: ADDRESS, event: { type: 'left' } }] },
  rows: [
    {
      name: 'a first sign-up',
      from: 'server',
      on: create('FFA'),
      to: ['present', 'free', 'kept'],
      expect: { ...drawn, name: 'Orion', seasons: [1] },
    },
    { from: 'alone', on: 'calledRematch', expect: { rematchesMs: [START_WALL_MS] } },
    { from: 'alone', on: 'left', to: 'departed', expect: { hasLeft: true } },
    {
      name: 'back on the server, they are owed their role',
      from: ['departed', guild({ type: 'setRole', by: admin, honour: 2, roleId: 'silver' })],
      on: { type: 'seen', name: 'Rigel' },
      to: 'present',
      expect: { hasLeft: false, name: 'Rigel', delivers: 'roles' },
    },
    { from: 'alone', on: { type: 'seen', name: 'Rigel' }, expect: { name: 'Rigel' } },
    {
      name: "a game's older name for them is ignored",
      from: 'departed',
      on: { type: 'enrolled', name: 'Older', season: 2 },
      expect: { seasons: [1, 2] },
    },
    {
      name: "so is a sheet's",
      from: 'alone',
      on: { type: 'import', record: { id: orion.id, name: 'Older', seasons: [3], opening: RATING } },
      expect: { seasons: [1, 3], opening: RATING },
    },
    { from: 'alone', on: link(orion, STEAM_ID), expect: { steamId: STEAM_ID } },
    {
      name: 'unlinks',
      from: ['alone', link(orion, STEAM_ID)],
      on: link(orion, null),
      expect: { steamId: null },
    },
    { name: 'by anyone else', from: 'alone', on: link(admin, STEAM_ID), expect: refused('noAccess') },
    {
      name: 'a digit short',
      from: 'alone',
      on: link(orion, STEAM_ID.slice(1)),
      expect: refused('badSteamId'),
    },
  ],
};
