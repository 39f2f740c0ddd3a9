/** The moves and the starting worlds that the league's tables share. The game is always `g`, created by Orion. */
import type { GameEvent } from '../../../../machines/civ/game/types.ts';
import { GUILD, type GuildEvent } from '../../../../machines/civ/guild/types.ts';
import type { PostName } from '../../../../machines/civ/posts/types.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { Caller } from '../../../../machines/civ/rules/authority.ts';
import type { Mode } from '../../../../machines/civ/rules/modes.ts';
import type { NationId } from '../../../../machines/civ/rules/nations.ts';
import type { Worlds } from '../../../support/transitions.ts';
import { admin, kai, moderator, orion, SETTINGS, trio, vega, zoria } from '../cast.ts';

export const ATLANTIS = 'atlantis' as NationId;
export const OPENING = { menuId: 'm', language: 'en', secret: 'first token' } as const;

export const guild = (event: GuildEvent) => ({ to: GUILD, event }) as const;
export const game = (event: GameEvent) => ({ to: 'game/g', event }) as const;
export const repeat = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

export const setup = (changes = {}, by = admin) =>
  guild({ type: 'setup', by, settings: { ...SETTINGS, ...changes } });
export const setOptions = (changes, by = admin) => guild({ type: 'setOptions', by, changes });
export const standingBan = (nation: NationId, by = admin) => guild({ type: 'toggleStandingBan', by, nation });
export const create = (mode: Mode, gameId = 'g', by = orion) =>
  guild({ type: 'createGame', by, gameId, mode, gameType: 'KEK' });
export const toggleSeat = (by: Caller) => game({ type: 'toggleSeat', by });
export const toggleReady = (by: Caller) => game({ type: 'toggleReady', by });
export const toggleBan = (by: Caller, nation: NationId) => game({ type: 'toggleBan', by, nation });
export const start = (by: Caller, withDraft = false) => game({ type: 'start', by, withDraft });
export const pick = (by: Caller, { id }: Caller, nation: NationId) =>
  game({ type: 'pick', by, playerId: id, nation });
export const finish = (by: Caller, changes = {}) =>
  game({ type: 'finish', by, winnerId: vega.id, victory: 'science', turns: 150, ...changes });
export const suspend = ({ id, name }: Caller, changes = {}) =>
  ({
    to: `member/${id}`,
    event: { type: 'suspend', by: moderator, name, days: 7, reason: 'Rage quit', ...changes },
  }) as const;
export const agree = (by: Caller, vote = 1) => game({ type: 'agree', by, vote });
export const object = (by: Caller, vote = 1) => game({ type: 'object', by, vote });

/** A message whose id is its name. */
export const post = (messageId: string) => ({ channelId: 'channel', messageId });
export const posted = (id: string, name: PostName, messageId: string = name) =>
  ({ to: `posts/${id}`, event: { type: 'posted', name, post: post(messageId) } }) as const;
const openMenus = (count: number) =>
  repeat(count, (index) => guild({ type: 'openPlayerList', by: orion, ...OPENING, menuId: `m${index}` }));

export const worlds: Worlds<CivProtocol> = {
  // Any letter brings the guild into being.
  newServer: guild({ type: 'ratingsChanged' }),
  server: setup(),
  logging: setOptions({ logChannelId: 'log' }),
  nineteenMenus: openMenus(19),
  twentyMenus: ['nineteenMenus', guild({ type: 'openPlayerList', by: orion, ...OPENING, menuId: 'last' })],

  alone: ['server', create('FFA')],
  trio: ['alone', toggleSeat(vega), toggleSeat(zoria)],
  ready: ['trio', ...trio.map(toggleReady)],
  duel: ['server', create('Duel'), toggleSeat(vega)],
  duelReady: ['duel', toggleReady(orion), toggleReady(vega)],

  ongoing: ['ready', toggleBan(orion, 'zulus'), start(orion)],
  drafted: ['ready', start(orion, true)],
  ongoingDuel: ['duelReady', start(orion)],
  picked: ['ongoing', pick(orion, orion, 'rome'), pick(vega, vega, 'korea'), pick(zoria, zoria, 'inca')],

  votes: setOptions({ votes: true }),
  /** Orion, Vega, Зоря and Kai, in play. */
  four: [
    'ready',
    toggleSeat(kai),
    toggleReady(kai),
    start(orion),
    ...(['rome', 'korea', 'inca', 'maya'] as const).map((nation, seat) =>
      pick(admin, [...trio, kai][seat]!, nation),
    ),
  ],

  finished: ['picked', finish(orion)],
  void: ['finished', game({ type: 'void', by: admin, reason: 'Cheating' })],
  cancelled: ['ongoing', game({ type: 'cancel', by: orion, confirmed: true })],
};
