/** Settings, registration, imports and NPCs. */
import { FATE, MAP, QUEST, REALM, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Table } from '../../../support/rows.ts';
import { identityOf, importOf } from '../realm.ts';
import { refused, times } from './expectations.ts';
import {
  ANN,
  ann,
  BOB,
  bring,
  bringParty,
  configure,
  PARTY,
  pass,
  ring,
  settingsWith,
  toRealm,
  toAnn,
} from './moves.ts';

const register = (name: string, more = {}) => ({
  type: 'register' as const,
  name,
  class: 'Bard',
  identity: identityOf('Ann'),
  secret: 'hash',
  ...more,
});

const registerInTavern = (name: string) =>
  register(name, { place: 'tavern', identity: identityOf('7', { account: '7' }), secret: undefined });

const reviewNpcs = { to: REALM, type: 'reviewNpcs' };
const newSettings = [...[MAP, FATE, QUEST].map((to) => ({ to, type: 'wake' })), reviewNpcs];
const newNpcs = (count: number) =>
  times<string | object>(count, 'created', { type: 'shifted', cause: 'stagger' });
const nextBatch = { timers: { nextBatch: 100 } };

const scenery = {
  type: 'importScenery',
  digest: 'a',
  litter: [{ x: 7, y: 9, item: ring(5), ageSeconds: 0 }],
} as const;
const annAndBob = importOf({ Bob: { level: 33 }, Ann: { online: false } });

export const realmTable: Table<IdleRpg> = {
  actor: REALM,
  worlds: {
    open: bring({ Bob: {} }),
    twoNpcs: ['open', configure({ npcs: 2 }), pass(1)],
    oneBenched: ['twoNpcs', configure({ npcs: 1 }), pass(1)],
  },
  observe: ({ view, nowMs }) => ({
    players: [...view.entries()]
      .filter(({ npc }) => !npc)
      .map(({ name, level, presence }) => `${name} ${level} ${presence}`),
    npcsOnline: view.npcs('online').length,
    npcsBenched: view.npcs('benched').length,
    botNick: view.settings.botNick,
    connections: view.connection('irc'),
    rollCalls: view.arrivals,
    itemsOnGround: view.ground(nowMs).length,
    party: view.quest?.party,
  }),
  rows: [
    {
      from: 'open',
      on: { type: 'connected', settings: settingsWith({ botNick: 'Keeper' }) },
      expect: { botNick: 'Keeper', connectionsGrowsBy: 1, sends: newSettings },
    },
    { from: 'open', on: configure({ botNick: 'Keeper' }), expect: { botNick: 'Keeper', sends: newSettings } },

    {
      from: 'open',
      on: register('Ann'),
      expect: {
        players: ['Bob 10 online', 'Ann 0 online'],
        sends: { to: ANN, type: 'created' },
        tells: { type: 'sessionBegan', how: 'register', to: { nick: 'Ann' }, secondsLeft: 600 },
        announces: { type: 'registered', who: ann, class: 'Bard', secondsLeft: 600 },
      },
    },
    {
      name: 'a nick that plays',
      from: 'open',
      on: register('Ann', { identity: identityOf('Bob') }),
      expect: refused('nickIsPlaying'),
    },
    {
      name: 'an account whose character has no password',
      from: ['open', toRealm(registerInTavern('Kai')), toAnn({ type: 'logout', place: 'tavern' })],
      on: registerInTavern('Lev'),
      expect: refused('hasCharacter'),
    },
    {
      name: "the bot's name in another place",
      from: ['open', configure({ otherBotNicks: ['Keeper'] })],
      on: register('keeper'),
      expect: refused('nameTaken'),
    },
    {
      from: 'open',
      on: { type: 'placeLost', place: 'irc' },
      expect: { players: ['Bob 10 split'], sends: { to: 'player/*', type: 'placeLost', place: 'irc' } },
    },
    { name: 'where nobody plays', from: 'open', on: { type: 'placeLost', place: 'kyiv' }, expect: {} },
    { name: 'a long name', from: 'open', on: register('a'.repeat(17)), expect: refused('badName') },
    { name: "another's name", from: 'open', on: register('Bob'), expect: refused('nameTaken') },
    { name: "the bot's name", from: 'open', on: register('idlerpg'), expect: refused('nameTaken') },
    {
      name: 'a long class',
      from: 'open',
      on: register('Ann', { class: 'я'.repeat(31) }),
      expect: refused('badClass'),
    },
    { from: ['open', configure({ maxCharacters: 1 })], on: register('Ann'), expect: refused('realmFull') },

    {
      name: 'a namesake is skipped',
      from: 'open',
      on: annAndBob,
      expect: {
        players: ['Bob 10 online', 'Ann 10 loggedOut'],
        rollCallsGrowsBy: 1,
        sends: [
          { to: ANN, type: 'created' },
          { to: MAP, type: 'place' },
        ],
        tells: { type: 'imported', created: 1, replaced: 0, skipped: 1 },
      },
    },
    {
      name: 'or overwritten',
      from: 'open',
      on: { ...annAndBob, overwrite: true },
      expect: {
        players: ['Bob 33 online', 'Ann 10 loggedOut'],
        rollCallsGrowsBy: 1,
        sends: [
          { to: BOB, type: 'replace' },
          { to: ANN, type: 'created' },
          { to: MAP, type: 'place' },
        ],
        tells: { type: 'imported', created: 1, replaced: 1, skipped: 0 },
      },
    },
    {
      from: bringParty({}),
      on: {
        ...scenery,
        quest: {
          names: PARTY.map(({ name }) => name),
          tale: { variant: 0 },
          goal: { kind: 'vigil', secondsLeft: 90 },
        },
      },
      expect: {
        itemsOnGround: 1,
        party: PARTY,
        sends: [
          { to: QUEST, type: 'begin' },
          { to: MAP, type: 'scatter' },
        ],
        tells: { type: 'sceneryImported', items: 1, quest: true },
        announces: { type: 'questBegan', seconds: 90 },
      },
    },
    { name: 'a second time', from: ['open', toRealm(scenery)], on: scenery, expect: {} },

    {
      name: 'hires',
      from: 'open',
      on: configure({ npcs: 2 }),
      to: 'adjusting',
      expect: { npcsOnline: 2, sends: [...newSettings, ...newNpcs(2)], ...nextBatch },
    },
    {
      name: 'benches',
      from: 'twoNpcs',
      on: configure({ npcs: 1 }),
      to: 'adjusting',
      expect: { npcsOnline: 1, npcsBenched: 1, sends: [...newSettings, 'bench'], ...nextBatch },
    },
    {
      name: 'recalls the benched first',
      from: 'oneBenched',
      on: configure({ npcs: 3 }),
      to: 'adjusting',
      expect: {
        npcsOnline: 3,
        npcsBenched: 0,
        sends: [...newSettings, 'unbench', ...newNpcs(1)],
        ...nextBatch,
      },
    },
    {
      name: 'no room for NPCs',
      from: 'open',
      on: configure({ npcs: 2, maxCharacters: 1 }),
      expect: { sends: newSettings },
    },
    {
      name: '250 at a time',
      from: ['open', configure({ npcs: 251 })],
      on: 'after nextBatch',
      expect: { npcsOnlineGrowsBy: 1, sends: [reviewNpcs, ...newNpcs(1)], ...nextBatch },
    },
    {
      from: ['open', configure({ npcs: 2 })],
      on: 'after nextBatch',
      to: 'enough',
      expect: { sends: reviewNpcs },
    },
  ],
};
