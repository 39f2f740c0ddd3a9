import { expect, test } from 'vitest';
import { reconcile } from '../../../../src/games/idlerpg/places/roll-call.ts';
import { crowdOf, identityOf, openRealm, type Realm } from '../../../machines/idlerpg/realm.ts';

const asAnn = (nick: string, more = {}) => identityOf(nick, { account: 'ann', ...more });
const nicksOf = (realm: Realm) =>
  realm.look((view) =>
    view
      .seated('irc', 'live')
      .map((id) => `${view.entry(id)!.name} as ${view.entry(id)!.seats!.irc!.nick}`)
      .sort(),
  );

async function callRoll(realm: Realm, members: ReturnType<typeof identityOf>[]) {
  const letters = await realm.look((view) => reconcile(view, 'irc', members));
  for (const letter of letters) await realm.post(letter);
  return letters;
}

test('those who never left cost no letter', async () => {
  const realm = await openRealm({ Bob: {}, Ann: { identity: asAnn('Ann') } });
  expect(await callRoll(realm, [identityOf('Bob'), asAnn('Ann'), identityOf('lurker')])).toEqual([]);
});

test('an account with two nicks gets each character back under its own', async () => {
  const realm = await openRealm({ One: { identity: asAnn('a1') }, Two: { identity: asAnn('a2') } });
  await realm.ask({ type: 'placeLost', place: 'irc' });
  await realm.wait(5);
  await callRoll(realm, [asAnn('a2'), asAnn('a1')]);
  expect(await nicksOf(realm)).toEqual(['One as a1', 'Two as a2']);
});

test('two accounts that swapped nicks meanwhile keep their own characters', async () => {
  const asBob = (nick: string) => identityOf(nick, { account: 'bob' });
  const realm = await openRealm({ Ann: { identity: asAnn('x') }, Bob: { identity: asBob('y') } });
  await callRoll(realm, [asAnn('y'), asBob('x')]);
  expect(await nicksOf(realm)).toEqual(['Ann as y', 'Bob as x']);
});

test('an account gets the character that it played last, and none after a LOGOUT', async () => {
  const realm = await openRealm({ Old: { identity: asAnn('a1') }, New: { identity: asAnn('a2') } });
  for (const name of ['Old', 'New']) await realm.wait(1).then(() => realm.send(name, { type: 'quit' }));
  await realm.join(asAnn('a1'));
  expect(await nicksOf(realm)).toEqual(['New as a1']);
  await realm.wait(1).then(() => realm.send('New', { type: 'logout' }));
  await realm.join(asAnn('a1'));
  expect(await nicksOf(realm)).toEqual([]);
});

test('a place that returns before its loss has reached everyone leaves nobody suspended', async () => {
  const realm = await openRealm(crowdOf(3));
  await realm.ask({ type: 'placeLost', place: 'irc' });
  expect(await realm.look((view) => view.isBroadcasting())).toBe(true);
  await callRoll(realm, [identityOf('p0'), identityOf('p1')]);
  await realm.wait(5);
  expect(await nicksOf(realm)).toEqual(['p0 as p0', 'p1 as p1']);
  expect(await realm.sheet('p2')).toMatchObject({ presence: 'away' });
});
