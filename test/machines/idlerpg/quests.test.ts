import { describe, expect, test } from 'vitest';
import type { ImportedQuest } from '../../../machines/idlerpg/events.ts';
import type { Point } from '../../../machines/idlerpg/rules/geography.ts';
import { DEFAULT_SETTINGS } from '../../../machines/idlerpg/settings.ts';
import { crowdOf, HOUR, identityOf, MINUTE, openRealm, type Realm } from './realm.ts';

const PARTY = ['p0', 'p1', 'p2', 'p3'];
const FAR = 90_000_000;
const veterans = (count: number, level = 40) => crowdOf(count, () => ({ level, wait: FAR }));

async function onQuest(goal: ImportedQuest['goal']) {
  // Those on a vigil wander, and would fight if they met.
  const apart = goal.kind === 'vigil' ? 120 : 1;
  const party = crowdOf(4, (place) => ({ level: 1, wait: 100_000, at: { x: place * apart, y: 0 } }));
  const realm = await openRealm({ ...party, Bystander: { level: 2 }, Absentee: { online: false } });
  await realm.ask({
    type: 'importScenery',
    digest: '',
    litter: [],
    quest: { names: PARTY, tale: { variant: 0 }, goal },
  });
  return realm;
}

const onVigil = () => onQuest({ kind: 'vigil', secondsLeft: 1000 });
const restHours = (realm: Realm) => realm.look((view, nowMs) => (view.nextQuestMs - nowMs) / 1000 / HOUR);
const fines = (realm: Realm, names: string[]) =>
  Promise.all(names.map(async (name) => (await realm.sheet(name)).penalties.quest));

describe('a quest begins', () => {
  test('with four of level 40 who have been online for over 10 hours', async () => {
    const realm = await openRealm({ ...veterans(5), Junior: { level: 39, wait: FAR } }, { speed: 600 });
    await realm.wait(9 * HOUR);
    await realm.send('p4', { type: 'parted' });
    await realm.join(identityOf('p4'));
    await realm.wait(HOUR);
    expect(realm.told('questBegan')).toEqual([]);
    await realm.wait(10 * MINUTE);
    expect(realm.told('questBegan').map(({ quest }) => quest.party.map(({ name }) => name).sort())).toEqual([
      PARTY,
    ]);
  });

  test('never with three', async () => {
    const realm = await openRealm(veterans(3), { speed: 600 });
    await realm.wait(20 * HOUR);
    expect(realm.told('questBegan')).toEqual([]);
  });

  test("in the realm's own words, and at least 6 hours after the last", async () => {
    const waypoints: [Point, Point] = [
      { x: 1, y: 1 },
      { x: 2, y: 2 },
    ];
    const texts = {
      ...DEFAULT_SETTINGS.texts,
      vigils: ['keep watch'],
      journeys: [{ text: 'fetch water', waypoints }],
    };
    const realm = await openRealm(veterans(4), { speed: 1800, texts });
    await realm.wait(100 * HOUR);
    expect(
      new Set(realm.told('questBegan').map(({ quest }) => `${quest.goal.kind} ${quest.tale.text}`)),
    ).toEqual(new Set(['vigil keep watch', 'journey fetch water']));
    const turns = (await realm.world.feed()).filter(({ fact }) => fact.type.startsWith('quest')).reverse();
    const rests = turns.flatMap(({ fact, wallMs }, at) =>
      fact.type === 'questBegan' && at > 0 ? wallMs - turns[at - 1]!.wallMs : [],
    );
    expect(Math.min(...rests) / 1000 / HOUR).toBe(6.5);
  });
});

test('a vigil that is kept takes a quarter off each clock', async () => {
  const realm = await onVigil();
  await realm.send('Bystander', { type: 'spoke', length: 5 });
  await realm.wait(1000);
  expect(await Promise.all(PARTY.map(realm.left))).toEqual(PARTY.map(() => 74_250));
  expect(await restHours(realm)).toBe(6);
});

test('a vigil that ended while the process was frozen is kept, though a quester speaks first', async () => {
  const realm = await onVigil();
  await realm.wait(999);
  realm.sandbox.freeze(2000);
  await realm.send('p0', { type: 'spoke', length: 5 });
  await realm.wait(0);
  expect([realm.told('questCompleted').length, realm.told('questFailed').length]).toEqual([1, 0]);
  expect(await fines(realm, ['p0', 'Bystander'])).toEqual([0, 0]);
});

test('a journey gathers all four at one point and then at the next', async () => {
  const [first, second] = [
    { x: 5, y: 5 },
    { x: 0, y: 9 },
  ];
  const realm = await onQuest({ kind: 'journey', waypoints: [first, second], leg: 0 });
  const whereOn = async (news: 'waypointReached' | 'questCompleted') => {
    for (let tick = 0; tick < 2000 && realm.told(news).length === 0; tick++) await realm.wait(5);
    return realm.look((view) => [1, 2, 3, 4].map((id) => view.position(id)));
  };
  expect(await whereOn('waypointReached')).toEqual(PARTY.map(() => first));
  expect(await whereOn('questCompleted')).toEqual(PARTY.map(() => second));
  expect(await realm.ledger('p0')).toMatchObject([{ cause: 'questCompleted' }]);
});

test.each([{ type: 'spoke', length: 1 }, { type: 'quit' }, { type: 'logout' }] as const)(
  "a quester's %j fails it for everyone online, and for the culprit",
  async (event) => {
    const realm = await onVigil();
    await realm.send('p0', event);
    await realm.wait(0);
    expect(await fines(realm, ['p0', 'p1', 'Bystander', 'Absentee'])).toEqual([17, 17, 19, 0]);
    expect(realm.told('questFailed')).toMatchObject([{ culprit: { name: 'p0' } }]);
    expect([await restHours(realm), realm.told('questCalledOff')]).toEqual([12, []]);
  },
);

test('a short split does not end it, and one who is cut off at the end is rewarded', async () => {
  const realm = await onVigil();
  await realm.wait(200);
  await realm.send('p0', { type: 'split' });
  await realm.wait(800);
  expect(await realm.left('p0')).toBe(74_850);
});

test.each<[string, (realm: Realm) => Promise<unknown>]>([
  ['a long split', (realm) => realm.send('p0', { type: 'split' }).then(() => realm.wait(15 * MINUTE))],
  ['absence after an outage', (realm) => realm.send('p0', { type: 'absent' })],
  ['REMOVEME', (realm) => realm.send('p0', { type: 'removeMe', password: { secret: 'hash' } })],
  ['DEL', (realm) => realm.order({ type: 'del', name: 'p0' })],
])('%s calls it off at no cost', async (_, lose) => {
  const realm = await onVigil();
  await lose(realm);
  await realm.wait(0);
  expect(realm.told('questCalledOff')).toMatchObject([{ missing: { name: 'p0' } }]);
  expect([await fines(realm, ['p1', 'Bystander']), await restHours(realm)]).toEqual([[0, 0], 6]);
});
