import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_RULES as rules } from '../../../machines/idlerpg/rules/book.ts';
import { shiftFor, totalsOf } from '../../../machines/idlerpg/rules/clock-totals.ts';
import { start, stop, stoppedClock } from '../../../machines/idlerpg/rules/clock.ts';
import { openRealm, type Realm } from './realm.ts';

async function totals(realm: Realm, name: string) {
  const id = await realm.idOf(name);
  return realm.look((view, nowMs) => totalsOf(view.character(id)!, view.rules, nowMs));
}

test('the totals count every change of a level, however many, and the time waited', async () => {
  const realm = await openRealm();
  await realm.register('Bob');
  await realm.wait(100);
  for (let said = 0; said < 30; said++) await realm.send('Bob', { type: 'spoke', length: 10 });
  await realm.send('Bob', { type: 'logout' });
  await realm.wait(5000);
  await realm.login('Bob');
  await realm.wait(7);
  expect(await totals(realm, 'Bob')).toEqual({
    levelSeconds: 600,
    waitedSeconds: 107,
    changes: { message: 300, logout: 20 },
  });
  expect(await realm.left('Bob')).toBe(813);
});

test('what a clock came with is unknown, until the next level begins afresh', async () => {
  const realm = await openRealm({ Bob: { level: 0, wait: 250 } });
  await realm.wait(50);
  await realm.send('Bob', { type: 'spoke', length: 10 });
  expect(await totals(realm, 'Bob')).toEqual({
    levelSeconds: 600,
    waitedSeconds: 50,
    changes: { message: 10, unknown: -350 },
  });
  await realm.wait(215);
  const { changes, waitedSeconds } = await totals(realm, 'Bob');
  expect(waitedSeconds).toBe(5);
  expect(Object.keys(changes).filter((cause) => !cause.startsWith('battle'))).toEqual([]);
});

test('no part of a second goes missing, even when a shift meets an end of the clock', () => {
  const seconds = fc.oneof(fc.integer({ min: -900, max: 900 }), fc.constantFrom(-1e10, 1e10));
  const moves = fc.array(fc.tuple(fc.constantFrom('start', 'stop', 'shift'), fc.nat(90_000), seconds));
  fc.assert(
    fc.property(moves, (steps) => {
      let [clock, nowMs] = [stoppedClock(600), 0];
      for (const [move, pauseMs, by] of steps) {
        nowMs += pauseMs;
        clock =
          move === 'shift' ? shiftFor('push', clock, by, nowMs).clock : { start, stop }[move](clock, nowMs);
        const { changes, waitedSeconds } = totalsOf({ clock, level: 0 }, rules, nowMs);
        expect(changes.unknown).toBeUndefined();
        expect(waitedSeconds).toBeGreaterThanOrEqual(0);
      }
    }),
    { seed: 1 },
  );
});
