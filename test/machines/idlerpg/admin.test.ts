import { describe, expect, test } from 'vitest';
import type { Order } from '../../../machines/idlerpg/events.ts';
import { REALM } from '../../../machines/idlerpg/protocol.ts';
import { DAY, identityOf, openRealm, refusal } from './realm.ts';

const BACKUP = { type: 'backup' } as const;

describe('an order', () => {
  test('takes an admin who has given the password since joining, and is recorded', async () => {
    const realm = await openRealm({ Root: { admin: true }, Bob: {} });
    await realm.login('Bob');
    expect(await realm.order(BACKUP, 'Bob')).toEqual(refusal('notAdmin'));
    expect(await realm.order(BACKUP, 'Root')).toEqual(refusal('passwordNeeded'));
    await realm.login('Root');
    expect(await realm.order(BACKUP, 'Root')).toEqual([{ type: 'ordered', by: 'Root', order: BACKUP }]);
    await realm.send('Root', { type: 'parted' });
    await realm.join(identityOf('Root'));
    expect(await realm.order(BACKUP, 'Root')).toEqual(refusal('passwordNeeded'));
    expect(await realm.world.log(REALM, 'audit')).toMatchObject([{ by: 'Root', order: BACKUP }]);
  });

  test('takes the password again after the bot was away', async () => {
    const realm = await openRealm({ Root: { admin: true } });
    await realm.login('Root');
    await realm.connect();
    expect(await realm.order(BACKUP, 'Root')).toEqual(refusal('passwordNeeded'));
  });

  test("may rest on the login's services account instead", async () => {
    const realm = await openRealm({
      Root: { admin: true, identity: identityOf('Root', { account: 'root' }) },
    });
    expect(await realm.order(BACKUP, 'Root', { account: 'eve' })).toEqual(refusal('passwordNeeded'));
    expect(await realm.order(BACKUP, 'Root', { account: 'root' })).toMatchObject([{ type: 'ordered' }]);
  });

  test("is out of reach for someone who only has an admin's nick and host", async () => {
    const realm = await openRealm({ Root: { admin: true } });
    await realm.send('Root', { type: 'quit' });
    await realm.join(identityOf('Root', { account: 'eve' }));
    expect(await realm.order(BACKUP, 'Root', { account: 'eve' })).toEqual(refusal('passwordNeeded'));
    expect(await realm.send('Root', { type: 'newPassword', secret: 'mine' })).toEqual(
      refusal('passwordNeeded'),
    );
  });

  test.each<[Order, string]>([
    [{ type: 'del', name: 'bob' }, 'noSuchCharacter'],
    [{ type: 'undel', name: 'Bob' }, 'nothingToUndelete'],
    [{ type: 'mkadmin', name: 'Robot' }, 'notForNpcs'],
    [{ type: 'chuser', name: 'Bob', newName: 'Robot' }, 'nameTaken'],
    [{ type: 'chuser', name: 'Bob', newName: 'Боб' }, 'badName'],
    [{ type: 'chclass', name: 'Bob', class: '\u0002' }, 'badClass'],
    [{ type: 'push', name: 'Bob', seconds: 1e30 }, 'badAmount'],
    [{ type: 'delold', days: 0 }, 'badAmount'],
    [{ type: 'hog' }, 'nobodyOnline'],
  ])('%j is refused: %s', async (order, reason) => {
    const realm = await openRealm({ Bob: { online: false }, Robot: { npc: true, online: false } });
    expect(await realm.order(order)).toEqual(refusal(reason));
  });
});

test('PUSH shortens or lengthens a clock, and at most to the level', async () => {
  const realm = await openRealm({ Bob: { wait: 600, level: 0 } });
  await realm.order({ type: 'push', name: 'Bob', seconds: -50 });
  await realm.order({ type: 'push', name: 'Bob', seconds: 9999 });
  await realm.wait(0);
  expect(await realm.sheet('Bob')).toMatchObject({ level: 1, secondsToLevel: 600 });
  expect(await realm.ledger('Bob')).toMatchObject([
    { cause: 'push', seconds: -650, other: 'the operator' },
    { seconds: 50 },
  ]);
});

test('HOG touches someone now', async () => {
  const realm = await openRealm({ Bob: { wait: 1000 } });
  await realm.order({ type: 'hog' });
  expect(await realm.left('Bob')).toBe(1000 + realm.told('handOfGod')[0]!.seconds);
});

test('CHUSER, CHCLASS, CHPASS, MKADMIN and DELADMIN amend a character', async () => {
  const realm = await openRealm({ Bob: {}, Ann: { admin: true } });
  await realm.order({ type: 'chuser', name: 'Bob', newName: 'Rob' });
  await realm.order({ type: 'chclass', name: 'Rob', class: 'Бард' });
  await realm.order({ type: 'chpass', name: 'Rob' }, undefined, { secret: 'fresh' });
  await realm.order({ type: 'mkadmin', name: 'Rob' });
  await realm.order({ type: 'deladmin', name: 'Ann' });
  expect(await realm.look((view) => view.character(1))).toMatchObject({
    name: 'Rob',
    class: 'Бард',
    secret: 'fresh',
  });
  expect(await realm.look((view) => [view.byName('Bob'), view.admins()])).toEqual([undefined, [1]]);
  expect(
    JSON.stringify([await realm.world.log(REALM, 'audit'), await realm.world.history(REALM)]),
  ).not.toContain('fresh');
});

test('PAUSE toggles, and SILENT is kept', async () => {
  const realm = await openRealm();
  await realm.order({ type: 'silent', mode: 2 });
  expect(await realm.order({ type: 'pause' })).toContainEqual({ type: 'paused' });
  expect(await realm.look(({ paused, silence }) => [paused, silence])).toEqual([true, 2]);
  expect(await realm.order({ type: 'pause' })).toContainEqual({ type: 'unpaused' });
});

test('PAUSE holds every clock, whatever rate is set meanwhile, and the next PAUSE lets go', async () => {
  const realm = await openRealm({ Bob: { wait: 600 } });
  await realm.wait(100);
  await realm.order({ type: 'pause' });
  await realm.wait(DAY);
  await realm.sandbox.setRate(2);
  await realm.wait(DAY);
  expect(await realm.left('Bob')).toBe(500);
  await realm.order({ type: 'pause' });
  await realm.wait(100);
  expect(await realm.left('Bob')).toBe(300);
});

test('UNDEL takes back a DEL for 30 days, if the name is still free', async () => {
  const realm = await openRealm({ Bob: { level: 33 }, Ann: {}, Eve: {} }, { speed: 1 });
  for (const name of ['Bob', 'Ann', 'Eve']) await realm.order({ type: 'del', name });
  await realm.connect({ speed: DAY });
  expect(await realm.look((view) => [view.size, view.online()])).toEqual([0, []]);
  await realm.wait(30 * DAY - 1);
  await realm.order({ type: 'undel', name: 'Bob' });
  expect(await realm.sheet('Bob')).toMatchObject({ level: 33, presence: 'loggedOut' });
  await realm.register('Eve');
  expect(await realm.order({ type: 'undel', name: 'Eve' })).toEqual(refusal('nameTaken'));
  await realm.wait(1);
  expect(await realm.order({ type: 'undel', name: 'Ann' })).toEqual(refusal('nothingToUndelete'));
});

test('DELOLD deletes those who are offline and long unseen', async () => {
  const realm = await openRealm();
  const seen = (days: number) => realm.sandbox.wallMs - days * DAY * 1000;
  await realm.add({
    Old: { online: false, seenWallMs: seen(11) },
    Recent: { online: false, seenWallMs: seen(9) },
    Here: { seenWallMs: seen(99) },
  });
  expect(await realm.order({ type: 'delold', days: 10 })).toContainEqual({
    type: 'deletingUnseen',
    count: 1,
  });
  await realm.wait(0);
  expect(
    await realm.look((view) => [Array.from(view.entries(), ({ name }) => name), view.deleted('Old')?.id]),
  ).toEqual([['Recent', 'Here'], 1]);
});

describe('NPCs', () => {
  test('start staggered, with no password or connection, however many there are', async () => {
    const realm = await openRealm({}, { npcs: 600, npcClasses: ['Golem'] });
    await realm.wait(0.5);
    const npcs = await realm.look((view) => view.online().map((id) => view.character(id)!));
    expect(new Set(npcs.map(({ name }) => name)).size).toBe(600);
    expect(new Set(npcs.map(({ clock }) => clock.leftMs)).size).toBeGreaterThan(500);
    expect(npcs.filter((npc) => !npc.npc || npc.secret || npc.seats || npc.class !== 'Golem')).toEqual([]);
  });

  test('have their stagger in the ledger', async () => {
    const realm = await openRealm({}, { npcs: 5 });
    for (const name of await realm.look((view) => Array.from(view.entries(), (npc) => npc.name))) {
      const seconds = (await realm.left(name)) - 600;
      expect(await realm.ledger(name)).toMatchObject([{ cause: 'stagger', seconds }]);
    }
    expect(await realm.look((view) => view.size)).toBe(5);
  });

  test('are benched with their levels, and come back', async () => {
    const realm = await openRealm({}, { npcs: 5, speed: 600 });
    await realm.wait(2 * 3600);
    const roll = () => realm.look((view) => Array.from(view.entries(), ({ name, level }) => [name, level]));
    const before = await roll();
    await realm.connect({ npcs: 2 });
    expect(await realm.look((view) => [view.online().length, view.npcs('benched').length])).toEqual([2, 3]);
    await realm.connect({ npcs: 5 });
    expect([await realm.look((view) => view.online().length), await roll()]).toEqual([5, before]);
    expect(realm.told('levelledUp')[0]!.who.npc).toBe(true);
  });
});
