/** Admins' orders. Each comes as a command, which the realm passes on to itself as the order's own event. */
import { OPERATOR, type Order } from '../../../../machines/idlerpg/events.ts';
import { FATE, QUEST, REALM, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Expectation, Row, Table } from '../../../support/rows.ts';
import { START_WALL_MS } from '../../../support/walk.ts';
import { identityOf } from '../realm.ts';
import { refused } from './expectations.ts';
import {
  ANN,
  ann,
  BOB,
  bob,
  bring,
  bringParty,
  command,
  DAY_MS,
  login,
  settingsWith,
  toAnn,
  toBob,
  toRealm,
} from './moves.ts';

type Details = Partial<Row<IdleRpg>> & { by?: typeof bob; account?: string; secret?: string };

function rowFor(order: Order, { by, account, secret, ...row }: Details, expect: Expectation): Row<IdleRpg> {
  const on = command(order, { by: by?.id ?? OPERATOR, account, secret });
  return { from: 'ruled', ...row, name: `${JSON.stringify(order)} ${row.name ?? ''}`.trim(), on, expect };
}

/** Whatever else it does, an order is recorded with who gave it. */
function obeyed(order: Order, { sends = [], tells = [], ...rest }: Expectation = {}, details: Details = {}) {
  const signed = { by: details.by?.name ?? 'the operator', order };
  return rowFor(order, details, {
    ...rest,
    sends: [{ to: REALM, type: order.type }, sends].flat(),
    tells: [{ type: 'ordered', ...signed }, tells].flat(),
    records: { log: 'audit', entry: signed },
  });
}

const denied = (order: Order, reason: string, details: Details = {}) =>
  rowFor(order, details, { ...refused(reason), sends: { to: REALM, type: order.type }, records: [] });

const unheard = (reason: string, details: Details) =>
  rowFor(BACKUP, details, { ...refused(reason), records: [] });

const BACKUP = { type: 'backup' } as const;
const NEWS = { type: 'announce', text: 'Moving day is Friday' } as const;
const muted = (mode: 1 | 2 | 3) => ['ruled', command({ type: 'silent', mode })];
const Nobody = { name: 'Nobody' };
const Robot = { name: 'Robot' };
const Bob = { name: 'Bob' };
const amendsBob = { sends: { to: BOB, type: 'amend' } };
const seen = (days: number) => ({ online: false, seenWallMs: START_WALL_MS - days * DAY_MS });

export const orderTable: Table<IdleRpg> = {
  actor: REALM,
  worlds: {
    ruled: bring({
      Bob: { wait: 1000 },
      Ann: { admin: true, identity: identityOf('Ann', { account: 'ann' }) },
      Robot: { npc: true, online: false, seenWallMs: START_WALL_MS },
    }),
    annLoggedIn: ['ruled', toAnn(login('Ann'))],
    bobDeleted: ['ruled', command({ type: 'del', ...Bob })],
    deserted: bring({ Bob: seen(11), Ann: seen(9) }),
    four: bringParty({}),
    questing: ['four', command({ type: 'startquest' })],
    paused: ['ruled', command({ type: 'pause' })],
  },
  observe: ({ view, nowMs }) => ({
    names: [...view.entries()].map(({ name }) => name),
    admins: [...view.entries()].filter(({ admin }) => admin).map(({ name }) => name),
    bobsClass: view.character(bob.id).class,
    bobsPassword: view.character(bob.id).secret,
    bobsClock: view.secondsLeft(bob.id, nowMs),
    paused: view.paused,
    silence: view.silence,
  }),
  rows: [
    obeyed(BACKUP, {}, { name: 'after a LOGIN', from: 'annLoggedIn', by: ann }),
    obeyed(BACKUP, {}, { name: 'with her account', by: ann, account: 'ann' }),
    unheard('passwordNeeded', { name: "with another's account", by: ann, account: 'eve' }),
    unheard('passwordNeeded', {
      name: 'after the bot was away',
      from: ['annLoggedIn', toRealm({ type: 'connected', settings: settingsWith() })],
      by: ann,
    }),
    unheard('notAdmin', { name: 'from a player', from: ['ruled', toBob(login('Bob'))], by: bob }),
    unheard('notAdmin', {
      name: 'offline',
      from: ['annLoggedIn', toAnn({ type: 'quit' })],
      by: ann,
      account: 'ann',
    }),

    obeyed(
      { type: 'hog' },
      { sends: { to: FATE, type: 'handOfGod' }, announces: { type: 'handOfGod', who: ann } },
      { from: ['ruled', toBob({ type: 'absent' })] },
    ),
    denied({ type: 'hog' }, 'nobodyOnline', { from: 'deserted' }),

    obeyed(
      { type: 'push', ...Bob, seconds: 300 },
      {
        bobsClock: 700,
        sends: { to: BOB, type: 'pushed' },
        announces: { type: 'pushed', by: 'Ann', who: bob },
      },
      { from: 'annLoggedIn', by: ann },
    ),
    denied({ type: 'push', ...Nobody, seconds: 300 }, 'noSuchCharacter'),
    denied({ type: 'push', ...Bob, seconds: 1e30 }, 'badAmount'),

    obeyed(
      { type: 'del', ...Bob },
      {
        names: ['Ann', 'Robot'],
        sends: { to: BOB, type: 'delete' },
        tells: { type: 'sessionEnded', why: 'deleted' },
      },
    ),
    denied({ type: 'del', name: 'bob' }, 'noSuchCharacter'),
    denied({ type: 'del', ...Robot }, 'notForNpcs'),

    obeyed(
      { type: 'undel', ...Bob },
      { names: ['Bob', 'Ann', 'Robot'], sends: { to: BOB, type: 'undelete' } },
      { from: 'bobDeleted' },
    ),
    denied({ type: 'undel', ...Bob }, 'nothingToUndelete'),
    denied({ type: 'undel', ...Bob }, 'nameTaken', { from: ['bobDeleted', bring({ Bob: {} })] }),

    obeyed(
      { type: 'delold', days: 10 },
      {
        names: ['Ann'],
        sends: { to: 'player/*', type: 'deleteIfUnseen' },
        tells: { type: 'deletingUnseen', count: 1 },
      },
      { from: 'deserted' },
    ),
    denied({ type: 'delold', days: 0 }, 'badAmount'),

    obeyed(
      { type: 'chpass', ...Bob },
      { bobsPassword: 'fresh', sends: [{ to: BOB, type: 'passwordReset' }] },
      { secret: 'fresh' },
    ),
    denied({ type: 'chpass', ...Nobody }, 'noSuchCharacter'),
    denied({ type: 'chpass', ...Robot }, 'notForNpcs'),

    obeyed({ type: 'chuser', ...Bob, newName: 'Rob' }, { names: ['Rob', 'Ann', 'Robot'], ...amendsBob }),
    denied({ type: 'chuser', ...Nobody, newName: 'Rob' }, 'noSuchCharacter'),
    denied({ type: 'chuser', ...Bob, newName: 'Боб' }, 'badName'),
    denied({ type: 'chuser', ...Bob, newName: 'Ann' }, 'nameTaken'),

    obeyed({ type: 'chclass', ...Bob, class: 'Бард' }, { bobsClass: 'Бард', ...amendsBob }),
    denied({ type: 'chclass', ...Nobody, class: 'Бард' }, 'noSuchCharacter'),
    denied({ type: 'chclass', ...Bob, class: '\u0002' }, 'badClass'),

    obeyed({ type: 'mkadmin', ...Bob }, { admins: ['Bob', 'Ann'], ...amendsBob }),
    denied({ type: 'mkadmin', ...Nobody }, 'noSuchCharacter'),
    denied({ type: 'mkadmin', ...Robot }, 'notForNpcs'),

    obeyed({ type: 'deladmin', name: 'Ann' }, { admins: [], sends: { to: ANN, type: 'amend' } }),
    denied({ type: 'deladmin', ...Nobody }, 'noSuchCharacter'),

    obeyed({ type: 'pause' }, { paused: true, tells: 'paused' }, { to: 'paused' }),
    obeyed({ type: 'pause' }, { paused: false, tells: 'unpaused' }, { from: 'paused', to: 'running' }),
    obeyed({ type: 'silent', mode: 2 }, { silence: 2 }),

    obeyed(NEWS, { announces: { type: 'announced', by: 'the operator', text: NEWS.text } }),
    obeyed(NEWS, { announces: 'announced' }, { name: 'muted in private', from: muted(2) }),
    denied(NEWS, 'channelIsSilent', { name: 'muted in the channel', from: muted(1) }),
    denied(NEWS, 'channelIsSilent', { name: 'muted in both', from: muted(3) }),
    denied({ type: 'announce', text: 'two\nlines' }, 'badAnnouncement'),

    obeyed(
      { type: 'startquest' },
      { sends: { to: QUEST, type: 'start' }, announces: 'questBegan' },
      { from: 'four' },
    ),
    denied({ type: 'startquest' }, 'tooFewForQuest'),
    denied({ type: 'startquest' }, 'questIsRunning', { name: 'again', from: 'questing' }),
    obeyed(
      { type: 'stopquest' },
      { sends: { to: QUEST, type: 'stop' }, announces: 'questStopped' },
      { from: 'questing' },
    ),
    denied({ type: 'stopquest' }, 'noQuest', { name: 'with none' }),

    obeyed({ type: 'clearq' }),
    obeyed({ type: 'rehash' }),
    obeyed({ type: 'jump', server: 'irc.example.net' }),
    obeyed({ type: 'restart' }),
    obeyed({ type: 'die' }),
  ],
};
