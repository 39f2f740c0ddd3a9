/** What a player or an admin changes, and how a character begins and ends. */
import { expect } from 'vitest';
import { QUEST } from '../../../../../machines/idlerpg/protocol.ts';
import { START_WALL_MS } from '../../../../support/walk.ts';
import { characterOf, identityOf } from '../../realm.ts';
import { refused } from '../expectations.ts';
import { bob, bring, DAY_MS, login, pass, toBob, toRealm } from '../moves.ts';
import { goesOffline, sessionEnded, type Rows } from './sheet.ts';
import { bobWith, inKyiv } from './worlds.ts';

const newPassword = { type: 'newPassword', secret: 'fresh' } as const;
const passwordChanged = { password: 'fresh', tells: 'passwordChanged' };
const oldPassword = { password: { secret: 'hash' } };
const withAccount = bobWith({ identity: identityOf('Bob', { account: 'bob' }) });
const playingInKyiv = [...withAccount, toBob(inKyiv(login('Bob'))), toBob({ type: 'parted' }), pass(100)];
const lostKyivAndAccount = { ...goesOffline, password: 'fresh', identity: identityOf('Bob') };
const restorable = { seats: 'irc loggedOut', timers: { undeleteWindow: 30 * DAY_MS } };
const leftWallMs = START_WALL_MS + 100_000;

export const accountRows: Rows = [
  {
    from: 'idling',
    on: { type: 'align', alignment: 'evil' },
    expect: { alignment: 'evil', announces: { type: 'aligned', who: bob, alignment: 'evil' } },
  },
  { from: 'idling', on: { type: 'newClass', class: 'Бард' }, expect: { class: 'Бард' } },
  {
    name: 'in colour',
    from: 'idling',
    on: { type: 'newClass', class: '\u00034Red' },
    expect: refused('badClass'),
  },
  {
    from: 'loggedOut',
    on: { type: 'importPast', past: [{ wallMs: 5, text: 'Bob won' }] },
    expect: { records: { log: 'past', entry: [{ wallMs: 5, text: 'Bob won' }] } },
  },
  { name: 'as he already is', from: 'idling', on: { type: 'align', alignment: 'neutral' }, expect: {} },
  {
    from: 'idling',
    on: { type: 'setLocale', locale: 'uk' },
    expect: { locale: 'uk', tells: { type: 'localeChanged', to: { nick: 'Bob', locale: 'uk' } } },
  },
  { from: 'withPassword', on: newPassword, expect: passwordChanged },
  { name: 'only recognised', from: 'idling', on: newPassword, expect: refused('passwordNeeded') },
  {
    name: 'with the old one',
    from: 'idling',
    on: { ...newPassword, ...oldPassword },
    expect: passwordChanged,
  },
  {
    name: 'with one that has just been replaced',
    from: 'withPassword',
    on: { ...newPassword, password: { secret: 'stale' } },
    expect: refused('passwordNeeded'),
  },
  {
    name: 'by his account',
    from: withAccount,
    on: { ...newPassword, account: 'bob' },
    expect: passwordChanged,
  },
  {
    name: 'signed out of his account',
    from: withAccount,
    on: newPassword,
    expect: refused('passwordNeeded'),
  },
  { name: 'only recognised', from: 'idling', on: 'removeMe', expect: refused('passwordNeeded') },
  { from: 'away', on: { type: 'amend', changes: { class: 'Bard' } }, expect: { class: 'Bard' } },
  {
    from: 'withPassword',
    on: { type: 'passwordReset', secret: 'fresh' },
    expect: { password: 'fresh', gavePassword: false },
  },
  {
    name: "the account may be a thief's",
    from: withAccount,
    on: { type: 'passwordReset', secret: 'fresh' },
    expect: { password: 'fresh', identity: identityOf('Bob') },
  },
  {
    name: 'which must not bring him back',
    from: [...withAccount, toBob({ type: 'absent' })],
    on: { type: 'passwordReset', secret: 'fresh' },
    expect: { password: 'fresh', identity: identityOf('Bob') },
  },
  {
    name: 'with the old one, and without his account',
    from: withAccount,
    on: { ...newPassword, ...oldPassword },
    expect: { ...passwordChanged, identity: identityOf('Bob') },
  },
  {
    name: 'just as he leaves, and without his account',
    from: [...withAccount, toBob({ type: 'absent' })],
    on: { ...newPassword, ...oldPassword },
    expect: { ...passwordChanged, identity: identityOf('Bob') },
  },
  {
    name: 'where he has left a seat with an account',
    from: playingInKyiv,
    on: { type: 'passwordReset', secret: 'fresh' },
    to: 'away',
    expect: { ...lostKyivAndAccount, tells: 'sessionEnded' },
  },
  {
    name: 'where he has left a seat with an account',
    from: playingInKyiv,
    on: { ...newPassword, ...oldPassword },
    to: 'away',
    expect: { ...lostKyivAndAccount, tells: ['passwordChanged', 'sessionEnded'] },
  },

  {
    from: 'idling',
    on: 'delete',
    to: 'deleted',
    expect: { ...goesOffline, ...restorable, tells: sessionEnded('deleted') },
  },
  { from: 'away', on: 'delete', to: 'deleted', expect: restorable },
  {
    from: 'away',
    on: { type: 'deleteIfUnseen', sinceWallMs: leftWallMs + 1 },
    to: 'deleted',
    expect: restorable,
  },
  { from: 'away', on: { type: 'deleteIfUnseen', sinceWallMs: leftWallMs }, expect: {} },
  { from: 'idling', on: { type: 'deleteIfUnseen', sinceWallMs: leftWallMs + 1 }, expect: {} },
  { from: 'deleted', on: login('Bob'), expect: {} },
  { from: 'deleted', on: 'undelete', to: 'loggedOut', expect: {} },
];

const character = (fields: object) => ({ character: expect.objectContaining(fields) });
const erased = { character: 'none', forgets: true };
const questCalledOff = { sends: { to: QUEST, type: 'lost', who: bob }, announces: 'questCalledOff' };
const replacement = (more = {}) => ({
  type: 'replace' as const,
  character: { id: 1, ...characterOf('Bob', { level: 33, wait: 500 }), ...more },
  secret: 'theirs',
});

export const lifetimeRows: Rows = [
  {
    from: [],
    on: toRealm({
      type: 'register',
      name: 'Bob',
      class: 'Bard',
      identity: identityOf('Bob'),
      secret: 'hash',
    }),
    to: 'online',
    expect: {
      ...character({
        level: 0,
        clock: 600,
        clockRuns: true,
        alignment: 'neutral',
        items: [],
        gavePassword: true,
      }),
      tells: 'sessionBegan',
      announces: 'registered',
    },
  },
  {
    from: [],
    on: bring({ Bob: { online: false, wait: 500 } }),
    to: 'loggedOut',
    expect: { ...character({ clock: 500, clockRuns: false }), tells: 'imported' },
  },
  {
    from: 'questing',
    on: replacement(),
    to: 'loggedOut',
    expect: {
      ...character({ level: 33, clock: 500, clockRuns: false, password: 'theirs', loggedInSeconds: null }),
      ...questCalledOff,
    },
  },
  {
    from: 'away',
    on: ({ nowMs }) =>
      replacement({
        clock: { leftMs: 500_000, idledMs: 0, sinceMs: nowMs },
        loginMs: nowMs,
        seats: { irc: identityOf('Bob') },
      }),
    to: 'online',
    expect: character({ level: 33, clock: 500, clockRuns: true }),
  },
  {
    from: 'withPassword',
    on: 'removeMe',
    to: 'erased',
    expect: { ...erased, tells: sessionEnded('erased') },
  },
  {
    from: 'questing',
    on: { type: 'removeMe', ...oldPassword },
    to: 'erased',
    expect: { ...erased, ...questCalledOff, tells: sessionEnded('erased') },
  },
  {
    name: 'by an account that has left',
    from: 'leftTavern',
    on: { type: 'removeMe', place: 'tavern', account: 'bob7' },
    to: 'erased',
    expect: { ...erased, tells: { type: 'sessionEnded', why: 'erased', to: { place: 'tavern' } } },
  },
  { from: 'deleted', on: 'after undeleteWindow', to: 'erased', expect: erased },
];
