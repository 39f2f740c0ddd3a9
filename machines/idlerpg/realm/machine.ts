import { assertEvent, setup } from 'xstate';
import type { RealmEvent } from '../events.ts';
import type { Refusal } from '../facts.ts';
import { FATE, MAP, QUEST, REALM, type InRealm } from '../protocol.ts';
import { guards } from './guards.ts';
import { admitCharacters, admitScenery } from './imports.ts';
import { benchNpcs, hireNpcs, register } from './newcomers.ts';
import { obey } from './orders.ts';
import { act, NEW_REALM, type RealmContext } from './scene.ts';

const actions = {
  register,
  obey,
  admitCharacters,
  admitScenery,
  hireNpcs,
  benchNpcs,

  refuse: act(({ effects }, { reason }: { reason: Refusal }) => effects.tell({ type: 'refused', reason })),

  report: act(({ effects }, { type }: { type: 'paused' | 'unpaused' }) => effects.tell({ type })),

  countConnection: act(({ context }) => ({ connection: context.connection + 1 })),

  /** The first letter brings each of the realm's other actors into being; later ones reset their pace. */
  adoptSettings: act(({ event, effects }) => {
    assertEvent(event, ['connected', 'configure']);
    effects.send(MAP, { type: 'wake' });
    effects.send(FATE, { type: 'wake' });
    effects.send(QUEST, { type: 'wake' });
    return { settings: event.settings };
  }),

  countNpcs: act(({ effects }) => effects.send(REALM, { type: 'recast' })),
};

const refuse = <const Reason>(reason: Reason) => ({ type: 'refuse', params: { reason } }) as const;

/** The keeper of a realm's settings and names, and the one who takes admins' orders. */
export const realmMachine = setup({
  types: {} as { context: RealmContext; events: InRealm<RealmEvent> },
  actions,
  guards,
  delays: { nextBatch: 100 },
}).createMachine({
  id: 'realm',
  context: NEW_REALM,
  type: 'parallel',
  on: {
    connected: { actions: ['countConnection', 'adoptSettings', 'countNpcs'] },
    configure: { actions: ['adoptSettings', 'countNpcs'] },
    register: [
      { guard: 'isNickPlaying', actions: refuse('nickIsPlaying') },
      { guard: 'isNameInvalid', actions: refuse('badName') },
      { guard: 'isNameTaken', actions: refuse('nameTaken') },
      { guard: 'isClassInvalid', actions: refuse('badClass') },
      { guard: 'isFull', actions: refuse('realmFull') },
      { actions: 'register' },
    ],
    command: [
      { guard: 'isNotAdmin', actions: refuse('notAdmin') },
      { guard: 'isUnproven', actions: refuse('passwordNeeded') },
      { guard: 'isNothingToUndelete', actions: refuse('nothingToUndelete') },
      { guard: 'isTargetUnknown', actions: refuse('noSuchCharacter') },
      { guard: 'isUnfitForNpc', actions: refuse('notForNpcs') },
      { guard: 'isNameInvalid', actions: refuse('badName') },
      { guard: 'isNameTaken', actions: refuse('nameTaken') },
      { guard: 'isClassInvalid', actions: refuse('badClass') },
      { guard: 'isAmountInvalid', actions: refuse('badAmount') },
      { guard: 'hasNobodyToTouch', actions: refuse('nobodyOnline') },
      { actions: 'obey' },
    ],
    importCharacters: { actions: 'admitCharacters' },
    importScenery: { guard: 'isNewScenery', actions: 'admitScenery' },
  },
  states: {
    clock: {
      initial: 'running',
      states: {
        running: {
          on: { togglePause: { target: 'paused', actions: { type: 'report', params: { type: 'paused' } } } },
        },
        paused: {
          on: {
            togglePause: { target: 'running', actions: { type: 'report', params: { type: 'unpaused' } } },
          },
        },
      },
    },
    npcs: {
      initial: 'enough',
      on: {
        recast: [
          { guard: 'hasTooFewNpcs', target: '.adjusting', actions: 'hireNpcs' },
          { guard: 'hasTooManyNpcs', target: '.adjusting', actions: 'benchNpcs' },
          { target: '.enough' },
        ],
      },
      states: {
        enough: {},
        adjusting: { after: { nextBatch: { actions: 'countNpcs' } } },
      },
    },
  },
});
