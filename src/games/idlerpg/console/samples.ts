/** What an operator can try on a realm's machines with one click. */
import { whoIs, type Character, type Who } from '../../../../machines/idlerpg/character.ts';
import {
  OPERATOR,
  type Order,
  type PlayerEvent,
  type QuestEvent,
  type RealmEvent,
} from '../../../../machines/idlerpg/events.ts';
import type { Goal } from '../../../../machines/idlerpg/facts.ts';
import {
  FATE,
  MAP,
  playerAt,
  QUEST,
  REALM,
  seasonAt,
  type IdleRpg,
} from '../../../../machines/idlerpg/protocol.ts';
import type { Point } from '../../../../machines/idlerpg/rules/geography.ts';
import type { Identity } from '../../../../machines/idlerpg/rules/identity.ts';
import { MAIN_PLACE } from '../../../../machines/idlerpg/rules/seats.ts';
import { DEFAULT_SETTINGS } from '../../../../machines/idlerpg/settings.ts';
import type { RealmView } from '../../../../machines/idlerpg/view/view.ts';
import type { Letter } from '../../../../machines/kit/protocol.ts';
import type { SampleActor, Samples } from '../../../platform/console/samples.ts';
import { HIDDEN } from '../../../runtime/history.ts';

type Actor<Context = unknown> = SampleActor<IdleRpg, Context>;

const NAMES = ['Ada', 'Ivo', 'Mira', 'Orest', 'Lev', 'Nina'];
const SWORD = { slot: 'weapon', level: 12 } as const;
const HOUR_MS = 3_600_000;

const identityOf = (nick: string): Identity => ({ nick, user: 'idler', host: `${nick}.example` });

const register = (name: string): RealmEvent => ({
  type: 'register',
  name,
  class: 'Idler',
  identity: identityOf(name),
  secret: HIDDEN,
});

const SIX_ONLINE: Letter<IdleRpg>[] = NAMES.map((name) => ({ to: REALM, event: register(name) }));

function someOnline(view: RealmView, count: number): Who[] {
  return view
    .online()
    .slice(0, count)
    .flatMap((id) => view.entry(id) ?? [])
    .map(whoIs);
}

function playerEvents({ context, view }: Actor<Character>): Record<string, PlayerEvent[]> {
  const { nick, user, host, account } = context.seats?.[MAIN_PLACE] ?? identityOf(context.name);
  const identity = { nick, user, host, account };
  const elsewhere = { place: 'elsewhere', identity: { ...identity, account: nick } };
  const other = someOnline(view, 2).find(({ id }) => id !== context.id) ?? whoIs(context);
  const plain = <const Type extends PlayerEvent['type']>(...types: Type[]): { type: Type }[] =>
    types.map((type) => ({ type }));
  return {
    'By the player': [
      { type: 'spoke', length: 40 },
      { type: 'renamed', nick: `${identity.nick}_` },
      ...plain('parted', 'quit', 'logout'),
      { type: 'joined', identity },
      { type: 'login', identity, secret: HIDDEN },
      { type: 'align', alignment: context.alignment === 'good' ? 'evil' : 'good' },
      { type: 'newClass', class: 'Bard' },
      { type: 'newPassword', secret: HIDDEN },
      { type: 'setLocale', locale: 'uk' },
      { type: 'newLinkCode', secret: HIDDEN },
      { type: 'removeMe' },
    ],
    'In another place': [
      { type: 'login', ...elsewhere, secret: HIDDEN },
      { type: 'link', ...elsewhere, secret: HIDDEN },
      { type: 'loginByAccount', ...elsewhere },
    ],
    'By a stranger': [
      { type: 'joined', identity: identityOf('Stranger') },
      { type: 'login', identity: identityOf('Stranger'), secret: 'a wrong guess' },
    ],
    'From the network': [
      ...plain('kicked', 'split', 'absent'),
      { type: 'placeLost', place: MAIN_PLACE },
      { type: 'visited', nick },
      { type: 'rehosted', user: identity.user, host: 'cloak.example' },
    ],
    'From the game': [
      ...plain('seekBattle', 'godsend', 'calamity', 'handOfGod', 'forsaken', 'war', 'bench', 'unbench'),
      { type: 'hourlyBattle' },
      { type: 'collided', with: other.id },
      { type: 'struck', by: other, percent: 10 },
      { type: 'steal', slot: 'weapon', from: other.id },
      { type: 'robbed', by: other, how: 'theft', left: SWORD },
      { type: 'handed', item: SWORD },
      { type: 'steppedOn', item: SWORD },
      { type: 'scaled', cause: 'teamBattleLost', percent: 20 },
      { type: 'shifted', cause: 'teamBattleWon', seconds: -60 },
      { type: 'questFailed', culprit: whoIs(context) },
      { type: 'seasonEnded', number: view.season.number, players: view.size },
    ],
    'By an admin': [
      { type: 'pushed', by: OPERATOR, seconds: 60 },
      { type: 'amend', changes: { class: 'Bard' } },
      { type: 'passwordReset', secret: HIDDEN },
      { type: 'deleteIfUnseen', sinceWallMs: context.seenWallMs + 1 },
      ...plain('delete', 'undelete'),
    ],
  };
}

function realmEvents({ view }: Actor): Record<string, RealmEvent[]> {
  const [{ id, name } = { id: 1, name: 'Ada' }] = someOnline(view, 1);
  const orders: Order[] = [
    ...(['pause', 'hog', 'clearq', 'backup', 'rehash', 'restart', 'die'] as const).map((type) => ({ type })),
    ...(['del', 'undel', 'chpass', 'mkadmin', 'deladmin'] as const).map((type) => ({ type, name })),
    { type: 'push', name, seconds: 60 },
    { type: 'delold', days: 30 },
    { type: 'chuser', name, newName: 'Renamed' },
    { type: 'chclass', name, class: 'Bard' },
    { type: 'silent', mode: 1 },
    { type: 'announce', text: 'The realm moves on Friday.' },
    { type: 'startquest' },
    { type: 'stopquest' },
    { type: 'jump', server: 'irc.example' },
  ];
  return {
    'By a player': [
      register(NAMES.find((each) => !view.byName(each)) ?? `Idler${view.size}`),
      { type: 'command', by: id, order: { type: 'pause' } },
    ],
    'From the bot': [
      { type: 'connected', settings: DEFAULT_SETTINGS },
      { type: 'placeLost', place: MAIN_PLACE },
      { type: 'configure', settings: view.settings },
      { type: 'reviewNpcs' },
    ],
    'By an admin': orders.map((order) => ({ ...order, order, by: OPERATOR, secret: HIDDEN })),
  };
}

function questEvents({ view, nowMs }: Actor): Record<string, QuestEvent[]> {
  const party = view.quest?.party ?? someOnline(view, 4);
  const begin = (goal: Goal): QuestEvent[] => [
    { type: 'begin', quest: { party, tale: { variant: 0 }, goal } },
  ];
  const waypoints: [Point, Point] = [
    { x: 100, y: 100 },
    { x: 200, y: 200 },
  ];
  return {
    'By an admin': [{ type: 'start' }, { type: 'stop', by: OPERATOR }],
    'A vigil': begin({ kind: 'vigil', endsMs: nowMs + 12 * HOUR_MS }),
    'A journey': begin({ kind: 'journey', waypoints, leg: 0 }),
    'From the game': [
      { type: 'wake' },
      { type: 'gathered' },
      { type: 'seasonEnded' },
      ...party
        .slice(0, 1)
        .flatMap((who) => [{ type: 'penalised', who } as const, { type: 'lost', who } as const]),
    ],
  };
}

export const samples: Samples<IdleRpg> = {
  player: { address: playerAt(NAMES.length), setUp: SIX_ONLINE, events: playerEvents },
  realm: { address: REALM, events: realmEvents },
  quest: { address: QUEST, setUp: SIX_ONLINE, events: questEvents },
  season: {
    address: seasonAt(1),
    setUp: SIX_ONLINE,
    events: () => ({
      'From the game': [{ type: 'begin' }, { type: 'limitsChanged' }, { type: 'levelReached' }],
      'From the bot': [
        { type: 'end', backup: 'before-season.jsonl.gz' },
        { type: 'backupFailed', reason: 'The disk is full.' },
      ],
    }),
  },
  fate: {
    address: FATE,
    setUp: SIX_ONLINE,
    events: () => ({
      'From the game': (
        ['godsend', 'calamity', 'handOfGod', 'prayer', 'temptation', 'teamBattle', 'war', 'wake'] as const
      ).map((type) => ({ type })),
    }),
  },
  map: {
    address: MAP,
    setUp: SIX_ONLINE,
    events: ({ view }: Actor) => {
      const [first = 1, second = 2] = view.online();
      return {
        'From the game': [
          { type: 'teamBattle' },
          { type: 'war' },
          { type: 'seasonEnded' },
          { type: 'wake' },
          { type: 'met', pairs: [[first, second]] },
          { type: 'dropped', by: first, item: SWORD },
          { type: 'place', positions: [[first, { x: 100, y: 100 }]] },
        ],
      };
    },
  },
};
