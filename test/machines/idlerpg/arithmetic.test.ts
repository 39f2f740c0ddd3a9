import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_RULES as rules } from '../../../machines/idlerpg/rules/book.ts';
import {
  MAX_CLOCK_SECONDS,
  secondsIdled,
  secondsLeft,
  shift,
  start,
  stop,
  stoppedClock,
} from '../../../machines/idlerpg/rules/clock.ts';
import { quarterOf, wrap } from '../../../machines/idlerpg/rules/geography.ts';
import { rust } from '../../../machines/idlerpg/rules/items.ts';
import { levelSeconds, secondsToReach } from '../../../machines/idlerpg/rules/levels.ts';
import { isValidClass, isValidName } from '../../../machines/idlerpg/rules/names.ts';
import { lengthOf, penaltySeconds } from '../../../machines/idlerpg/rules/penalties.ts';
import { DAY, HOUR, MINUTE } from './realm.ts';

describe('levels', () => {
  test.each([
    [1, 10, MINUTE, 10, MINUTE],
    [10, 38, MINUTE, 3, HOUR],
    [20, 2, HOUR, 16, HOUR],
    [30, 12, HOUR, 3, DAY],
    [40, 2, DAY, 14, DAY],
    [50, 10, DAY, 62, DAY],
    [60, 44, DAY, 275, DAY],
    [70, 60, DAY, 816, DAY],
    [80, 70, DAY, 1463, DAY],
    [90, 80, DAY, 2210, DAY],
    [100, 90, DAY, 3056, DAY],
  ])("level %i is as in the help page's table", (level, next, nextUnit, total, totalUnit) => {
    expect(Math.floor(levelSeconds(level, rules) / nextUnit)).toBe(next);
    expect(Math.floor(secondsToReach(level, rules) / totalUnit)).toBe(total);
  });

  test('are exact to the second', () => {
    const waits = [0, 1, 2, 10, 30, 60, 100].map((level) => levelSeconds(level, rules));
    expect(waits).toEqual([600, 600, 696, 2281, 44_405, 3_812_173, 7_791_720]);
    expect(secondsToReach(60, rules)).toBe(23_822_901);
  });

  test("follow a realm's own numbers, up to the longest wait", () => {
    const steep = { ...rules, baseSeconds: 10, levelStep: 2 };
    expect([levelSeconds(4, steep), levelSeconds(60, steep)]).toEqual([80, MAX_CLOCK_SECONDS]);
  });
});

describe('penalties', () => {
  test('round down from the exact value', () => expect(penaltySeconds(200, 1, rules)).toBe(228));
  test('keep growing past level 60', () => expect(penaltySeconds(1, 70, rules)).toBe(9623));
  test('stop at 7 days', () => expect(penaltySeconds(250, 1000, rules)).toBe(7 * DAY));
  test('count code points', () => expect(['hello', 'вітаю', '🙂🙂'].map(lengthOf)).toEqual([5, 5, 2]));
});

test('a clock is never negative, and counts as idled only time that it ran', () => {
  const moves = fc.array(
    fc.tuple(fc.constantFrom('start', 'stop', 'shift'), fc.nat(5000), fc.integer({ min: -9000, max: 9000 })),
  );
  fc.assert(
    fc.property(moves, (steps) => {
      let [clock, now, left, idled, isRunning] = [stoppedClock(600), 0, 600, 0, false];
      for (const [move, pause, seconds] of steps) {
        const passed = isRunning ? Math.min(pause, left) : pause;
        now += passed;
        if (isRunning) [left, idled] = [left - passed, idled + passed];
        if (move === 'shift')
          [clock, left] = [shift(clock, seconds, now * 1000), Math.max(0, left + seconds)];
        else [clock, isRunning] = [{ start, stop }[move](clock, now * 1000), move === 'start'];
        expect([secondsLeft(clock, now * 1000), secondsIdled(clock, now * 1000)]).toEqual([left, idled]);
      }
    }),
    { seed: 1 },
  );
});

test('an item on the ground loses a level a day, then its name, and then is gone', () => {
  const crown = { slot: 'helm', level: 51, unique: 'crown' } as const;
  expect([DAY - 1, DAY, 2 * DAY, 99 * DAY].map((seconds) => rust(crown, seconds))).toEqual([
    crown,
    { ...crown, level: 50 },
    { slot: 'helm', level: 49 },
    { slot: 'helm', level: 0 },
  ]);
});

test('the map wraps, and its borders belong to no quarter', () => {
  expect([-1, 0, 500, 501].map((x) => wrap(x, 500))).toEqual([500, 0, 500, 0]);
  expect([
    quarterOf(249, 249, rules),
    quarterOf(251, 0, rules),
    quarterOf(500, 251, rules),
    quarterOf(0, 500, rules),
  ]).toEqual(['northWest', 'northEast', 'southEast', 'southWest']);
  expect([quarterOf(250, 7, rules), quarterOf(7, 250, rules)]).toEqual([undefined, undefined]);
});

test('names are printable ASCII, and classes any plain text', () => {
  expect(['Bob', '__proto__', '..', 'a/b', 'x'.repeat(16)].filter((name) => !isValidName(name))).toEqual([]);
  expect(['', 'a b', 'Боб', 'x'.repeat(17), 'a\u0001'].filter(isValidName)).toEqual([]);
  expect(
    ['Зоряна мандрівниця', 'я'.repeat(30), '🙂'.repeat(30)].filter((text) => !isValidClass(text)),
  ).toEqual([]);
  expect(['', ' ', 'я'.repeat(31), '\u00034red', 'a\u202Eb', 'a\tb', 'a\uFFFD'].filter(isValidClass)).toEqual(
    [],
  );
});
