import { assertEvent, setup } from 'xstate';
import { Dice } from '../../kit/dice.ts';
import type { RealmEvent } from '../events.ts';
import type { Refusal } from '../facts.ts';
import { FATE, MAP, playerAt, QUEST, REALM, seasonAt, type InRealm } from '../protocol.ts';
import { HOUR_SECONDS } from '../rules/book.ts';
import { areSameLimits } from '../rules/seasons.ts';
import { placeOf } from '../rules/seats.ts';
import { guards } from './guards.ts';
import { importCharacters, importScenery } from './imports.ts';
import { benchNpcs, hireNpcs, register } from './new-characters.ts';
import { orderActions } from './orders.ts';
import { act, NEW_REALM, type RealmContext, type RealmTag } from './types.ts';

const actions = {
  ...orderActions,
  register,
  importCharacters,
  importScenery,
  hireNpcs,
  benchNpcs,

  refuse: act(({ effects }, { reason }: { reason: Refusal }) => effects.tell({ type: 'refused', reason })),

  report: act(({ effects }, { type }: { type: 'paused' | 'unpaused' }) => effects.tell({ type })),

  countConnection: act(({ context, event }) => {
    const place = placeOf(event);
    return { connections: { ...context.connections, [place]: event.view.connection(place) + 1 } };
  }),

  suspendSeats: act(({ event, effects }) =>
    effects.broadcast('player', { type: 'placeLost', place: placeOf(event) }),
  ),

  /** The first letter brings each of the realm's other actors into being; later ones reset their pace. */
  adoptSettings: act(({ event, effects }) => {
    assertEvent(event, ['connected', 'configure']);
    effects.send(MAP, { type: 'wake' });
    effects.send(FATE, { type: 'wake' });
    effects.send(QUEST, { type: 'wake' });
    const { number, limits } = event.view.season;
    if (!areSameLimits(limits, event.settings.season))
      effects.send(seasonAt(number), { type: 'limitsChanged' });
    return { settings: event.settings };
  }),

  sendChampionToBattle: act(({ event, effects }) =>
    effects.send(playerAt(new Dice(event.seed).pick(event.view.champions())), { type: 'hourlyBattle' }),
  ),

  reviewNpcs: act(({ effects }) => effects.send(REALM, { type: 'reviewNpcs' })),
};

const refuse = <const Reason>(reason: Reason) => ({ type: 'refuse', params: { reason } }) as const;
const report = <const Type>(type: Type) => ({ type: 'report', params: { type } }) as const;
const setAdmin = (admin: boolean) => ({ type: 'setAdmin', params: { admin } }) as const;

const unknownTarget = { guard: 'isTargetUnknown', actions: refuse('noSuchCharacter') } as const;
const npcTarget = { guard: 'isTargetNpc', actions: refuse('notForNpcs') } as const;
const invalidName = { guard: 'isNameInvalid', actions: refuse('badName') } as const;
const takenName = { guard: 'isNameTaken', actions: refuse('nameTaken') } as const;
const invalidClass = { guard: 'isClassInvalid', actions: refuse('badClass') } as const;

export const realmMachine = setup({
  types: {} as { context: RealmContext; events: InRealm<RealmEvent>; tags: RealmTag },
  actions,
  guards,
  delays: { nextBatch: 100, hour: HOUR_SECONDS * 1000 },
}).createMachine({
  id: 'realm',
  description: 'Settings, registration and imports. A command from an admin becomes an order.',
  context: NEW_REALM,
  type: 'parallel',
  on: {
    connected: { actions: ['countConnection', 'adoptSettings', 'reviewNpcs'] },
    placeLost: { guard: 'hasLiveSeats', actions: 'suspendSeats' },
    configure: { actions: ['adoptSettings', 'reviewNpcs'] },
    register: [
      { guard: 'isNickPlaying', actions: refuse('nickIsPlaying') },
      { guard: 'wouldStrandAnother', actions: refuse('hasCharacter') },
      invalidName,
      takenName,
      invalidClass,
      { guard: 'isFull', actions: refuse('realmFull') },
      { actions: 'register' },
    ],
    command: [
      { guard: 'isNotAdmin', actions: refuse('notAdmin') },
      { guard: 'isUnproven', actions: refuse('passwordNeeded') },
      { actions: 'issueOrder' },
    ],
    importCharacters: { actions: 'importCharacters' },
    importScenery: { guard: 'isNewScenery', actions: 'importScenery' },

    hog: [
      { guard: 'isNobodyOnline', actions: refuse('nobodyOnline') },
      { actions: ['recordOrder', 'summonHandOfGod'] },
    ],
    push: [
      unknownTarget,
      { guard: 'areSecondsInvalid', actions: refuse('badAmount') },
      { actions: ['recordOrder', 'pushClock'] },
    ],
    del: [unknownTarget, npcTarget, { actions: ['recordOrder', 'deleteCharacter'] }],
    undel: [
      { guard: 'isTargetUnknown', actions: refuse('nothingToUndelete') },
      { guard: 'isNameReused', actions: refuse('nameTaken') },
      { actions: ['recordOrder', 'undeleteCharacter'] },
    ],
    delold: [
      { guard: 'areDaysInvalid', actions: refuse('badAmount') },
      { actions: ['recordOrder', 'deleteUnseen'] },
    ],
    chpass: [unknownTarget, npcTarget, { actions: ['recordOrder', 'setPassword'] }],
    chuser: [unknownTarget, invalidName, takenName, { actions: ['recordOrder', 'setName'] }],
    chclass: [unknownTarget, invalidClass, { actions: ['recordOrder', 'setClass'] }],
    mkadmin: [unknownTarget, npcTarget, { actions: ['recordOrder', setAdmin(true)] }],
    deladmin: [unknownTarget, { actions: ['recordOrder', setAdmin(false)] }],
    silent: { actions: ['recordOrder', 'setSilence'] },
    announce: [
      { guard: 'isAnnouncementInvalid', actions: refuse('badAnnouncement') },
      { guard: 'isChannelSilent', actions: refuse('channelIsSilent') },
      { actions: ['recordOrder', 'announce'] },
    ],
    startquest: [
      { guard: 'isQuestRunning', actions: refuse('questIsRunning') },
      { guard: 'areFewerThanFourOnline', actions: refuse('tooFewForQuest') },
      { actions: ['recordOrder', 'startQuest'] },
    ],
    stopquest: [
      { guard: 'isQuestRunning', actions: ['recordOrder', 'stopQuest'] },
      { actions: refuse('noQuest') },
    ],

    // These concern the bot itself, and the edge carries them out once they are recorded.
    clearq: { actions: 'recordOrder' },
    backup: { actions: 'recordOrder' },
    rehash: { actions: 'recordOrder' },
    jump: { actions: 'recordOrder' },
    restart: { actions: 'recordOrder' },
    die: { actions: 'recordOrder' },
  },
  states: {
    clock: {
      description: 'The time by which every wait, walk and quest is measured.',
      initial: 'running',
      states: {
        running: {
          description: 'Time passes while any of the realm’s places is open.',
          on: { pause: { target: 'paused', actions: ['recordOrder', report('paused')] } },
        },
        paused: {
          description: 'Time stands still for everyone, until an admin says PAUSE again.',
          tags: 'paused',
          on: { pause: { target: 'running', actions: ['recordOrder', report('unpaused')] } },
        },
      },
    },
    hourlyBattle: {
      description: 'The classic bot’s battle for level 45 and up, if the realm’s rules ask for it.',
      initial: 'off',
      states: {
        off: { description: 'The rules have none.', always: { guard: 'hasHourlyBattle', target: 'on' } },
        on: {
          description: 'Each hour one of them fights, if they are over 15% of those online.',
          always: { guard: 'hasNoHourlyBattle', target: 'off' },
          after: {
            hour: [
              {
                guard: 'areEnoughChampionsOnline',
                target: 'on',
                reenter: true,
                actions: 'sendChampionToBattle',
              },
              { target: 'on', reenter: true },
            ],
          },
        },
      },
    },
    npcs: {
      description: 'Keeps as many NPCs online as the settings ask for.',
      initial: 'enough',
      on: {
        reviewNpcs: [
          { guard: 'hasTooFewNpcs', target: '.adjusting', actions: 'hireNpcs' },
          { guard: 'hasTooManyNpcs', target: '.adjusting', actions: 'benchNpcs' },
          { target: '.enough' },
        ],
      },
      states: {
        enough: { description: 'As many as asked for, or as there is room for.' },
        adjusting: {
          description: 'Hiring or benching, 250 at a time.',
          after: { nextBatch: { actions: 'reviewNpcs' } },
        },
      },
    },
  },
});
