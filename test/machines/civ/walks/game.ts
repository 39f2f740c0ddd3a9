import type { Amendment } from '../../../../machines/civ/game/types.ts';
import type { Victory } from '../../../../machines/civ/rules/result.ts';
import { HOUR_MS, kai, moderator, orion, stranger, trio, vega, zoria } from '../cast.ts';
import {
  type LeagueWalk,
  game,
  gameIn,
  ATLANTIS,
  POST,
  setup,
  create,
  pick,
  finish,
  gathered,
  started,
  picked,
  links,
} from './moves.ts';

const lifeOfADuel: LeagueWalk = {
  name: 'a Duel, from its gathering to its end',
  setUp: gathered([orion]).with(1, create('Duel')),
  moves: () => [
    ...[orion, vega, stranger].flatMap((by) => [
      game({ type: 'toggleReady', by }),
      game({ type: 'kick', by, playerId: vega.id }),
      game({ type: 'start', by, withDraft: false }),
      game({ type: 'discard', by }),
      game({ type: 'cancel', by, confirmed: by !== vega }),
      finish(by),
      ...(['amend', 'void', 'restore', 'substitute'] as const).map((type) =>
        game({ type, by, reason: '', amendment: {}, playerId: by.id, played: by }),
      ),
    ]),
    ...[orion, vega].map((by) => game({ type: 'toggleSeat', by })),
    game({ type: 'toggleReady', by: moderator }),
    game({ type: 'requestSwap', by: orion, playerId: vega.id }),
    pick(orion, orion, 'rome'),
    pick(vega, vega, 'korea'),
    { wake: 'game/g' },
  ],
  abstract: (scene) => [
    gameIn(scene)?.status,
    gameIn(scene)
      ?.seats.map(({ id, ready, nation }) => [id, ready, nation])
      .sort(byText),
  ],
};

function byText(a: unknown, b: unknown) {
  return JSON.stringify(a).localeCompare(JSON.stringify(b));
}

const bans: LeagueWalk = {
  name: 'bans',
  setUp: gathered(trio),
  moves: () => [
    ...(['rome', 'korea', 'inca', ATLANTIS] as const).flatMap((nation) =>
      [orion, vega, moderator].map((by) => game({ type: 'toggleBan', by, nation })),
    ),
    game({ type: 'toggleSeat', by: vega }),
  ],
  abstract: (scene) => gameIn(scene)?.seats.map((seat) => seat.bans.toSorted()),
};

const gatheringCard: LeagueWalk = {
  name: "a full gathering's other buttons",
  setUp: gathered([orion, vega]),
  moves: () => [
    ...[orion, stranger].flatMap((by) => [
      ...links(by),
      ...(['notify', 'touch', 'refresh'] as const).map((type) => game({ type, by })),
    ]),
    game({ type: 'toggleSeat', by: kai }),
    game({ type: 'redraw' }),
    { to: 'posts/g', event: { type: 'posted', name: 'gatheringCard', post: POST } },
    ...['posts/g', 'posts/gone'].map((to) => ({ to, event: { type: 'noticePosted', id: 1 } })),
    setup({ notifyRoleId: null }),
  ],
  abstract: (scene) => [
    gameIn(scene)?.notifiedMs,
    scene.view.posts('g').notices.length,
    scene.view.settings?.notifyRoleId,
  ],
};

const picks: LeagueWalk = {
  name: 'picks without a draft',
  setUp: started(trio),
  moves: () => [
    ...(['rome', 'korea', 'zulus', ATLANTIS] as const).flatMap((nation) => [
      ...[orion, vega, moderator, stranger].map((by) => pick(by, orion, nation)),
      pick(vega, vega, nation),
      pick(vega, kai, nation),
    ]),
    ...[orion, stranger].flatMap((by) => [
      game({ type: 'turnPicker', by, page: 2 }),
      game({ type: 'touch', by }),
    ]),
  ],
  abstract: (scene) => gameIn(scene)?.seats.map(({ nation }) => nation),
};

const swaps: LeagueWalk = {
  name: 'a draft, and swaps',
  setUp: started(trio, true),
  moves: (scene) => [
    ...[orion, vega].flatMap((by) =>
      [orion, vega, zoria, kai].map(({ id }) => game({ type: 'requestSwap', by, playerId: id })),
    ),
    ...[moderator, stranger].map((by) => game({ type: 'requestSwap', by, playerId: orion.id })),
    ...gameIn(scene)!.seats.map(({ options }) => pick(orion, orion, options[0]!)),
  ],
  abstract: (scene) => gameIn(scene)?.seats.map(({ id, nation, swapWithId }) => [id, nation, swapWithId]),
};

const savesAndLobbies: LeagueWalk = {
  name: 'saves and lobbies, before and after the finish',
  setUp: picked,
  moves: () => {
    const seats = [
      { seat: 0, civ: 'CIVILIZATION_ZULU', nickname: 'Orion', steamId: null },
      { seat: 1, civ: 'CIVILIZATION_ROME', nickname: 'Player 2', steamId: null },
    ];
    const save = { id: 's', fileName: 'a.Civ5Save', sizeBytes: 1, turn: 1, seats };
    const lobby = { lobbyId: '1', steamId: null };
    return [
      ...[vega, stranger].flatMap((by) => [
        ...links(by),
        game({ type: 'attachSave', by, save }),
        game({ type: 'publishLobby', by, lobby }),
        game({ type: 'confirmSaveSeat', by, seat: 1, playerId: vega.id }),
      ]),
      ...[vega, kai].map(({ id }) => game({ type: 'confirmSaveSeat', by: vega, seat: 0, playerId: id })),
      { ...game({ type: 'publishLobby', by: vega, lobby }), afterMs: 48 * HOUR_MS },
      game({ type: 'publishLobby', by: vega, lobby: { ...lobby, lobbyId: '2' } }),
      ...[{}, { winnerId: kai.id }, { victory: 'time' }, { turns: 0 }].map((changes) =>
        finish(orion, changes),
      ),
    ];
  },
  abstract: (scene) => [
    gameIn(scene)?.status,
    gameIn(scene)?.saveSeats,
    gameIn(scene)?.lobby?.lobbyId === '1',
  ],
};

const AMENDMENTS: Amendment[] = [
  { winnerId: zoria.id },
  { winnerId: stranger.id },
  { victory: 'time' as Victory },
  { turns: 0 },
  { nations: { [stranger.id]: 'rome' } },
  ...([ATLANTIS, 'arabia', 'zulus'] as const).map((nation) => ({ nations: { [orion.id]: nation } })),
];

const corrections: LeagueWalk = {
  name: 'corrections',
  setUp: [...picked, finish(orion)],
  moves: () => [
    ...AMENDMENTS.map((amendment) => game({ type: 'amend', by: moderator, reason: 'Why', amendment })),
    ...[
      { by: moderator, reason: 'Why' },
      { by: moderator, reason: '' },
      { by: orion, reason: 'Why' },
    ].flatMap((signed) => [
      game({ type: 'amend', amendment: {}, ...signed }),
      game({ type: 'void', ...signed }),
      game({ type: 'restore', ...signed }),
      ...[kai, orion].map((played) => game({ type: 'substitute', playerId: vega.id, played, ...signed })),
    ]),
  ],
  abstract: (scene) => [gameIn(scene)?.isVoid, gameIn(scene)?.result, gameIn(scene)?.seats],
};

export const gameWalks = [lifeOfADuel, bans, gatheringCard, picks, swaps, savesAndLobbies, corrections];
