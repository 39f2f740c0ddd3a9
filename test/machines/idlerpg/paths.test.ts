import { OPERATOR, type Order, type PlayerEvent, type RealmEvent } from '../../../machines/idlerpg/events.ts';
import type { Goal } from '../../../machines/idlerpg/facts.ts';
import { idlerpg } from '../../../machines/idlerpg/index.ts';
import { FATE, MAP, playerAt, QUEST, REALM, type IdleRpg } from '../../../machines/idlerpg/protocol.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../machines/idlerpg/settings.ts';
import { describePaths, type Move as AnyMove, type Scene, type Walk } from '../../support/paths.ts';
import { checkRealm } from './invariants.ts';
import { characterOf, crowdOf, gearOf, HOUR, identityOf, importOf, type Traits } from './realm.ts';

type Move = AnyMove<IdleRpg>;

const BOB = playerAt(1);
const ANN = { id: 2, name: 'Ann' };
const RING = { slot: 'ring', level: 9 } as const;

const toRealm = (event: RealmEvent): Move => ({ to: REALM, event });
const toBob = (event: PlayerEvent): Move => ({ to: BOB, event });
const bring = (cast: Record<string, Traits>) => toRealm(importOf(cast));
const order = (given: Order, by: number | typeof OPERATOR = OPERATOR) =>
  toRealm({ type: 'command', by, order: given });
const configure = (changes: Partial<Settings>) =>
  toRealm({ type: 'configure', settings: { ...DEFAULT_SETTINGS, ...changes } });
const login = (nick: string, secret = 'hash') => toBob({ type: 'login', identity: identityOf(nick), secret });
const register = (name: string, nick: string, className = 'Bard') =>
  toRealm({ type: 'register', name, class: className, identity: identityOf(nick), secret: 'hash' });
const stateOf = (address: `${string}/${string}`) => (scene: Scene<IdleRpg>) => scene.actor(address)?.value;

const life: Walk<IdleRpg> = {
  name: "a character's life",
  setUp: [bring({ Bob: { admin: true, level: 30, gear: gearOf(5) }, Ann: { gear: gearOf(7) } })],
  abstract: (scene) => [stateOf(BOB)(scene), scene.actor(BOB)?.context.provenIn],
  moves: () => [
    { wake: BOB },
    login('Bob'),
    login('Rob'),
    login('Ann'),
    login('Bob', 'stale'),
    ...(['parted', 'kicked', 'quit', 'logout', 'split', 'absent', 'removeMe'] as const).map((type) =>
      toBob({ type }),
    ),
    ...(['delete', 'undelete', 'bench', 'unbench', 'seekBattle'] as const).map((type) => toBob({ type })),
    ...(['godsend', 'calamity', 'handOfGod', 'forsaken'] as const).map((type) => toBob({ type })),
    toBob({ type: 'joined', identity: identityOf('Bob') }),
    toBob({ type: 'spoke', length: 5 }),
    toBob({ type: 'renamed', nick: 'Rob' }),
    toBob({ type: 'rehosted', user: 'u', host: 'cloak' }),
    toBob({ type: 'align', alignment: 'evil' }),
    toBob({ type: 'setLocale', locale: 'uk' }),
    toBob({ type: 'newPassword', secret: 'new' }),
    toBob({ type: 'collided', with: ANN.id }),
    toBob({ type: 'struck', by: ANN, percent: 10 }),
    toBob({ type: 'steal', slot: 'ring', from: ANN.id }),
    toBob({ type: 'steppedOn', item: RING }),
    toBob({ type: 'scaled', cause: 'prayer', percent: -10 }),
    toBob({ type: 'shifted', cause: 'teamBattleWon', seconds: -1e9 }),
    toBob({ type: 'questFailed', culprit: { id: 1, name: 'Bob' } }),
    toBob({ type: 'pushed', by: 'Ann', seconds: 5 }),
    toBob({ type: 'amend', changes: { class: 'Bard' } }),
    toBob({ type: 'deleteIfUnseen', sinceWallMs: Number.MAX_SAFE_INTEGER }),
    toBob({ type: 'replace', character: { id: 1, ...characterOf('Bob') }, secret: 'hash' }),
  ],
};

const government: Walk<IdleRpg> = {
  name: 'registration and orders',
  setUp: [bring({ Bob: { admin: true }, Robot: { npc: true, online: false } })],
  abstract: (scene) => [
    stateOf(REALM)(scene),
    scene.view.online().length > 0,
    scene.view.size >= scene.view.settings.maxCharacters,
  ],
  moves: () => [
    { wake: REALM },
    toRealm({ type: 'connected', settings: DEFAULT_SETTINGS }),
    toRealm({ type: 'importScenery', digest: 'a', litter: [{ x: 1, y: 1, item: RING, ageSeconds: 0 }] }),
    configure({ npcs: 1 }),
    configure({ maxCharacters: 1 }),
    toBob({ type: 'parted' }),
    register('Ann', 'Ann'),
    register('Ann', 'Bob'),
    register('Bob', 'Rob'),
    register('a b', 'Rob'),
    register('Eve', 'Eve', ''),
    order({ type: 'pause' }),
    order({ type: 'pause' }, 1),
    order({ type: 'pause' }, 2),
    order({ type: 'hog' }),
    order({ type: 'del', name: 'Nobody' }),
    order({ type: 'undel', name: 'Bob' }),
    order({ type: 'del', name: 'Robot' }),
    order({ type: 'chuser', name: 'Bob', newName: 'a b' }),
    order({ type: 'chuser', name: 'Bob', newName: 'Robot' }),
    order({ type: 'chclass', name: 'Bob', class: '' }),
    order({ type: 'delold', days: -1 }),
  ],
};

const OMENS = ['godsend', 'calamity', 'handOfGod', 'prayer', 'temptation', 'teamBattle', 'war'] as const;

/** The south-west has only one player, who has nothing, so a war has a loser. */
const land: Walk<IdleRpg> = {
  name: 'fate and the map',
  setUp: [
    bring(
      crowdOf(6, (place) => ({
        alignment: place < 2 ? 'good' : 'evil',
        gear: gearOf(place === 3 ? 0 : 1000),
        at: { x: [9, 400, 400, 9][place % 4]!, y: [9, 9, 400, 400][place % 4]! },
      })),
    ),
    configure({}),
  ],
  abstract: ({ actor }) => actor(MAP)?.context.savedWallMs > 0,
  moves: () => [{ wake: MAP }, { wake: FATE }, ...OMENS.map((type): Move => ({ to: FATE, event: { type } }))],
};

const desert: Walk<IdleRpg> = {
  name: 'an empty realm',
  setUp: [configure({})],
  abstract: stateOf(QUEST),
  moves: () => [{ wake: MAP }, { wake: QUEST }],
};

const PARTY = [1, 2, 3, 4].map((id) => ({ id, name: `p${id - 1}` }));
const begin = (goal: Goal): Move => ({
  to: QUEST,
  event: { type: 'begin', quest: { party: PARTY, tale: { variant: 0 }, goal } },
});

const quests: Walk<IdleRpg> = {
  name: 'quests',
  setUp: [bring(crowdOf(4, () => ({ level: 40, wait: 1e8 }))), configure({})],
  abstract: (scene) => {
    const goal = scene.view.quest?.goal;
    return [stateOf(QUEST)(scene), goal?.kind === 'journey' && goal.leg, scene.view.online().length];
  },
  moves: ({ nowMs, view }) => {
    if (view.online().length < PARTY.length) return [];
    return [
      { wake: QUEST },
      { wake: QUEST, afterMs: 11 * HOUR * 1000 },
      begin({ kind: 'vigil', endsMs: nowMs + 1000 }),
      begin({
        kind: 'journey',
        leg: 0,
        waypoints: [
          { x: 1, y: 1 },
          { x: 2, y: 2 },
        ],
      }),
      { to: QUEST, event: { type: 'gathered' } },
      toBob({ type: 'spoke', length: 1 }),
      toBob({ type: 'absent' }),
    ];
  },
};

describePaths(idlerpg, [life, government, land, desert, quests], checkRealm);
