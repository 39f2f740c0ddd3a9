import type { GameRecord } from '../../../../machines/civ/game/types.ts';
import { GUILD } from '../../../../machines/civ/guild/types.ts';
import type { Caller } from '../../../../machines/civ/rules/authority.ts';
import {
  MAX_GATHERINGS,
  MAX_GATHERINGS_EACH,
  MAX_MENUS_EACH,
  MAX_SEASONS,
} from '../../../../machines/civ/rules/limits.ts';
import { admin, orion, person, record, SETTINGS, stranger, trio, vega } from '../cast.ts';
import {
  type LeagueWalk,
  guild,
  game,
  member,
  menu,
  gameIn,
  repeat,
  POST,
  OPENING,
  setup,
  create,
  gathered,
} from './moves.ts';

const RECORDS: Partial<GameRecord>[] = [{}, { status: 'void' }, { status: 'cancelled', result: null }];

const imports: LeagueWalk = {
  name: 'imports',
  setUp: [guild({ type: 'beginImport', lastNumber: 1, season: MAX_SEASONS })],
  moves: () => [
    ...RECORDS.map((changes) =>
      guild({ type: 'importGames', games: [record(1, trio, changes)], overwrite: true }),
    ),
    guild({ type: 'importMembers', members: [{ ...orion, seasons: [1] }] }),
    guild({ type: 'startSeason', by: admin }),
    { to: 'game/imported-1', event: { type: 'refresh', by: orion } },
  ],
  abstract: ({ view }) => view.summary(1),
};

const server: LeagueWalk = {
  name: 'a server',
  moves: () => [
    ...[admin, stranger].flatMap((by) => [
      setup({}, by),
      ...(['requestPanel', 'startSeason', 'removeLeaderboard'] as const).map((type) => guild({ type, by })),
      guild({ type: 'configureSeason', by, season: 2, steepLosses: true }),
      guild({ type: 'placeLeaderboard', by, channelId: 'top' }),
    ]),
    setup({ timeZone: 'Mars' }),
    setup({ links: { ...SETTINGS.links, lek: 'lek' } }),
    create('Teams'),
    { to: 'posts/leaderboard', event: { type: 'posted', name: 'leaderboard', post: POST } },
    guild({ type: 'redrawLeaderboard' }),
    { wake: GUILD },
  ],
  abstract: ({ view }) => [view.settings, view.season > 1, view.leaderboardChannelId],
};

const limits: LeagueWalk = {
  name: 'a server at its limits',
  setUp: [
    ...gathered([orion]),
    ...repeat(MAX_GATHERINGS - 1, (index) =>
      create('FFA', `g${index}`, index < MAX_GATHERINGS_EACH - 1 ? orion : person(10 + index)),
    ),
    ...repeat(MAX_MENUS_EACH, (index) =>
      guild({ type: 'openPlayerList', by: orion, ...OPENING, menuId: `m${index}` }),
    ),
  ],
  moves: () => [...[orion, vega].map((by) => create('FFA', 'more', by)), ...openings(orion)],
  abstract: ({ addresses }) => addresses.length,
};

function openings(by: Caller) {
  return [
    game({ type: 'openBans', by, ...OPENING }),
    guild({ type: 'openPlayerList', by, ...OPENING }),
    ...[true, false].map((isPrivate) =>
      guild({ type: 'openStats', by, player: vega, isPrivate, ...OPENING }),
    ),
  ];
}

const menus: LeagueWalk = {
  name: 'menus',
  setUp: gathered(trio),
  moves: ({ view }) => [
    ...(view.menu('m') ? [] : [...openings(orion), game({ type: 'openBans', by: stranger, ...OPENING })]),
    ...[orion, vega].flatMap((by) => [
      menu({ type: 'turnPage', by, secret: 'next', page: 2 }),
      menu({ type: 'toggleBan', by, secret: 'next', nation: 'rome' }),
      menu({ type: 'choosePlayer', by, secret: 'next', player: vega }),
      menu({ type: 'showTab', by, secret: 'next', tab: 'style' }),
      menu({ type: 'showPeriod', by, secret: 'next', period: 'global' }),
    ]),
    game({ type: 'discard', by: orion }),
    { wake: 'menu/m' },
  ],
  abstract: (scene) => [scene.view.menu('m'), gameIn(scene)?.status],
};

const members: LeagueWalk = {
  name: 'a member',
  moves: () => [
    member({ type: 'left' }),
    member({ type: 'seen', name: 'Orion' }),
    member({ type: 'enrolled', name: 'Orion', season: 1 }),
    ...[orion, vega].flatMap((by) =>
      ['76561198000000001', 'x'].map((steamId) => member({ type: 'linkSteam', by, steamId })),
    ),
  ],
  abstract: ({ view }) => view.member(orion.id),
};

export const serverWalks = [imports, server, limits, menus, members];
