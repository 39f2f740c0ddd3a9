/** Coming and going, where it costs nothing. */
import { QUEST } from '../../../../../machines/idlerpg/protocol.ts';
import { identityOf } from '../../realm.ts';
import { refused } from '../expectations.ts';
import { bob, joined, login, MINUTE_MS, pass, toBob } from '../moves.ts';
import { clockStops, comesOnline, goesOffline, sessionBegan, sessionEnded, type Rows } from './sheet.ts';
import { bobWith } from './worlds.ts';

const loggedIn = { type: 'loggedIn', who: bob, class: 'Tester', level: 1, secondsLeft: 1000 };
const byPassword = {
  ...comesOnline,
  gavePassword: true,
  tells: sessionBegan('password'),
  announces: loggedIn,
};
const visited = { type: 'visited', nick: 'Bob_' } as const;
const elsewhere = { host: 'elsewhere.example' };
const awayWithAccount = [
  ...bobWith({ identity: identityOf('Bob', { account: 'bob' }) }),
  toBob({ type: 'absent' }),
  pass(100),
];

export const sessionRows: Rows = [
  { from: 'loggedOut', on: login('Bob'), to: 'online', expect: byPassword },
  { from: 'away', on: login('Bob'), to: 'online', expect: byPassword },
  { from: 'away', on: login('Bob', 'stale'), expect: refused('wrongPassword') },
  { from: 'away', on: login('Ann'), expect: refused('nickIsPlaying') },
  { from: 'idling', on: login('Bob', 'stale'), expect: refused('wrongPassword') },
  { from: 'idling', on: login('Ann'), expect: refused('nickIsPlaying') },
  {
    from: 'idling',
    on: login('Bob'),
    expect: { gavePassword: true, justSeen: true, tells: sessionBegan('password') },
  },
  {
    name: 'the character moves to another nick',
    from: 'idling',
    on: login('Rob'),
    expect: {
      gavePassword: true,
      justSeen: true,
      identity: identityOf('Rob'),
      tells: [sessionEnded('moved'), sessionBegan('password', 'Rob')],
    },
  },

  { from: 'idling', on: 'absent', to: 'away', expect: { ...goesOffline, tells: sessionEnded('absent') } },
  {
    from: 'withPassword',
    on: 'absent',
    to: 'away',
    expect: { ...goesOffline, gavePassword: false, tells: sessionEnded('absent') },
  },
  {
    from: 'away',
    on: joined('Bob'),
    to: 'online',
    expect: { ...comesOnline, tells: sessionBegan('recognised'), announces: loggedIn },
  },
  { name: 'from another host', from: 'away', on: joined('Bob', elsewhere), expect: {} },
  { name: "with a neighbour's ident", from: 'away', on: joined('Bob', { user: 'eve' }), expect: {} },
  {
    name: 'before services have answered, which keeps his account',
    from: awayWithAccount,
    on: login('Bob'),
    to: 'online',
    expect: byPassword,
  },
  { name: 'with another account', from: awayWithAccount, on: joined('Bob', { account: 'eve' }), expect: {} },
  {
    name: 'by his account, under any nick and host',
    from: awayWithAccount,
    on: joined('Rob', { account: 'BOB' }),
    to: 'online',
    expect: {
      ...comesOnline,
      identity: identityOf('Rob', { account: 'bob' }),
      tells: sessionBegan('recognised', 'Rob'),
      announces: loggedIn,
    },
  },
  {
    name: 'an account is not learnt without the password',
    from: 'away',
    on: joined('Bob', { account: 'eve' }),
    to: 'online',
    expect: {
      ...comesOnline,
      identity: identityOf('Bob'),
      tells: sessionBegan('recognised'),
      announces: loggedIn,
    },
  },
  { from: 'loggedOut', on: visited, expect: { tells: { type: 'clockStandsStill', to: { nick: 'Bob_' } } } },
  { name: 'only once', from: ['loggedOut', toBob(visited)], on: visited, expect: {} },
  {
    name: 'again after he has played',
    from: ['loggedOut', toBob(visited), toBob(login('Bob')), toBob({ type: 'logout' })],
    on: visited,
    expect: { tells: 'clockStandsStill' },
  },
  { from: 'idling', on: visited, expect: {} },
  { name: 'without his account', from: awayWithAccount, on: joined('Bob'), expect: {} },
  { from: 'loggedOut', on: joined('Bob'), expect: {} },
  { from: 'withPassword', on: joined('Bob'), expect: { gavePassword: false } },
  { name: 'from another host', from: 'withPassword', on: joined('Bob', elsewhere), expect: {} },
  {
    from: 'idling',
    on: { type: 'rehosted', user: 'v', ...elsewhere },
    expect: { identity: { nick: 'Bob', user: 'v', ...elsewhere } },
  },

  {
    from: 'idling',
    on: 'split',
    to: 'split',
    expect: {
      ...clockStops,
      seats: 'irc split',
      tells: sessionEnded('split'),
      timers: { splitWait: 15 * MINUTE_MS },
    },
  },
  {
    name: 'the login is unbroken',
    from: 'split',
    on: joined('Bob'),
    to: 'online',
    expect: { ...comesOnline, loggedInSeconds: 200, tells: sessionBegan('splitHealed') },
  },
  { name: 'from another host', from: 'split', on: joined('Bob', elsewhere), expect: {} },
  { from: 'split', on: 'after splitWait', to: 'away', expect: { loggedInSeconds: null } },
  {
    from: ['questing', toBob({ type: 'split' })],
    on: 'after splitWait',
    to: 'away',
    expect: {
      loggedInSeconds: null,
      sends: { to: QUEST, type: 'lost', who: bob },
      announces: { type: 'questCalledOff', missing: bob },
    },
  },

  { from: 'idling', on: 'bench', expect: {} },
  { from: 'npc', on: 'bench', to: 'benched', expect: { ...goesOffline, seats: '' } },
  { from: 'benched', on: 'unbench', to: 'online', expect: { ...comesOnline, seats: '' } },
];
