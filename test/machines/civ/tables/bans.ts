/** Bans: two each in FFA and three in a Duel, by players alone, and one player to a nation. */
import { moderator, orion, vega } from '../cast.ts';
import { drawn, presses, refused } from './expectations.ts';
import { gameTable } from './game.ts';
import { ATLANTIS, game, OPENING, toggleBan } from './moves.ts';

const openBans = (by) => game({ type: 'openBans', by, ...OPENING });
const menu = { ownerId: orion.id, isPrivate: true, screen: { type: 'bans', gameId: 'g', page: 1 } };

export const bans = gameTable(
  presses([
    {
      name: 'a twentieth menu',
      from: ['trio', 'nineteenMenus'],
      on: openBans(orion),
      expect: { sends: { to: 'menu/m', type: 'created', input: menu }, tells: { type: 'menuShown', menu } },
    },
    {
      name: 'one menu too many',
      from: ['trio', 'twentyMenus'],
      on: openBans(orion),
      expect: refused('tooManyMenus'),
    },
    {
      name: 'by a moderator without a seat',
      from: 'trio',
      on: openBans(moderator),
      expect: refused('noAccess'),
    },

    {
      name: 'also when ready',
      from: 'ready',
      on: toggleBan(vega, 'rome'),
      expect: { ...drawn, bans: { Vega: ['rome'] } },
    },
    {
      name: 'a second',
      from: ['trio', toggleBan(vega, 'rome')],
      on: toggleBan(vega, 'inca'),
      expect: { ...drawn, bans: { Vega: ['rome', 'inca'] } },
    },
    {
      name: 'a third',
      from: ['trio', 'twoBans'],
      on: toggleBan(vega, 'korea'),
      expect: refused('banLimit', { limit: 2 }),
    },
    {
      name: 'a third',
      from: ['duel', 'twoBans'],
      on: toggleBan(vega, 'korea'),
      expect: { ...drawn, bans: { Vega: ['rome', 'inca', 'korea'] } },
    },
    {
      name: 'a fourth',
      from: ['duel', 'twoBans', toggleBan(vega, 'korea')],
      on: toggleBan(vega, 'maya'),
      expect: refused('banLimit', { limit: 3 }),
    },
    {
      name: "lifts one's own",
      from: ['trio', 'twoBans'],
      on: toggleBan(vega, 'rome'),
      expect: { ...drawn, bans: { Vega: ['inca'] } },
    },
    {
      name: "another's",
      from: ['trio', 'twoBans'],
      on: toggleBan(orion, 'rome'),
      expect: refused('bannedByOther', { playerId: vega.id }),
    },
    {
      name: 'by a moderator without a seat',
      from: 'trio',
      on: toggleBan(moderator, 'rome'),
      expect: refused('noAccess'),
    },
    { name: 'no such nation', from: 'trio', on: toggleBan(vega, ATLANTIS), expect: refused('unknownNation') },
  ]),
  { twoBans: [toggleBan(vega, 'rome'), toggleBan(vega, 'inca')] },
);
