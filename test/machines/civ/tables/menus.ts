/** Menus. A press that is taken gives one three more minutes, and a refused one gives none. */
import { admin, MINUTE_MS, orion, stranger, vega, zoria } from '../cast.ts';
import { drawn, named, refused, type LeagueRow, type LeagueTable } from './expectations.ts';
import { game, guild, OPENING, toggleBan } from './moves.ts';

const press = (type, fields, by = orion) =>
  ({ to: 'menu/m', event: { type, by, secret: 'next token', ...fields } }) as const;
const turnPage = (page, by = orion) => press('turnPage', { page }, by);
const ban = (by = orion) => press('toggleBan', { nation: 'rome' }, by);
const choose = (by = orion) => press('choosePlayer', { player: zoria }, by);
const showTab = (by = orion) => press('showTab', { tab: 'style' }, by);
const showPeriod = (by = orion) => press('showPeriod', { period: 'global' }, by);
const openStats = (isPrivate) => guild({ type: 'openStats', by: orion, player: vega, isPrivate, ...OPENING });

const bansPage = (page) => ({ type: 'bans', gameId: 'g', page });
const stats = (changes = {}) => ({
  type: 'stats',
  player: named(vega),
  tab: 'record',
  period: 'season',
  ...changes,
});
const shown = (screen, token = 'next token') => ({
  screen,
  token,
  tells: { type: 'menuShown', menu: { id: 'm', screen } },
  timers: { unused: 3 * MINUTE_MS },
});
const touched = { sends: { to: 'game/g', type: 'touch', by: orion } };
const passedOn = { sends: { to: 'game/g', type: 'toggleBan', by: orion, nation: 'rome' } };

const rows: LeagueRow[] = [
  { from: 'server', on: openStats(true), to: 'open', expect: shown(stats(), 'first token') },

  { from: 'banMenu', on: turnPage(2), expect: { ...shown(bansPage(2)), ...touched } },
  {
    name: 'past the last page',
    from: 'banMenu',
    on: turnPage(4),
    expect: { ...shown(bansPage(3)), ...touched },
  },
  { from: 'banMenu', on: ban(), expect: { ...shown(bansPage(1)), ...passedOn, ...drawn } },
  {
    name: 'the game refuses it',
    from: ['banMenu', toggleBan(vega, 'rome')],
    on: ban(),
    expect: { ...shown(bansPage(1)), ...passedOn, tells: ['menuShown', refused('bannedByOther').tells] },
  },
  { from: 'discarded', on: turnPage(2), expect: refused('gameGone') },
  { from: 'discarded', on: ban(), expect: refused('gameGone') },
  { from: 'playerList', on: choose(), expect: shown(stats({ player: named(zoria) })) },
  { from: 'privateCard', on: showTab(), expect: shown(stats({ tab: 'style' })) },
  { from: 'privateCard', on: showPeriod(), expect: shown(stats({ period: 'global' })) },
  { name: 'by anyone', from: 'publicCard', on: showTab(stranger), expect: shown(stats({ tab: 'style' })) },
  {
    name: 'by anyone',
    from: 'publicCard',
    on: showPeriod(stranger),
    expect: shown(stats({ period: 'global' })),
  },

  { name: 'by another', from: 'banMenu', on: turnPage(2, vega), expect: refused('noAccess') },
  { name: 'by another', from: 'banMenu', on: ban(vega), expect: refused('noAccess') },
  { name: 'by another', from: 'playerList', on: choose(admin), expect: refused('noAccess') },
  { name: 'by another', from: 'privateCard', on: showTab(admin), expect: refused('noAccess') },
  { name: 'by another', from: 'privateCard', on: showPeriod(admin), expect: refused('noAccess') },
  ...[turnPage(2), ban(), showTab(), showPeriod()].map((on) => ({
    name: 'it has no such control',
    from: 'playerList',
    on,
    expect: refused('noAccess'),
  })),
  { name: 'it has no such control', from: 'privateCard', on: choose(), expect: refused('noAccess') },
];

export const menus: LeagueTable = {
  actor: 'menu/m',
  observe: ({ view, actor }) => ({ screen: view.menu('m')?.screen, token: actor('menu/m')?.context.secret }),
  worlds: {
    banMenu: ['trio', game({ type: 'openBans', by: orion, ...OPENING })],
    discarded: ['banMenu', game({ type: 'discard', by: vega })],
    playerList: ['server', guild({ type: 'openPlayerList', by: orion, ...OPENING })],
    privateCard: ['server', openStats(true)],
    publicCard: ['server', openStats(false)],
  },
  rows: [
    ...rows.map((row) => ({ afterMs: MINUTE_MS, ...row })),
    {
      name: 'with the token of its latest press',
      from: ['publicCard', showTab(vega)],
      on: 'after unused',
      to: 'closed',
      expect: {
        screen: undefined,
        token: undefined,
        delivers: { type: 'closeMenu', menu: { screen: stats({ tab: 'style' }) }, secret: 'next token' },
      },
    },
  ],
};
