import { describe, expect, test } from 'vitest';
import { playerAt, REALM } from '../../../machines/idlerpg/protocol.ts';
import { DEFAULT_RULES } from '../../../machines/idlerpg/rules/book.ts';
import { identityOf, MINUTE, openRealm, refusal } from './realm.ts';

describe('a new character', () => {
  test('is online at once, and levels up on time with an item and a point on its chart', async () => {
    const realm = await openRealm();
    expect(await realm.register('Bob')).toMatchObject([
      { type: 'sessionBegan', to: { nick: 'Bob' } },
      { type: 'registered' },
    ]);
    await realm.wait(599);
    expect(await realm.sheet('Bob')).toMatchObject({
      level: 0,
      secondsToLevel: 1,
      alignment: 'neutral',
      online: true,
    });
    await realm.wait(601);
    expect(await realm.sheet('Bob')).toMatchObject({ level: 2, secondsToLevel: 696, secondsIdled: 1200 });
    expect(realm.told('itemFound')).toHaveLength(2);
    expect(await realm.world.log(playerAt(1), 'progress')).toMatchObject([
      { level: 2 },
      { level: 1, itemSum: 1 },
    ]);
  });

  test.each([
    ['Bob', 'other', 'Bard', 'nameTaken'],
    ['idlerpg', 'other', 'Bard', 'nameTaken'],
    ['Боб', 'other', 'Bard', 'badName'],
    ['Ann', 'other', 'x'.repeat(31), 'badClass'],
    ['Ann', 'Bob', 'Bard', 'nickIsPlaying'],
  ])('%s from %s as %s is refused: %s', async (name, nick, className, reason) => {
    const realm = await openRealm({ Bob: {} });
    expect(await realm.register(name, nick, className)).toEqual(refusal(reason));
  });

  test('may have an odd name, or one that differs only in case', async () => {
    const realm = await openRealm({ Bob: {} });
    for (const name of ['bob', '__proto__', '..', 'a/b']) await realm.register(name);
    expect(await realm.look((view) => Array.from(view.entries(), ({ name }) => name))).toEqual([
      'Bob',
      'bob',
      '__proto__',
      '..',
      'a/b',
    ]);
  });
});

describe('penalties', () => {
  test.each([
    [{ type: 'spoke', length: 100 }, 'message', 114, true],
    [{ type: 'renamed', nick: 'Rob' }, 'nick', 34, true],
    [{ type: 'parted' }, 'part', 228, false],
    [{ type: 'kicked' }, 'kick', 285, false],
    [{ type: 'quit' }, 'quit', 22, false],
    [{ type: 'logout' }, 'logout', 22, false],
  ] as const)('%j at level 1 is a %s of %i s', async (event, penalty, seconds, online) => {
    const realm = await openRealm({ Bob: { level: 1, wait: 600 } });
    await realm.send('Bob', event);
    await realm.wait(600);
    const secondsToLevel = online ? seconds : 600 + seconds;
    expect(await realm.sheet('Bob')).toMatchObject({
      level: 1,
      online,
      secondsToLevel,
      penalties: { [penalty]: seconds },
    });
    expect(await realm.ledger('Bob')).toMatchObject([
      { cause: penalty, seconds, secondsLeft: 600 + seconds },
    ]);
  });

  test("follow the realm's own step and cap", async () => {
    const realm = await openRealm(
      { Bob: { level: 3 } },
      { rules: { ...DEFAULT_RULES, penaltyStep: 2, penaltyCapSeconds: 100 } },
    );
    await realm.send('Bob', { type: 'spoke', length: 5 });
    await realm.send('Bob', { type: 'parted' });
    expect((await realm.sheet('Bob')).penalties).toMatchObject({ message: 40, part: 100 });
  });

  test('leave only the latest 20 lines in the ledger', async () => {
    const realm = await openRealm({ Bob: { level: 0 } });
    for (let length = 1; length <= 25; length++) await realm.send('Bob', { type: 'spoke', length });
    expect((await realm.ledger('Bob')).map(({ seconds }) => seconds)).toEqual(
      Array.from({ length: 20 }, (_, age) => 25 - age),
    );
  });
});

describe('coming back', () => {
  const isOnline = async (realm: Awaited<ReturnType<typeof openRealm>>) => (await realm.sheet('Bob')).online;

  test('takes the last nick and host, through changes of both', async () => {
    const realm = await openRealm({ Bob: {} });
    await realm.send('Bob', { type: 'renamed', nick: 'Rob' });
    await realm.send('Bob', { type: 'rehosted', user: 'u', host: 'cloak' });
    await realm.send('Bob', { type: 'quit' });
    for (const stranger of [identityOf('Bob'), identityOf('Rob'), identityOf('Bob', { host: 'cloak' })])
      await realm.join(stranger);
    expect(await isOnline(realm)).toBe(false);
    expect(await realm.join(identityOf('ROB', { host: 'cloak' }))).toMatchObject([
      { how: 'recognised' },
      { type: 'loggedIn' },
    ]);
    expect(await realm.look((view) => view.byNick('ROB')?.name)).toBe('Bob');
  });

  test('takes the services account too, if the login had one', async () => {
    const realm = await openRealm({ Bob: { identity: identityOf('Bob', { account: 'bob' }) } });
    await realm.send('Bob', { type: 'parted' });
    await realm.join(identityOf('Bob'));
    await realm.join(identityOf('Bob', { account: 'eve' }));
    expect(await isOnline(realm)).toBe(false);
    await realm.join(identityOf('Bob', { account: 'Bob' }));
    expect(await isOnline(realm)).toBe(true);
  });

  test('after LOGOUT takes the password', async () => {
    const realm = await openRealm({ Bob: {} });
    await realm.send('Bob', { type: 'logout' });
    await realm.join(identityOf('Bob'));
    expect(await realm.send('Bob', { type: 'login', identity: identityOf('Bob'), secret: 'stale' })).toEqual(
      refusal('wrongPassword'),
    );
    expect(await isOnline(realm)).toBe(false);
    await realm.login('Bob');
    expect(await isOnline(realm)).toBe(true);
  });

  test('from another nick moves the character, unless that nick plays one', async () => {
    const realm = await openRealm({ Bob: {}, Ann: {} });
    expect(await realm.login('Bob', identityOf('Ann'))).toEqual(refusal('nickIsPlaying'));
    expect(await realm.login('Bob', identityOf('Rob'))).toMatchObject([
      { type: 'sessionEnded', why: 'moved', to: { nick: 'Bob' } },
      { type: 'sessionBegan', to: { nick: 'Rob' } },
    ]);
    expect(await realm.look((view) => [view.byNick('Bob'), view.byNick('Rob')?.name])).toEqual([
      undefined,
      'Bob',
    ]);
  });

  test.each([
    [15 * MINUTE - 1, ['sessionBegan'], 0],
    [15 * MINUTE, ['sessionBegan', 'loggedIn'], 15 * MINUTE * 1000],
  ])('%i s after a split costs nothing, and tells %j', async (seconds, told, loginMs) => {
    const realm = await openRealm({ Bob: { wait: 600 } });
    await realm.send('Bob', { type: 'split' });
    await realm.wait(seconds);
    expect((await realm.join(identityOf('Bob'))).map(({ type }) => type)).toEqual(told);
    expect([await realm.left('Bob'), await realm.look((view) => view.byName('Bob')?.loginMs)]).toEqual([
      600,
      loginMs,
    ]);
  });

  test('after an outage costs no time, and no step for those who stayed', async () => {
    const realm = await openRealm({ Bob: { wait: 600 }, Ann: { wait: 600 } });
    await realm.sandbox.setRate(0);
    await realm.wait(9999);
    await realm.connect();
    await realm.send('Ann', { type: 'absent' });
    expect(await realm.sheet('Bob')).toMatchObject({ online: true, secondsToLevel: 600 });
    expect(await realm.sheet('Ann')).toMatchObject({ presence: 'away', secondsToLevel: 600 });
    expect(await realm.world.history(playerAt(1))).toMatchObject([{ event: { type: 'created' } }]);
  });
});

test('a player chooses an alignment, a language and a password', async () => {
  const realm = await openRealm({ Bob: {} });
  await realm.send('Bob', { type: 'align', alignment: 'evil' });
  expect(await realm.send('Bob', { type: 'setLocale', locale: 'uk' })).toMatchObject([
    { to: { nick: 'Bob', locale: 'uk' } },
  ]);
  await realm.send('Bob', { type: 'newPassword', secret: 'new', password: { secret: 'hash' } });
  expect(await realm.look((view) => [view.online('evil'), view.online('neutral')])).toEqual([[1], []]);
  expect(await realm.login('Bob')).toEqual(refusal('wrongPassword'));
});

test('REMOVEME leaves no password, host or history, and frees the name', async () => {
  const realm = await openRealm({}, {});
  await realm.register('Bob');
  await realm.send('Bob', { type: 'parted' });
  await realm.login('Bob');
  await realm.send('Bob', { type: 'removeMe' });
  const { world } = realm;
  expect([
    await world.inspect(playerAt(1)),
    await world.history(playerAt(1)),
    await world.log(playerAt(1), 'ledger'),
  ]).toEqual([undefined, [], []]);
  const elsewhere = [
    await world.history(REALM),
    await world.trace(),
    await world.feed(),
    await world.ended(),
  ];
  expect(JSON.stringify(elsewhere)).not.toMatch(/Bob\.example|hash/);
  await realm.register('Bob');
  expect(await realm.sheet('Bob')).toMatchObject({ level: 0, penalties: { part: 0 } });
});
