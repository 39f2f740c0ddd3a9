import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Fact } from '../../../machines/idlerpg/facts.ts';
import { idlerpg } from '../../../machines/idlerpg/index.ts';
import { FATE, playerAt } from '../../../machines/idlerpg/protocol.ts';
import { DEFAULT_RULES } from '../../../machines/idlerpg/rules/book.ts';
import { SLOTS, type Item } from '../../../machines/idlerpg/rules/items.ts';
import type { RealmView } from '../../../machines/idlerpg/view/view.ts';
import { crowdOf, identityOf, openRealm, type Realm } from './realm.ts';

const PLAYERS = 8;
const who = fc.nat(PLAYERS - 1).map((place) => `p${place}`);

type Move = (realm: Realm) => Promise<unknown>;

const moves = fc.array(
  fc.oneof(
    fc.integer({ min: 1, max: 120 }).map(
      (seconds): Move =>
        (realm) =>
          realm.wait(seconds),
    ),
    fc.tuple(who, fc.constantFrom('parted', 'quit', 'split', 'logout', 'handOfGod')).map(
      ([name, type]): Move =>
        (realm) =>
          realm.send(name, { type }),
    ),
    who.map(
      (name): Move =>
        (realm) =>
          realm.login(name),
    ),
    who.map(
      (name): Move =>
        (realm) =>
          realm.join(identityOf(name)),
    ),
    fc.tuple(who, fc.integer({ min: -500, max: 5000 })).map(
      ([name, seconds]): Move =>
        (realm) =>
          realm.order({ type: 'push', name, seconds }),
    ),
    fc.constantFrom('temptation', 'temptation', 'war', 'teamBattle', 'prayer').map(
      (type): Move =>
        (realm) =>
          realm.post({ to: FATE, event: { type } }),
    ),
  ),
  { minLength: 40, maxLength: 60 },
);

/** A cramped map, where people keep meeting each other and each other's litter. */
function crowdedRealm(seed: number) {
  const cast = crowdOf(PLAYERS, (place) => ({
    level: 30,
    wait: 200 * place,
    alignment: place % 2 ? 'good' : 'evil',
    at: { x: place, y: place },
    gear: { levels: SLOTS.map((_, slot) => 1 + ((place * 7 + slot * 3) % 40)) },
  }));
  return openRealm(cast, { rules: { ...DEFAULT_RULES, mapWidth: 10, mapHeight: 10 } }, seed);
}

const label = ({ slot, level }: Item) => `${slot} ${level}`;

function everyItem(view: RealmView, nowMs: number) {
  const carried = Array.from(view.entries()).flatMap(({ id }) => view.profile(id, nowMs)!.items);
  return [...carried, ...view.ground(nowMs).map(({ item }) => item)]
    .filter(({ level }) => level > 0)
    .map(label);
}

function afterGiftsOfGods(items: string[], fact: Fact) {
  if (fact.type === 'itemFound') return [...items, label(fact.item)];
  if (fact.type !== 'itemBlessed' && fact.type !== 'itemDamaged') return items;
  return items.with(items.indexOf(label({ ...fact.item, level: fact.formerLevel })), label(fact.item));
}

test('items are neither doubled nor lost, and clocks are never negative', async () => {
  const told = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.nat(), moves, async (seed, steps) => {
      const realm = await crowdedRealm(seed);
      let expected = await realm.look(everyItem);
      for (const step of steps) {
        await step(realm);
        for (const fact of realm.sandbox.facts.splice(0)) {
          told.add(fact.type);
          expected = afterGiftsOfGods(expected, fact);
        }
        expect((await realm.look(everyItem)).sort()).toEqual(expected.toSorted());
        const clocks = await realm.look((view) =>
          Array.from(view.entries(), ({ id }) => view.character(id)!.clock.leftMs),
        );
        expect(Math.min(...clocks)).toBeGreaterThanOrEqual(0);
      }
    }),
    { seed: 1, numRuns: 15 },
  );
  expect([...told]).toEqual(expect.arrayContaining(['itemFound', 'pickedUp', 'itemTaken', 'battle', 'war']));
});

test('the view that followed each step is the one that a fresh process loads', async () => {
  const digest = (view: RealmView, nowMs: number) => ({
    online: (['good', 'evil', undefined] as const).map((side) => view.online(side).toSorted((a, b) => a - b)),
    found: Array.from(view.entries(), ({ name }) => [
      view.byNick(name)?.id,
      view.awaiting(identityOf(name))?.id,
    ]),
    best: view.bestItemSum(),
    ranks: Array.from(view.entries(), ({ id }) => view.rankOf(id, nowMs)),
  });
  await fc.assert(
    fc.asyncProperty(moves, async (steps) => {
      const realm = await crowdedRealm(1);
      for (const step of steps) await step(realm);
      await realm.world.read(({ view, nowMs, actor }) => {
        const fresh = idlerpg.project({ state: actor, buffer: () => undefined, isBroadcasting: () => false });
        for (let id = PLAYERS; id > 0; id--) fresh.update('player', String(id), actor(playerAt(id)));
        expect(digest(view, nowMs)).toEqual(digest(fresh.view, nowMs));
      });
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('a page of the ranking is a slice of everyone sorted by level and wait', async () => {
  const realm = await openRealm(
    crowdOf(120, (place) => ({ level: place % 7, wait: 100 + ((place * 37) % 120), online: place % 3 > 0 })),
  );
  await realm.wait(50);
  await realm.look((view, nowMs) => {
    const sorted = Array.from(view.entries(), ({ id }) => view.profile(id, nowMs)!)
      .sort((a, b) => b.level - a.level || a.secondsToLevel - b.secondsToLevel || a.id - b.id)
      .map((profile, place) => ({ ...profile, rank: place + 1 }));
    expect(sorted.map(({ id }) => view.rankOf(id, nowMs))).toEqual(sorted.map(({ rank }) => rank));
    fc.assert(
      fc.property(
        fc.nat(130),
        fc.nat(30),
        fc.constantFrom('', 'P1', '7', '.', '('),
        (offset, limit, search) => {
          const matching = sorted.filter(({ name }) => name.includes(search.toLowerCase()));
          expect(view.ranking({ nowMs, offset, limit, search })).toEqual({
            total: matching.length,
            rows: matching.slice(offset, offset + limit),
          });
        },
      ),
      { seed: 1 },
    );
  });
});
