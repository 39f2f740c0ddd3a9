import { expect, test } from 'vitest';
import { originOf } from '../../src/platform/irc/origin.ts';
import { perHour, perMinute, Throttle } from '../../src/platform/rate-limit.ts';

function throttled(rate) {
  let nowMs = 0;
  const throttle = new Throttle(
    () => rate,
    () => nowMs,
  );
  const waitsAt = (atMs, ...keys) => {
    nowMs = atMs;
    return keys.map((key) => throttle.attempt(key));
  };
  return { throttle, waitsAt };
}

test('an hourly limit allows a burst, then one more for each share of the hour', () => {
  const { waitsAt } = throttled(perHour(2));
  expect(waitsAt(0, 'a', 'a', 'a', 'b')).toEqual([0, 0, 1800, 0]);
  expect(waitsAt(1_800_001, 'a', 'a')).toEqual([0, 1800]);
});

test('a limit for the minute gives nothing back until the minute is over', () => {
  const { waitsAt } = throttled(perMinute(2));
  expect(waitsAt(0, 'a', 'a', 'a')).toEqual([0, 0, 60]);
  expect(waitsAt(45_000, 'a')).toEqual([15]);
  expect(waitsAt(60_000, 'a', 'a', 'a')).toEqual([0, 0, 60]);
});

test('a clock that is set back costs no attempts', () => {
  const { waitsAt } = throttled(perMinute(2));
  waitsAt(3_600_000, 'a');
  expect(waitsAt(0, 'a', 'a')).toEqual([0, 60]);
});

test('a refunded attempt can be made again, and a limit of 0 is none', () => {
  const { throttle, waitsAt } = throttled(perHour(1));
  waitsAt(0, 'a');
  throttle.refund('a');
  expect(waitsAt(0, 'a', 'a')).toEqual([0, 3600]);
  expect(throttled(perHour(0)).waitsAt(0, 'a', 'a')).toEqual([0, 0]);
});

test('a crowd of keys pushes out the longest unused, and not one that keeps trying', () => {
  const { waitsAt } = throttled(perMinute(1));
  const crowd = (from) => Array.from({ length: 30_000 }, (_, index) => `${from + index}`);
  waitsAt(0, 'quiet', 'busy', ...crowd(0), 'busy', ...crowd(30_000));
  expect(waitsAt(0, 'quiet', 'busy')).toEqual([0, 60]);
});

test('an IPv6 subscriber is one origin', () => {
  expect(originOf('2001:db8::1')).toBe(originOf('2001:0DB8:0:0:ffff:1:2:3'));
  expect(originOf('2001:db8::1')).not.toBe(originOf('2001:db8:0:1::1'));
  expect(originOf('::ffff:10.0.0.1')).not.toBe(originOf('::ffff:10.0.0.2'));
});
