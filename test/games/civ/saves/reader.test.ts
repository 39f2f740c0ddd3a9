import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_SAVE_BYTES } from '../../../../src/games/civ/saves/fault.ts';
import { gatherSave, readSave } from '../../../../src/games/civ/saves/reader.ts';
import { UnreadableSave } from '../../../../src/games/civ/saves/unreadable.ts';
import { PASSWORD, seat, syntheticHeader, syntheticSave } from './synthetic.ts';

/** The cause of the refusal, or `read`. Anything but a refusal is thrown on. */
function verdictOn(file) {
  try {
    readSave(file);
    return 'read';
  } catch (error) {
    if (error instanceof UnreadableSave) return error.fault.cause;
    throw error;
  }
}

describe('reading', () => {
  test.each([0, 64, 329])('finds turn %i', (turn) => {
    expect(readSave(syntheticSave({ turn, mode: 'hotseat' }))).toMatchObject({ turn, mode: 'hotseat' });
  });

  test('lists nations in play, and skips unused slots, city states and barbarians', () => {
    const seats = [
      seat('rome', 'Orion'),
      seat('siam', '', 'unused'),
      seat('inca', '', 'ai'),
      seat('huns', 'Kai', 'dead'),
      seat('minor', '', 'ai'),
      seat('barbarian', '', 'ai'),
      { civ: '', nickname: '', status: 'dead' },
    ];
    expect(readSave(syntheticSave({ seats })).seats).toEqual([
      { seat: 0, civ: 'CIVILIZATION_ROME', status: 'human', team: 0, nickname: 'Orion' },
      { seat: 2, civ: 'CIVILIZATION_INCA', status: 'ai', team: 2 },
      { seat: 3, civ: 'CIVILIZATION_HUNS', status: 'dead', team: 3, nickname: 'Kai' },
    ]);
  });

  test.each([
    ['Вега@22@76561190000000002', 'Вега@22', '76561190000000002'],
    ['me@example', 'me@example', undefined],
    ['\x1b[2Jred\n', '[2Jred', undefined],
    ['x'.repeat(500), 'x'.repeat(64), undefined],
  ])('splits and cleans nickname %#', (written, nickname, steamId) => {
    const [read] = readSave(syntheticSave({ seats: [seat('rome', written)] })).seats;
    expect([read.nickname, read.steamId]).toEqual([nickname, steamId]);
  });

  test('names the mods, and never the passwords', () => {
    const reading = readSave(syntheticSave({ mods: ['Patch'] }));
    expect(reading.mods).toEqual(['Patch']);
    expect(JSON.stringify(reading)).not.toContain(PASSWORD);
  });

  test('reads a header alone, and says that it is one', () => {
    expect(readSave(syntheticHeader())).toMatchObject({ turn: 120, hasBody: false });
    expect(readSave(syntheticSave()).hasBody).toBe(true);
  });
});

describe('the outcome', () => {
  const seats = [seat('rome', 'A', 'human', 0), seat('inca', 'B', 'human', 1), seat('huns', 'C', 'human', 1)];
  const outcomeOf = (options) => readSave(syntheticSave({ seats, ...options })).outcome;

  test.each([
    ['the plain game', 1, 0],
    ['KEK', 1001, 9],
    ['the Tournament Patch', 1002, 13],
  ])('names the winning team in %s', (_, bodyVersion, modBytes) => {
    expect(outcomeOf({ bodyVersion, modBytes, ending: [1, 1, 1] })).toEqual({
      winners: [1, 2],
      victory: 'science',
    });
  });

  test('is absent while the game runs, and when a mod has moved the fields', () => {
    expect(outcomeOf({})).toBeUndefined();
    expect(outcomeOf({ bodyVersion: 1003, modBytes: 21, ending: [1, 1, 1] })).toBeUndefined();
  });

  test('is read from the opening of a body that inflates to 85 MB', () => {
    expect(outcomeOf({ ending: [0, 5, 2], filler: Buffer.alloc(85e6) })).toEqual({ winners: [0] });
  });
});

describe('refusals', () => {
  const whole = syntheticSave();
  const header = syntheticHeader();

  test.each([
    ['empty', Buffer.alloc(0)],
    ['foreign', Buffer.from('<!doctype html>')],
    ['archive', gzipSync(whole)],
    ['otherGame', Buffer.from('CIV6 and so on')],
    ['format', syntheticSave({ format: 5 })],
    ['truncated', whole.subarray(0, 40_000)],
    ['truncated', whole.subarray(0, -1)],
    ['damaged', Buffer.from(whole).fill(0xff, 8, 12)],
    ['damaged', Buffer.from(whole).fill(0xff, header.length + PASSWORD.length + 14, header.length + 200)],
    ['oversized', Buffer.concat([whole], MAX_SAVE_BYTES + 1)],
  ])('%s (%#)', (cause, file) => {
    expect(verdictOn(file)).toBe(cause);
  });

  test('a header cut at any byte is truncated', () => {
    const verdicts = Array.from(header.subarray(1), (_, index) => verdictOn(header.subarray(0, index + 1)));
    expect(new Set(verdicts)).toEqual(new Set(['truncated']));
  });

  test('an endless stream is given up at the limit', async () => {
    async function* endless() {
      for (;;) yield Buffer.alloc(2 ** 20);
    }
    await expect(gatherSave(endless())).rejects.toThrow('at most 25 MiB');
  });

  test('fuzzed saves are read or refused, and nothing else', () => {
    const hostile = fc.oneof(fc.integer(), fc.constantFrom(0, -1, 64, 65_536, 2 ** 31 - 1, -(2 ** 31)));
    const overwrites = fc.array(fc.tuple(fc.nat(header.length + 300), hostile), {
      minLength: 1,
      maxLength: 4,
    });
    const verdicts = new Set();
    fc.assert(
      fc.property(overwrites, fc.option(fc.nat(whole.length), { freq: 2 }), (changes, length) => {
        const file = Buffer.from(whole);
        for (const [offset, value] of changes) file.writeInt32LE(value, offset);
        verdicts.add(verdictOn(file.subarray(0, length ?? undefined)));
      }),
      { seed: 5, numRuns: 3000 },
    );
    expect([...verdicts]).toEqual(
      expect.arrayContaining(['read', 'truncated', 'damaged', 'foreign', 'format']),
    );
  });
});

const reference = process.env.TROUPE_REFERENCE_DATA;

test.skipIf(!reference)('real saves read as independent parsers read them', () => {
  const open = (name) => readFileSync(join(reference, 'saves', name));
  const expectations = Object.entries(JSON.parse(open('expected.json')));
  expect(expectations).not.toHaveLength(0);

  for (const [name, expected] of expectations) {
    if (expected.refused) {
      expect(() => readSave(open(name)), name).toThrow(expected.refused);
      continue;
    }
    const { turn, mode, seats, outcome } = readSave(open(name));
    expect({ turn, mode, seats: seats.map((it) => [it.seat, it.civ, it.status]) }, name).toEqual(expected);
    expect(outcome, name).toBeUndefined();
  }
});
