/** A seat on a second network, `kyiv`, and the loss of a place. */
import { QUEST } from '../../../../../machines/idlerpg/protocol.ts';
import { at } from '../../../../../machines/idlerpg/rules/seats.ts';
import { refused } from '../expectations.ts';
import { bob, joined, login, MINUTE_MS, toBob } from '../moves.ts';
import { clockMoves, clockStops, comesOnline, goesOffline, seatTaken, type Rows } from './sheet.ts';
import { inKyiv } from './worlds.ts';

const lost = (place: string) => ({ type: 'placeLost', place }) as const;
const newPassword = { type: 'newPassword', secret: 'fresh' } as const;
const charged = (penalty: string, seconds: number, place: string) => ({
  ...clockMoves(penalty, seconds),
  penalties: { [penalty]: seconds },
  tells: { type: 'penalised', penalty, to: at(place) },
});

const leavingRows: Rows = [
  {
    from: 'idling',
    on: inKyiv(login('Bob')),
    expect: { seats: 'irc live, kyiv live', justSeen: true, tells: seatTaken('password', 'kyiv') },
  },
  {
    name: 'a nick counts on its own network',
    from: 'idling',
    on: inKyiv(login('Ann')),
    expect: { seats: 'irc live, kyiv live', justSeen: true, tells: seatTaken('password', 'kyiv') },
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
    name: 'a kick is charged, and no quest fails',
    from: ['questing', toBob(inKyiv(login('Bob')))],
    on: inKyiv({ type: 'kicked' }),
    expect: { ...charged('kick', 285, 'kyiv'), seats: 'irc live, kyiv away' },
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
    expect: { seats: 'irc live, kyiv live', justSeen: true, tells: seatTaken('recognised', 'kyiv') },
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
    expect: { ...comesOnline, loggedInSeconds: 200, tells: seatTaken('resumed', 'irc') },
  },
  {
    name: 'in silence, however long it took',
    from: ['suspended', { wake: 'player/1', afterMs: 20 * MINUTE_MS }],
    on: joined('Bob'),
    to: 'online',
    expect: { ...comesOnline, tells: seatTaken('resumed', 'irc') },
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

export const seatRows: Rows = [...leavingRows, ...outageRows];
