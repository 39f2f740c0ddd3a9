import { describe, expect, test } from 'vitest';
import { MAX_GROUND_ITEMS } from '../../../machines/idlerpg/map/ground.ts';
import { FATE } from '../../../machines/idlerpg/protocol.ts';
import { DEFAULT_RULES } from '../../../machines/idlerpg/rules/book.ts';
import { DEFAULT_SETTINGS } from '../../../machines/idlerpg/settings.ts';
import { crowdOf, DAY, gearOf, HOUR, openRealm, type Realm } from './realm.ts';
import { expectChance, expectEven } from './statistics.ts';

const TINY_MAP = { rules: { ...DEFAULT_RULES, mapWidth: 10, mapHeight: 10 } };

const summon = (realm: Realm, type: 'war' | 'teamBattle' | 'prayer' | 'temptation' | 'godsend') =>
  realm.post({ to: FATE, event: { type } });

describe('items', () => {
  test('the worse of a find and its slot falls where the finder stands, and rusts', async () => {
    const realm = await openRealm({ Bob: { wait: 0, level: 20, gear: gearOf(1), at: { x: 7, y: 8 } } });
    await realm.wait(0);
    const { item, held } = realm.told('itemFound')[0]!;
    expect((await realm.sheet('Bob')).itemSum).toBe(9 + item.level);
    expect(await realm.look((view, nowMs) => [view.ground(nowMs), view.ground(nowMs + DAY * 1000)])).toEqual([
      [{ x: 7, y: 8, item: held }],
      [],
    ]);
  });

  test('one on the ground goes to a passer-by who has worse, and the old one stays behind', async () => {
    const realm = await openRealm({ Poor: { gear: gearOf(5), at: { x: 0, y: 0 } } }, TINY_MAP);
    const crown = { slot: 'helm', level: 60, unique: 'crown' } as const;
    const litter = [crown, { slot: 'ring', level: 5 } as const].map((item) => ({
      x: 3,
      y: 3,
      item,
      ageSeconds: 0,
    }));
    await realm.ask({ type: 'importScenery', digest: '', litter });
    await realm.wait(HOUR);
    expect(realm.told('pickedUp')).toMatchObject([{ item: crown }]);
    expect((await realm.sheet('Poor')).items).toContainEqual(crown);
    const lying = await realm.look((view, nowMs) =>
      view.ground(nowMs).map(({ item }) => `${item.slot} ${item.level}`),
    );
    expect(lying.sort()).toEqual(['helm 5', 'ring 5']);
  });

  test('a full ground loses its poorest', async () => {
    const realm = await openRealm();
    const litter = Array.from({ length: MAX_GROUND_ITEMS + 5 }, (_, at) => ({
      x: 0,
      y: 0,
      item: { slot: 'ring' as const, level: at + 1 },
      ageSeconds: 0,
    }));
    await realm.ask({ type: 'importScenery', digest: '', litter });
    const levels = await realm.look((view, nowMs) => view.ground(nowMs).map(({ item }) => item.level));
    expect([levels.length, Math.min(...levels)]).toEqual([MAX_GROUND_ITEMS, 6]);
  });
});

describe('battles', () => {
  test("move the challenger's clock only, but for a critical strike", async () => {
    const realm = await openRealm({
      Bob: { level: 5, wait: 1000, gear: gearOf(9) },
      Ann: { level: 40, wait: 1000 },
    });
    await realm.send('Bob', { type: 'collided', with: 2 });
    expect(await realm.left('Bob')).toBe(900);
    expect(await realm.ledger('Bob')).toMatchObject([{ cause: 'battleWon', seconds: -100, other: 'Ann' }]);
    for (let round = 0; round < 500 && realm.told('criticalStrike').length === 0; round++)
      await realm.send('Bob', { type: 'collided', with: 2 });
    expect(await realm.ledger('Ann')).toMatchObject([{ cause: 'criticalStrike', other: 'Bob' }]);
    expect(await realm.left('Ann')).toBe(1000 + realm.told('criticalStrike')[0]!.seconds);
  });

  test("on a new level stake a share of the level's whole wait, however late the timer", async () => {
    const realm = await openRealm({ Bob: { level: 29, wait: 1 }, Ann: {} });
    // At this rate the first millisecond is 1,000 s.
    await realm.sandbox.setRate(1e6);
    await realm.sandbox.advance(1);
    const { seconds, secondsLeft } = realm.told('battle')[0]!;
    expect(secondsLeft - seconds).toBe(44_405);
    expect(await realm.left('Bob')).toBe(secondsLeft - 999);
  });

  test('a trophy is a swap, and only for the better', async () => {
    const realm = await openRealm({
      Bob: { level: 20, gear: gearOf(50) },
      Ann: { gear: { levels: [60, 1, 1, 1, 1, 1, 1, 1, 1, 1] } },
    });
    for (let round = 0; round < 3000 && realm.told('itemTaken').length === 0; round++)
      await realm.send('Bob', { type: 'collided', with: 2 });
    expect(realm.told('itemTaken')).toMatchObject([
      { how: 'trophy', taken: { slot: 'ring', level: 60 }, left: { level: 50 } },
    ]);
    expect([(await realm.sheet('Bob')).itemSum, (await realm.sheet('Ann')).itemSum]).toEqual([510, 59]);
  });

  test('the bot fights with the best sum online plus one', async () => {
    const realm = await openRealm({
      Bob: { level: 30 },
      Ann: { gear: gearOf(7) },
      Away: { gear: gearOf(99), online: false },
    });
    for (let round = 0; round < 10; round++) await realm.send('Bob', { type: 'seekBattle' });
    expect(realm.told('battle').find(({ opponent }) => opponent === 'bot')?.defence.sum).toBe(71);
  });

  test('three on three takes six, and stakes a fifth of the shortest clock of the first three', async () => {
    const realm = await openRealm(crowdOf(5, (place) => ({ wait: 1000 * (place + 1), gear: gearOf(5) })));
    expect(await summon(realm, 'teamBattle')).toEqual([]);
    await realm.add({ p5: { wait: 6000, gear: gearOf(5) } });
    await summon(realm, 'teamBattle');
    const { attackers, defenders, won, seconds, attack } = realm.told('teamBattle')[0]!;
    expect([seconds, attack.sum]).toEqual([
      (won ? -200 : 200) * Math.min(...attackers.map(({ id }) => id)),
      150,
    ]);
    for (const { id, name } of attackers) expect(await realm.left(name)).toBe(1000 * id + seconds);
    for (const { id, name } of defenders) expect(await realm.left(name)).toBe(1000 * id);
  });

  test('three on three is between neighbours', async () => {
    const realm = await openRealm(crowdOf(12, (place) => ({ at: { x: place < 6 ? 0 : 500, y: 0 } })));
    for (let round = 0; round < 20; round++) await summon(realm, 'teamBattle');
    const camps = realm
      .told('teamBattle')
      .map(({ attackers, defenders }) => [...attackers, ...defenders].filter(({ id }) => id <= 6).length);
    expect(new Set(camps)).toEqual(new Set([0, 6]));
  });

  test("war halves the winners' clocks and doubles the losers', and spares the border and the absent", async () => {
    const stand = (x: number, y: number, level: number, online = true) => ({
      at: { x, y },
      gear: gearOf(level),
      wait: 1000,
      online,
    });
    const cast = {
      Victor: stand(400, 9, 60_000),
      East: stand(400, 400, 200),
      Loser: stand(9, 400, 0),
      West: stand(9, 9, 200),
      Border: stand(250, 9, 9),
      Away: stand(400, 9, 9, false),
    };
    const realm = await openRealm(cast);
    await summon(realm, 'war');
    expect(await summon(realm, 'war')).toEqual([]);
    await realm.wait(0);
    expect(await Promise.all(Object.keys(cast).map(realm.left))).toEqual([500, 1000, 2000, 1000, 1000, 1000]);
  });
});

describe('the gods', () => {
  test('take 5–12% off two who are good', async () => {
    const realm = await openRealm({ Ann: { alignment: 'good' }, Eve: { alignment: 'evil' }, Bob: {} });
    expect(await summon(realm, 'prayer')).toEqual([]);
    await realm.send('Bob', { type: 'align', alignment: 'good' });
    await summon(realm, 'prayer');
    const left = 10_000 * (100 - realm.told('prayer')[0]!.percent);
    expect(await Promise.all(['Ann', 'Bob', 'Eve'].map(realm.left))).toEqual([left, left, 1_000_000]);
    for (let round = 0; round < 200; round++) await summon(realm, 'prayer');
    expectEven(
      realm.told('prayer').map(({ percent }) => percent),
      5,
      12,
    );
  });

  test('let the evil steal from the good, or at even odds add 1–5%', async () => {
    const realm = await openRealm({
      Eve: { alignment: 'evil', wait: 10_000 },
      Ann: { alignment: 'good', gear: gearOf(5) },
      Bob: { gear: gearOf(9) },
    });
    const deeds = [];
    for (let round = 0; round < 400; round++) deeds.push((await summon(realm, 'temptation'))[0]!);
    expectChance(deeds, ({ type }) => type === 'forsaken', 1 / 2);
    expectEven(
      realm
        .told('forsaken')
        .map(({ seconds, secondsLeft }) => Math.round((100 * seconds) / (secondsLeft - seconds))),
      1,
      5,
    );
    expect(
      await Promise.all(['Eve', 'Ann', 'Bob'].map(async (name) => (await realm.sheet(name)).itemSum)),
    ).toEqual([50, 0, 90]);
  });

  test("speak in the realm's own words, if it has any", async () => {
    const realm = await openRealm(
      { Bob: {} },
      { texts: { ...DEFAULT_SETTINGS.texts, godsends: ['found a bench'] } },
    );
    expect(await summon(realm, 'godsend')).toMatchObject([
      { type: 'godsend', tale: { text: 'found a bench' } },
    ]);
  });
});
