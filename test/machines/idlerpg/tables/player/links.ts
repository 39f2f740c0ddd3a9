/** A seat in `tavern`, where Bob has the account bob7, and what a new password does to seats. */
import { at } from '../../../../../machines/idlerpg/rules/seats.ts';
import { refused } from '../expectations.ts';
import { pass, toAnn, toBob, toRealm } from '../moves.ts';
import { comesOnline, goesOffline, seatTaken, type Rows } from './sheet.ts';
import { accountOf, inKyiv, link, newLinkCode } from './worlds.ts';

const unlinked = (place: string) => ({ type: 'sessionEnded', why: 'unlinked', to: at(place) });
const byAccount = (account: string) =>
  ({ type: 'loginByAccount', place: 'tavern', identity: accountOf(account) }) as const;
const fromTavern = { place: 'tavern', account: 'bob7' };
const newPassword = { type: 'newPassword', secret: 'fresh' } as const;
const kaiInTavern = toRealm({
  type: 'register',
  place: 'tavern',
  name: 'Kai',
  class: 'Monk',
  identity: accountOf('bob7'),
});
const annInTavern = [toAnn({ ...newLinkCode, password: { secret: 'hash' } }), toAnn(link('bob7'))];
const offline = toBob({ type: 'absent' });

const codeRows: Rows = [
  { from: 'idling', on: newLinkCode, expect: refused('passwordNeeded') },
  {
    from: 'withPassword',
    on: newLinkCode,
    expect: { linkCode: { secret: 'digest', minutesLeft: 10 }, tells: 'linkCodeSet' },
  },
  {
    from: 'withCode',
    on: link('bob7'),
    expect: { seats: 'irc live, tavern live', linkCode: undefined, tells: seatTaken('link', 'tavern') },
  },
  {
    from: ['withCode', offline],
    on: link('bob7'),
    to: 'online',
    expect: {
      ...comesOnline,
      seats: 'irc away, tavern live',
      linkCode: undefined,
      tells: seatTaken('link', 'tavern'),
      announces: 'loggedIn',
    },
  },
  { name: 'spent', from: 'inTavern', on: link('eve9'), expect: refused('badCode') },
  ...[[], [offline]].flatMap((then): Rows => [
    { name: 'wrong', from: ['withCode', ...then], on: link('bob7', 'guess'), expect: refused('badCode') },
    { name: 'expired', from: ['withCode', ...then, pass(600)], on: link('bob7'), expect: refused('badCode') },
    {
      name: 'playing another',
      from: ['withCode', ...then, ...annInTavern],
      on: link('bob7'),
      expect: refused('nickIsPlaying'),
    },
    {
      name: 'with another that has no password',
      from: [
        'withCode',
        ...then,
        kaiInTavern,
        { to: 'player/3', event: { type: 'logout', place: 'tavern' } },
      ],
      on: link('bob7'),
      expect: refused('hasCharacter'),
    },
    {
      name: 'with another that has no password',
      from: ['idling', ...then, kaiInTavern, { to: 'player/3', event: { type: 'logout', place: 'tavern' } }],
      on: { type: 'login', place: 'tavern', identity: accountOf('bob7'), secret: 'hash' },
      expect: refused('hasCharacter'),
    },
  ]),

  {
    from: 'leftTavern',
    on: byAccount('bob7'),
    to: 'online',
    expect: {
      ...comesOnline,
      seats: 'irc away, tavern live',
      tells: seatTaken('account', 'tavern'),
      announces: 'loggedIn',
    },
  },
  {
    from: 'tavernLoggedOut',
    on: byAccount('bob7'),
    expect: { seats: 'irc live, tavern live', tells: seatTaken('account', 'tavern') },
  },
  ...['leftTavern', 'tavernLoggedOut'].flatMap((from): Rows => [
    { name: "another's", from, on: byAccount('eve9'), expect: refused('passwordNeeded') },
    {
      name: 'playing another',
      from: [from, ...annInTavern],
      on: byAccount('bob7'),
      expect: refused('nickIsPlaying'),
    },
  ]),
];

const fresh = { password: 'fresh' };
const withoutIrc = { ...fresh, identity: {}, gavePassword: false };

const passwordRows: Rows = [
  {
    name: 'every other seat goes',
    from: 'inTavern',
    on: newPassword,
    expect: { ...fresh, seats: 'irc live', tells: ['passwordChanged', unlinked('tavern')] },
  },
  {
    name: 'so does a code',
    from: 'withCode',
    on: newPassword,
    expect: { ...fresh, linkCode: undefined, tells: 'passwordChanged' },
  },
  {
    name: 'from a seat that he has left',
    from: 'tavernLoggedOut',
    on: { ...newPassword, ...fromTavern },
    to: 'loggedOut',
    expect: {
      ...goesOffline,
      ...withoutIrc,
      seats: 'tavern loggedOut',
      tells: ['passwordChanged', unlinked('irc')],
    },
  },
  {
    from: 'leftTavern',
    on: { ...newPassword, ...fromTavern },
    to: 'loggedOut',
    expect: { ...withoutIrc, seats: 'tavern loggedOut', tells: 'passwordChanged' },
  },
  {
    from: 'leftTavern',
    on: { ...newPassword, place: 'tavern', account: 'eve9' },
    expect: refused('passwordNeeded'),
  },
  {
    from: 'leftTavern',
    on: { type: 'removeMe', place: 'tavern', account: 'eve9' },
    expect: refused('passwordNeeded'),
  },
  {
    from: 'inTavern',
    on: { type: 'passwordReset', secret: 'fresh' },
    expect: { ...fresh, seats: 'irc live', gavePassword: false, tells: unlinked('tavern') },
  },
  {
    from: 'leftTavern',
    on: { type: 'passwordReset', secret: 'fresh' },
    expect: { ...fresh, seats: 'irc away' },
  },
  {
    name: "a seat that is only an account may be a thief's",
    from: 'inTavern',
    on: { type: 'passwordReset', secret: 'fresh', place: 'tavern' },
    to: 'loggedOut',
    expect: { ...goesOffline, ...withoutIrc, seats: '', tells: [unlinked('irc'), unlinked('tavern')] },
  },
  {
    name: 'even where he has left it',
    from: ['leftTavern', offline],
    on: { type: 'passwordReset', secret: 'fresh', place: 'tavern' },
    to: 'loggedOut',
    expect: { ...withoutIrc, seats: '' },
  },
  {
    name: 'ordered where he has no seat',
    from: 'idling',
    on: inKyiv({ type: 'passwordReset', secret: 'fresh' }),
    to: 'loggedOut',
    expect: { ...goesOffline, ...withoutIrc, seats: '', tells: unlinked('irc') },
  },
];

export const linkRows: Rows = [...codeRows, ...passwordRows];
