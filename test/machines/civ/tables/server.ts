/** Setting a server up, and opening gatherings and menus. */
import { expect } from 'vitest';
import { START_WALL_MS } from '../../../support/walk.ts';
import { admin, HOUR_MS, moderator, orion, person, SETTINGS, stranger, vega } from '../cast.ts';
import { drawn, named, refused, signedUp, type LeagueRow } from './expectations.ts';
import { guildTable } from './guild.ts';
import { create, guild, OPENING, repeat, setup, start, toggleSeat } from './moves.ts';

const badSetups = (from: string): LeagueRow[] => [
  { name: 'by a moderator', from, on: setup({}, moderator), expect: refused('noAccess') },
  { name: 'no such time zone', from, on: setup({ timeZone: 'Mars' }), expect: refused('badTimeZone') },
  {
    name: 'a link that is no web address',
    from,
    on: setup({ links: { ...SETTINGS.links, lek: 'lek' } }),
    expect: refused('badLink'),
  },
];
const opened = (by) => ({
  ...drawn,
  gatheringsGrowsBy: 1,
  sends: [
    { to: 'game/g', type: 'created', input: { mode: 'Duel', type: 'KEK', creator: named(by) } },
    ...signedUp(by),
  ],
});

const openStats = guild({ type: 'openStats', by: orion, player: vega, isPrivate: false, ...OPENING });
const openPlayerList = guild({ type: 'openPlayerList', by: orion, ...OPENING });
const shown = (menu) => ({
  sends: { to: 'menu/m', type: 'created' },
  tells: { type: 'menuShown', menu: { ownerId: orion.id, ...menu } },
});

const rematch = (by) => ({ ...create('FFA', 'again', by).event, rematchOf: 1 });
const rematchesLeft = (count) =>
  repeat(count, (index) => [
    guild({ ...rematch(vega), gameId: `r${index}` }),
    { to: `game/r${index}`, event: { type: 'toggleSeat', by: vega } } as const,
  ]).flat();

export const server = guildTable(
  [
    { from: 'newServer', on: setup(), to: 'open.withoutLeaderboard', expect: { settings: SETTINGS } },
    {
      name: 'open gatherings follow at once',
      from: 'alone',
      on: setup({ language: 'en' }),
      expect: { ...drawn, settings: { ...SETTINGS, language: 'en' } },
    },
    ...['newServer', 'server'].flatMap(badSetups),

    { from: 'newServer', on: { type: 'requestPanel', by: admin }, expect: refused('notSetUp') },
    { from: 'server', on: { type: 'requestPanel', by: moderator }, expect: {} },
    {
      name: 'by a member',
      from: 'server',
      on: { type: 'requestPanel', by: stranger },
      expect: refused('noAccess'),
    },

    { from: 'newServer', on: create('Duel'), expect: refused('notSetUp') },
    { from: 'server', on: create('Duel'), expect: opened(orion) },
    { name: 'Teams', from: 'server', on: create('Teams'), expect: refused('notPlayable') },
    {
      name: 'LEK',
      from: 'server',
      on: { ...create('FFA').event, gameType: 'LEK' },
      expect: refused('notPlayable'),
    },
    { name: "a third of one's own", from: 'twoOfOrions', on: create('Duel'), expect: opened(orion) },
    {
      name: "a fourth of one's own",
      from: ['twoOfOrions', create('FFA', 'third')],
      on: create('Duel'),
      expect: refused('tooManyOwnGatherings'),
    },
    {
      name: 'a fourth, having left one that goes on',
      from: [
        'twoOfOrions',
        create('FFA', 'third'),
        ...[vega, orion].map((by) => ({ ...toggleSeat(by), to: 'game/third' })),
      ],
      on: create('Duel'),
      expect: opened(orion),
    },
    {
      name: 'a rematch calls the other players',
      from: 'finished',
      on: rematch(vega),
      expect: {
        delivers: { type: 'game', gameId: 'again' },
        gatherings: 1,
        sends: [
          { to: 'game/again', type: 'created' },
          ...signedUp(vega),
          { to: `member/${vega.id}`, type: 'calledRematch' },
          {
            to: 'posts/again',
            notice: {
              type: 'rematchWanted',
              number: 1,
              playerIds: [expect.not.stringContaining(vega.id), expect.not.stringContaining(vega.id)],
            },
          },
        ],
      },
    },
    {
      name: "a rematch of others' game",
      from: 'finished',
      on: rematch(stranger),
      expect: refused('noAccess'),
    },
    {
      name: 'a member’s sixth rematch of a day',
      from: ['finished', ...rematchesLeft(5)],
      on: rematch(vega),
      expect: refused('tooManyRematches', { untilMs: START_WALL_MS + 24 * HOUR_MS }),
    },
    {
      name: 'they can still open a gathering that calls nobody',
      from: ['finished', ...rematchesLeft(5)],
      on: create('FFA', 'again', vega),
      expect: {
        ...opened(vega),
        delivers: { type: 'game', gameId: 'again' },
        sends: [{ to: 'game/again' }, ...signedUp(vega)],
      },
    },
    { name: "the server's 25th", from: 'twentyFour', on: create('Duel'), expect: opened(orion) },
    {
      name: "the server's 26th",
      from: ['twentyFour', create('FFA', 'last', vega)],
      on: create('Duel'),
      expect: refused('tooManyGatherings'),
    },
    {
      name: 'a game takes the next number',
      from: 'ready',
      on: start(orion),
      expect: { ...drawn, lastNumber: 1, gatherings: 0, games: { 1: 'ongoing' }, tells: 'gameStarted' },
    },

    {
      from: 'newServer',
      on: openStats,
      expect: shown({
        isPrivate: false,
        screen: { type: 'stats', player: named(vega), tab: 'record', period: 'season' },
      }),
    },
    {
      from: 'server',
      on: openPlayerList,
      expect: shown({ isPrivate: true, screen: { type: 'playerList' } }),
    },
    { from: 'twentyMenus', on: openStats, expect: refused('tooManyMenus') },
    { from: 'twentyMenus', on: openPlayerList, expect: refused('tooManyMenus') },

    { from: 'server', on: { type: 'requestRecord', by: moderator }, expect: {} },
    {
      name: 'by a member',
      from: 'server',
      on: { type: 'requestRecord', by: vega },
      expect: refused('noAccess'),
    },
  ],
  {
    twoOfOrions: ['server', create('FFA', 'first'), create('FFA', 'second')],
    twentyFour: ['server', ...repeat(24, (index) => create('FFA', `g${index}`, person(10 + index)))],
  },
);
