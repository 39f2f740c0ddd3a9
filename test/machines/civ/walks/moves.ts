import type { GameEvent } from '../../../../machines/civ/game/types.ts';
import { GUILD, type GuildEvent } from '../../../../machines/civ/guild/types.ts';
import type { MemberEvent } from '../../../../machines/civ/member/types.ts';
import type { MenuEvent } from '../../../../machines/civ/menu/types.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { Caller } from '../../../../machines/civ/rules/authority.ts';
import type { Mode } from '../../../../machines/civ/rules/modes.ts';
import { NATION_IDS, type NationId } from '../../../../machines/civ/rules/nations.ts';
import { type Move, type Scene, type Walk } from '../../../support/paths.ts';
import { admin, orion, SETTINGS, trio, vega } from '../cast.ts';

export type Step = Move<CivProtocol>;
export type LeagueWalk = Walk<CivProtocol>;

export const guild = (event: GuildEvent): Step => ({ to: GUILD, event });
export const game = (event: GameEvent): Step => ({ to: 'game/g', event });
export const member = (event: MemberEvent): Step => ({ to: `member/${orion.id}`, event });
export const menu = (event: MenuEvent): Step => ({ to: 'menu/m', event });
export const gameIn = ({ view }: Scene<CivProtocol>) => view.game('g');
export const repeat = (count: number, step: (index: number) => Step) =>
  Array.from({ length: count }, (_, index) => step(index));

export const ATLANTIS = 'atlantis' as NationId;
export const POST = { channelId: 'channel', messageId: 'message' };
export const OPENING = { menuId: 'm', language: 'en', secret: 'token' } as const;

export const setup = (changes = {}, by = admin) =>
  guild({ type: 'setup', by, settings: { ...SETTINGS, ...changes } });
export const create = (mode: Mode, gameId = 'g', by = orion) =>
  guild({ type: 'createGame', by, gameId, mode, gameType: 'KEK' });
export const pick = (by: Caller, { id }: Caller, nation: NationId) =>
  game({ type: 'pick', by, playerId: id, nation });
export const finish = (by: Caller, changes = {}) =>
  game({ type: 'finish', by, winnerId: vega.id, victory: 'science', turns: 9, ...changes });

export const gathered = (players: Caller[]) => [
  setup({ site: true }),
  create(players.length === 2 ? 'Duel' : 'FFA'),
  ...players.slice(1).map((by) => game({ type: 'toggleSeat', by })),
];
export const started = (players: Caller[], withDraft = false) => [
  ...gathered(players),
  game({ type: 'toggleBan', by: orion, nation: 'zulus' }),
  ...players.map((by) => game({ type: 'toggleReady', by })),
  game({ type: 'start', by: orion, withDraft }),
];
export const picked = [...started(trio), ...trio.map((by, index) => pick(by, by, NATION_IDS[index]!))];

export const links = (by: Caller) =>
  ['steam://joinlobby/8930/1/2', 'hello'].map((text) => game({ type: 'setLobby', by, text }));
