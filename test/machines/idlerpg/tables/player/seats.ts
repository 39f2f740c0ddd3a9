/** Several places: `irc`, a second network `kyiv`, and `tavern`, where Bob has the account bob7. */
import { QUEST } from '../../../../../machines/idlerpg/protocol.ts';
import { at } from '../../../../../machines/idlerpg/rules/seats.ts';
import { refused } from '../expectations.ts';
import { bob, joined, login, MINUTE_MS, pass, toAnn, toBob, toRealm } from '../moves.ts';
import { clockMoves, clockStops, comesOnline, goesOffline, type Rows } from './sheet.ts';
import { accountOf, inKyiv, link, newLinkCode } from './worlds.ts';

const began = (how: string, place: string) => ({ type: 'sessionBegan', how, to: at(place) });
const unlinked = (place: string) => ({ type: 'sessionEnded', why: 'unlinked', to: at(place) });
const lost = (place: string) => ({ type: 'placeLost', place }) as const;
const byAccount = (account: string) =>
  ({ type: 'loginByAccount', place: 'tavern', identity: accountOf(account) }) as const;
const newPassword = { type: 'newPassword', secret: 'fresh' } as const;
const fromTavern = { place: 'tavern', account: 'bob7' };
const charged = (penalty: string, seconds: number, place: string) => ({
  ...clockMoves(penalty, seconds),
  penalties: { [penalty]: seconds },
  tells: { type: 'penalised', penalty, to: at(place) },
});

const leavingRows: Rows = [
  {
    from: 'idling',
    on: inKyiv(login('Bob')),
    expect: { seats: 'irc live, kyiv live', justSeen: true, tells: began('password', 'kyiv') },
  },
  {
    name: 'a nick counts on its own network',
    from: 'idling',
    on: inKyiv(login('Ann')),
    expect: { seats: 'irc live, kyiv live', justSeen: true, tells: began('password', 'kyiv') },
  },
  { name: 'and so does a host', from: 'away', on: inKyiv(joined('Bob')), expect: {} },
  { from: 'twoSeats', on: inKyiv({ type: 'spoke', length: 50 }), expect: charged('message', 57, 'kyiv') },
  { from: 'twoSeats', on: inKyiv({ type: 'renamed', nick: 'Rob' }), expect: charged('nick', 34, 'kyiv') },
  {
    from: 'twoSeats',
    on: inKyiv({ type: 'kicked' }),
    expect: { ...charged('kick', 285, 'kyiv'), seats: 'irc live, kyiv away' },
  },
  ...(['parted', 'quit', 'absent'] as const).map((type) => ({
    from: 'twoSeats',
    on: inKyiv({ type }),
    expect: { seats: 'irc live, kyiv away' },
  })),
  { from: 'twoSeats', on: inKyiv({ type: 'split' }), expect: { seats: 'irc live, kyiv split' } },
  {
    from: 'twoSeats',
    on: inKyiv({ type: 'logout' }),
    expect: { seats: 'irc live, kyiv loggedOut', tells: 'seatLeft' },
  },
  {
    name: 'no quest fails',
    from: ['questing', toBob(inKyiv(login('Bob')))],
    on: inKyiv({ type: 'parted' }),
    expect: { seats: 'irc live, kyiv away' },
  },
  {
    name: 'the last live seat, with another kept for him',
    from: ['twoSeats', toBob({ type: 'parted' })],
    on: inKyiv({ type: 'logout' }),
    to: 'away',
    expect: {
      ...goesOffline,
      ...charged('logout', 22, 'kyiv'),
      seats: 'irc away, kyiv loggedOut',
      tells: ['penalised', 'sessionEnded'],
    },
  },
  {
    from: ['twoSeats', toBob(inKyiv({ type: 'parted' }))],
    on: inKyiv(joined('Bob')),
    expect: { seats: 'irc live, kyiv live', justSeen: true, tells: began('recognised', 'kyiv') },
  },
  {
    name: 'after a LOGOUT there',
    from: ['twoSeats', toBob(inKyiv({ type: 'logout' }))],
    on: inKyiv(joined('Bob')),
    expect: {},
  },
  ...(
    [
      ...(['parted', 'kicked', 'quit', 'logout', 'split', 'absent', 'placeLost'] as const).map((type) => ({
        type,
      })),
      { type: 'spoke', length: 50 },
      { type: 'renamed', nick: 'Rob' },
      { type: 'align', alignment: 'evil' },
      { type: 'newClass', class: 'Bard' },
      { type: 'setLocale', locale: 'uk' },
    ] as const
  ).map((event) => ({
    name: 'from a place where he has no seat',
    from: 'idling',
    on: inKyiv(event),
    expect: {},
  })),
  {
    name: 'at a seat that he has left',
    from: ['twoSeats', toBob({ type: 'parted' })],
    on: { type: 'rehosted', user: 'v', host: 'h' },
    expect: {},
  },
  {
    name: 'a password counts where it was given',
    from: 'twoSeats',
    on: newPassword,
    expect: refused('passwordNeeded'),
  },
  { from: 'withPassword', on: inKyiv({ type: 'removeMe' }), expect: refused('passwordNeeded') },
];

const outageRows: Rows = [
  ...(['parted', 'quit', 'logout', 'split', 'absent', 'placeLost'] as const).map((type) => ({
    name: 'a seat that he logged out of stays so',
    from: 'tavernLoggedOut',
    on: { type, place: 'tavern' },
    expect: {},
  })),
  { from: 'twoSeats', on: lost('kyiv'), expect: { seats: 'irc live, kyiv suspended' } },
  {
    from: 'idling',
    on: lost('irc'),
    to: 'split',
    expect: { ...clockStops, seats: 'irc suspended', timers: { splitWait: 15 * MINUTE_MS } },
  },
  {
    name: 'the login is unbroken',
    from: 'suspended',
    on: joined('Bob'),
    to: 'online',
    expect: { ...comesOnline, loggedInSeconds: 200, tells: began('resumed', 'irc') },
  },
  {
    name: 'in silence, however long it took',
    from: ['suspended', { wake: 'player/1', afterMs: 20 * MINUTE_MS }],
    on: joined('Bob'),
    to: 'online',
    expect: { ...comesOnline, tells: began('resumed', 'irc') },
  },
  { from: 'suspended', on: 'absent', to: 'away', expect: { seats: 'irc away', loggedInSeconds: null } },
  { from: 'suspended', on: 'quit', to: 'away', expect: { seats: 'irc away', loggedInSeconds: null } },
  {
    from: 'suspended',
    on: 'logout',
    to: 'loggedOut',
    expect: { seats: 'irc loggedOut', loggedInSeconds: null, tells: 'seatLeft' },
  },
  {
    name: 'while the other place is still lost',
    from: ['twoSeats', toBob(lost('kyiv')), toBob(lost('irc'))],
    on: 'absent',
    expect: { seats: 'irc away, kyiv suspended' },
  },
  {
    from: ['questing', toBob(lost('irc'))],
    on: 'absent',
    to: 'away',
    expect: {
      seats: 'irc away',
      loggedInSeconds: null,
      sends: { to: QUEST, type: 'lost', who: bob },
      announces: 'questCalledOff',
    },
  },
];

const kaiInTavern = toRealm({
  type: 'register',
  place: 'tavern',
  name: 'Kai',
  class: 'Monk',
  identity: accountOf('bob7'),
});
const annInTavern = [toAnn({ ...newLinkCode, password: { secret: 'hash' } }), toAnn(link('bob7'))];
const offline = toBob({ type: 'absent' });

const linkRows: Rows = [
  { from: 'idling', on: newLinkCode, expect: refused('passwordNeeded') },
  {
    from: 'withPassword',
    on: newLinkCode,
    expect: { linkCode: { secret: 'digest', minutesLeft: 10 }, tells: 'linkCodeSet' },
  },
  {
    from: 'withCode',
    on: link('bob7'),
    expect: { seats: 'irc live, tavern live', linkCode: undefined, tells: began('link', 'tavern') },
  },
  {
    from: ['withCode', offline],
    on: link('bob7'),
    to: 'online',
    expect: {
      ...comesOnline,
      seats: 'irc away, tavern live',
      linkCode: undefined,
      tells: began('link', 'tavern'),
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
  ]),

  {
    from: 'leftTavern',
    on: byAccount('bob7'),
    to: 'online',
    expect: {
      ...comesOnline,
      seats: 'irc away, tavern live',
      tells: began('account', 'tavern'),
      announces: 'loggedIn',
    },
  },
  {
    from: 'tavernLoggedOut',
    on: byAccount('bob7'),
    expect: { seats: 'irc live, tavern live', tells: began('account', 'tavern') },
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
    name: 'ordered where he has no seat',
    from: 'idling',
    on: inKyiv({ type: 'passwordReset', secret: 'fresh' }),
    to: 'loggedOut',
    expect: { ...goesOffline, ...withoutIrc, seats: '', tells: unlinked('irc') },
  },
];

export const seatRows: Rows = [...leavingRows, ...outageRows, ...linkRows, ...passwordRows];
