/** What an operator can try on a league's machines with one click. */
import type { GameContext, GameEvent } from '../../../../machines/civ/game/types.ts';
import { DEFAULT_LINKS, GUILD, type GuildEvent } from '../../../../machines/civ/guild/types.ts';
import type { MemberContext } from '../../../../machines/civ/member/types.ts';
import type { MenuContext, MenuEvent } from '../../../../machines/civ/menu/types.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import { REDRAW } from '../../../../machines/civ/redraw/ask.ts';
import type { Caller, Person } from '../../../../machines/civ/rules/authority.ts';
import { NATION_IDS, type NationId } from '../../../../machines/civ/rules/nations.ts';
import type { Letter } from '../../../../machines/kit/protocol.ts';
import type { SampleActor, Samples } from '../../../platform/console/samples.ts';
import { HIDDEN } from '../../../runtime/history.ts';

type Actor<Context> = SampleActor<CivProtocol, Context>;

const callerOf = ({ id, name }: Person, isAdmin = false): Caller => ({ id, name, isAdmin, roleIds: [] });

const NAMES = ['Ada', 'Ivo', 'Mira', 'Orest', 'Lev', 'Nina', 'Taras', 'Vira', 'Yuri'];
const ADA = callerOf({ id: 'sample-Ada', name: 'Ada' });
const MODERATOR = callerOf({ id: 'sample-moderator', name: 'Moderator' }, true);
const OPENING = { menuId: 'sample', language: 'en', secret: HIDDEN } as const;
const REASON = 'To see what happens';

const SETUP = {
  type: 'setup',
  by: MODERATOR,
  settings: {
    name: 'Sample League',
    gatheringChannelId: '1',
    historyChannelId: '2',
    language: 'en',
    timeZone: 'UTC',
    moderatorRoleId: null,
    notifyRoleId: '3',
    site: true,
    links: DEFAULT_LINKS,
  },
} satisfies GuildEvent;

const openGathering = (by: Caller, gameId: string): GuildEvent => ({
  type: 'createGame',
  by,
  gameId,
  mode: 'FFA',
  gameType: 'Vanilla',
});

const GATHERING: Letter<CivProtocol>[] = [
  { to: GUILD, event: SETUP },
  { to: GUILD, event: openGathering(ADA, 'sample') },
];

function gameEvents({
  context: { seats, saves, proposals, vote },
  newId,
}: Actor<GameContext>): Record<string, GameEvent[]> {
  const name = NAMES.find((each) => !seats.some(({ id }) => id === `sample-${each}`)) ?? 'Zoya';
  const newcomer = callerOf({ id: `sample-${name}`, name });
  const used = new Set<NationId | null>(seats.flatMap(({ nation, bans }) => [nation, ...bans]));
  const free = NATION_IDS.find((nation) => !used.has(nation)) ?? 'rome';
  const firstId = seats[0]?.id ?? '';
  const lastId = seats.at(-1)?.id ?? '';

  const ballots = (by: Caller): GameEvent[] =>
    (['agree', 'object'] as const).map((type) => ({ type, by, vote: vote?.number ?? 0 }));

  const ofPlayer = (seat: (typeof seats)[number]): GameEvent[] => {
    const by = callerOf(seat);
    return [
      { type: 'toggleReady', by },
      { type: 'start', by, withDraft: false },
      { type: 'toggleBan', by, nation: seat.bans[0] ?? free },
      { type: 'openBans', by, ...OPENING, menuId: newId },
      { type: 'toggleSeat', by },
      { type: 'pick', by, playerId: seat.id, nation: seat.options[0] ?? free },
      { type: 'requestSwap', by, playerId: seat.id === firstId ? lastId : firstId },
      { type: 'finish', by, winnerId: seat.id, victory: 'science', turns: 180 },
      { type: 'requestRedraft', by },
      ...ballots(by),
    ];
  };
  const by = MODERATOR;
  return {
    'By a newcomer': [
      { type: 'toggleSeat', by: newcomer },
      { type: 'discard', by: newcomer },
      { type: 'cancel', by: newcomer, confirmed: true },
      { type: 'void', by: newcomer, reason: REASON },
      ...ballots(newcomer),
    ],
    ...Object.fromEntries(seats.map((seat, place) => [`By ${seat.name}, seat ${place + 1}`, ofPlayer(seat)])),
    'By a moderator': [
      { type: 'kick', by, playerId: lastId },
      { type: 'setLobby', by, text: 'steam://joinlobby/8930/1' },
      { type: 'notify', by },
      { type: 'touch', by },
      { type: 'discard', by },
      { type: 'turnPicker', by, page: 2 },
      { type: 'cancel', by, confirmed: true },
      { type: 'replace', by, playerId: lastId, substitute: newcomer },
      { type: 'refresh', by },
      { type: 'amend', by, amendment: { winnerId: lastId }, reason: REASON },
      { type: 'substitute', by, playerId: lastId, played: newcomer, reason: REASON },
      { type: 'void', by, reason: REASON },
      { type: 'restore', by, reason: REASON },
      { type: 'reopen', by, reason: REASON },
      { type: 'acceptProposal', by, proposalId: proposals[0]?.id ?? 1 },
      { type: 'declineProposal', by, proposalId: proposals[0]?.id ?? 1 },
      { type: 'removeSave', by, saveId: saves.at(-1)?.id ?? '' },
    ],
    'From Discord': [{ type: 'redraw' }],
  };
}

function guildEvents({ newId }: Actor<unknown>): Record<string, GuildEvent[]> {
  const ofAnyone = (by: Caller): GuildEvent[] => [
    { ...SETUP, by },
    { type: 'setOptions', by, changes: { votes: true, substitutes: true, redrafts: true } },
    { type: 'toggleStandingBan', by, nation: 'rome' },
    { type: 'setRole', by, honour: 'champion', roleId: '6' },
    { type: 'requestPanel', by },
    { type: 'startSeason', by },
    { type: 'undoSeason', by },
    { type: 'configureSeason', by, season: 1, steepLosses: true },
    { type: 'placeLeaderboard', by, channelId: '4' },
    { type: 'removeLeaderboard', by },
  ];
  return {
    'By an administrator': ofAnyone(MODERATOR),
    'By a member': [
      openGathering(ADA, newId),
      { type: 'openStats', by: ADA, player: ADA, isPrivate: true, ...OPENING, menuId: newId },
      { type: 'openPlayerList', by: ADA, ...OPENING, menuId: newId },
      ...ofAnyone(ADA),
    ],
  };
}

function menuEvents({ context: { ownerId } }: Actor<MenuContext>): Record<string, MenuEvent[]> {
  const presses = (by: Caller): MenuEvent[] => [
    { type: 'turnPage', page: 2, by, secret: HIDDEN },
    { type: 'toggleBan', nation: 'rome', by, secret: HIDDEN },
    { type: 'choosePlayer', player: ADA, by, secret: HIDDEN },
    { type: 'showTab', tab: 'style', by, secret: HIDDEN },
    { type: 'showPeriod', period: 'global', by, secret: HIDDEN },
  ];
  return {
    'By its owner': presses(callerOf({ id: ownerId, name: 'Owner' })),
    'By someone else': presses(MODERATOR),
  };
}

export const samples: Samples<CivProtocol> = {
  guild: { address: GUILD, events: guildEvents },
  game: { address: 'game/sample', setUp: GATHERING, events: gameEvents },
  menu: {
    address: 'menu/sample',
    setUp: [...GATHERING, { to: GUILD, event: { type: 'openPlayerList', by: ADA, ...OPENING } }],
    events: menuEvents,
  },
  member: {
    address: `member/${ADA.id}`,
    events: ({ context }: Actor<MemberContext>) => ({
      'By the member': [
        { type: 'linkSteam', by: callerOf(context), steamId: '76561197960265729' },
        { type: 'erase', by: callerOf(context) },
        { type: 'cancelErasure', by: callerOf(context) },
      ],
      'By a moderator': [
        { type: 'suspend', by: MODERATOR, name: context.name || ADA.name, days: 7, reason: 'Quit a game' },
        { type: 'pardon', by: MODERATOR },
        { type: 'merge', by: MODERATOR, heir: { id: MODERATOR.id, name: MODERATOR.name }, confirmed: true },
      ],
      'From Discord': [{ type: 'seen', name: context.name || ADA.name }, { type: 'left' }],
      'From a game': [{ type: 'enrolled', name: context.name || ADA.name, season: 1 }],
    }),
  },
  redraw: {
    address: REDRAW,
    events: () => ({ 'From a game': [{ type: 'ratingsChanged', sinceMs: 0 }] }),
  },
  roles: {
    address: `roles/${ADA.id}`,
    events: () => ({
      'From the courier': [
        { type: 'changed', roleIds: ['6'] },
        { type: 'changing', roleIds: ['7'] },
      ],
    }),
  },
  posts: {
    address: 'posts/sample',
    events: () => ({
      'From the courier': [
        { type: 'posted', name: 'gatheringCard', post: { channelId: '1', messageId: '5' } },
        { type: 'noticePosted', id: 1 },
      ],
      'From a game': [
        { type: 'queueNotice', notice: { type: 'saveWanted' } },
        { type: 'dropNotices' },
        { type: 'removeAll' },
      ],
    }),
  },
};
