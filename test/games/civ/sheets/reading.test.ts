import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkImport } from '../../../../src/games/civ/sheets/import.ts';
import { readTime } from '../../../../src/games/civ/sheets/times.ts';
import { Problem } from '../../../../src/runtime/problem.ts';
import { edited, emptyLeague, file, importInto, roundTrip, SAMPLE, windows1251 } from './sheet.ts';

const CLEAN = await roundTrip(SAMPLE);
const [HEADER] = SAMPLE.split('\n');
const TIME = /2026-03-(\d\d)T(\d\d:\d\d):00Z/g;
const semicolons = edited((cells) => cells, ';');
const FIRST_ROWS = [0, 1, 4, 6];
const SEAT_COLUMNS = [6, 7, 8, 9];

const UKRAINIAN = Object.entries({
  [HEADER!]: "Гра,Сезон,Режим,Тип,Початок,Кінець,ID гравця,Ім'я,Нація,Переможець,Тип перемоги,Ходів",
  Duel: 'Дуель',
  Poland: 'Польща',
  Korea: 'КОРЕЯ',
  Zulus: 'зулуси',
  yes: 'Так',
  ',no,': ',ні,',
  science: '🧪 Наукова',
  domination: 'Військова',
  concession: 'Визнання переможця',
}).reduce(
  (text, [english, ukrainian]) => text.replaceAll(english, ukrainian),
  SAMPLE.replaceAll(TIME, '$1.03.2026 $2'),
);

describe('a sheet reads like the clean one', () => {
  it('which comes out as it went in', () => {
    expect(CLEAN).toBe(
      `${edited((cells, row) => [...cells, ...(row ? ['finished', ''] : ['status', 'bans'])])}\n`,
    );
  });

  it.each<[string, string | Buffer]>([
    ['semicolons', semicolons],
    ['tabs', edited((cells) => cells, '\t')],
    ["Excel's separator line", `sep=;\r\n${semicolons}`],
    ['a byte-order mark and CRLF', `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`],
    ['CR alone', SAMPLE.replaceAll('\n', '\r')],
    ['UTF-16', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le')],
    ['Windows-1251', windows1251(semicolons)],
    ['Ukrainian throughout', UKRAINIAN],
    ['a number sign over the games', UKRAINIAN.replace('Гра,', '№,')],
    ['a number sign over the rows', edited((cells, row) => [row ? String(row) : '#', ...cells])],
    [
      'victories in full',
      SAMPLE.replaceAll('science', 'Наукова перемога').replaceAll('domination', '$& Victory'),
    ],
    ['a title above the header', `Ліга "Осінь, 2026;;\nseason,1\n\n${semicolons}`],
    ['every empty row of a spreadsheet', `${SAMPLE}${';;\r\n'.repeat(1_000_000)}\x1a`],
    ['blank rows', SAMPLE.replaceAll('\n', '\n\n,,,,\n')],
    ['a total and a repeated header', `${SAMPLE.replace('\n2,', `\n${HEADER}\n2,`)}Total,,,,,,,,,,,424\n`],
    [
      'capitals',
      edited((cells, row) => cells.map((cell, column) => (row && column === 7 ? cell : cell.toUpperCase()))),
    ],
    ['columns in another order', edited((cells) => cells.toReversed())],
    ['columns of its own', edited((cells, row) => ['', ...cells, row ? '"a, b\nc"' : 'notes'])],
    ['quotation marks and spaces', edited((cells) => cells.map((cell) => `"${cell}"`), ', ')],
    [
      'merged cells',
      edited((cells, row) =>
        cells.map((cell, column) => (FIRST_ROWS.includes(row) || SEAT_COLUMNS.includes(column) ? cell : '')),
      ),
    ],
    ['losers left blank', SAMPLE.replaceAll(/no,\w+,\d+/g, ',,')],
    [
      'ids kept as text',
      SAMPLE.replaceAll(/1\d{16}1/g, "'$&")
        .replaceAll(/1\d{16}2/g, '="$&"')
        .replaceAll(/1\d{16}3/g, '<@$&>'),
    ],
    [
      'formatted numbers',
      SAMPLE.replaceAll(/^\d/gm, '№$&').replaceAll('188', '188.0').replaceAll('140', '1.4E+02'),
    ],
    ['day-first dates with slashes', SAMPLE.replaceAll(TIME, '$1/03/2026 $2')],
    ['month-first dates', SAMPLE.replaceAll(TIME, '3/$1/26 $2')],
  ])('with %s', async (_, content) => expect(await roundTrip(content)).toBe(CLEAN));

  it('with Western accents in a Windows code page', async () => {
    expect(await roundTrip(Buffer.from(SAMPLE.replaceAll('Зоря', 'José'), 'latin1'))).toBe(
      CLEAN.replaceAll('Зоря', 'José'),
    );
  });
});

describe('a damaged sheet is refused with its line and cause', () => {
  it.each<[RegExp, string | Buffer]>([
    [
      /line 3: a spreadsheet has rounded the player_id to "1E\+17"/,
      SAMPLE.replace('100000000000000002', '1E+17'),
    ],
    [/line 3: a spreadsheet has rounded/, SAMPLE.replace('100000000000000002', '"1,23457E+17"')],
    [/line 2: .* ends in zeros/, SAMPLE.replaceAll(/1\d{16}(\d)/g, '12345678901234$1000')],
    [/line 3: the player_id "1234" is not a Discord id/, SAMPLE.replace('100000000000000002', '1234')],
    [/line 2: game 1 has no winner/, SAMPLE.replace('yes', 'no')],
    [/line 2: game 1 has 2 winners/, SAMPLE.replace('Korea,no', 'Korea,yes')],
    [/line 3: winner is "maybe"/, SAMPLE.replace('Korea,no', 'Korea,maybe')],
    [/line 3: "Atlantis" is not one of the 43 nations/, SAMPLE.replace('Korea', 'Atlantis')],
    [
      /line 4: game 1 has turns "189" here, but "188" on line 2/,
      SAMPLE.replace('Rome,no,science,188', 'Rome,no,science,189'),
    ],
    [
      /line 2: turns is "10000", and has to be a whole number from 1 to 9999/,
      SAMPLE.replaceAll('188', '10000'),
    ],
    [/line 2: turns "1.000" can be read two ways/, SAMPLE.replaceAll('188', '1.000')],
    [/line 2: game 1 has nothing under "date"/, SAMPLE.replaceAll(/2026-03-14[^,]*/g, '')],
    [/line 2: game 1 is Duel with 3 players/, SAMPLE.replaceAll('FFA', 'Duel')],
    [/line 2: game 1 has "Orion" \(\d+\) twice/, `${SAMPLE}${SAMPLE.split('\n')[1]}`],
    [/line 2: game 1 finishes before it starts/, SAMPLE.replaceAll('14T22', '13T22')],
    [
      /line 2: the date "03\/04\/2026" may have the day or the month first/,
      SAMPLE.replaceAll(TIME, '03/04/2026 $2'),
    ],
    [/line 2: "31.02.2026" is not a time/, SAMPLE.replaceAll('2026-03-14T18:00:00Z', '31.02.2026')],
    [/line 3: this row has 13 cells and the header 12/, SAMPLE.replace('Vega', 'Vega, the Great')],
    [/line 10: a quotation mark opens here and is never closed/, SAMPLE.replace('Kai', '"Kai')],
    [/line 6: "Atlantis"/, `Title\n\n${SAMPLE.replace('Orion', '"Ori\r\non"').replace('Korea', 'Atlantis')}`],
    [/line 10: game 3 has turns "14"/, SAMPLE.slice(0, -2)],
    [/line 1: the header lacks winner or result or place/, SAMPLE.replace('winner', 'champ')],
    [/line 1: two columns are both "game"/, SAMPLE.replace('season', 'Гра')],
    [
      /line 11: this line is not UTF-8, though others are/,
      Buffer.concat([Buffer.from(SAMPLE), windows1251('Зоря')]),
    ],
    [/there is no header/, SAMPLE.slice(HEADER!.length)],
    [/there are no games below the header/, HEADER!],
    [/the file has over 500000 lines/, `${SAMPLE}${'x\n'.repeat(500_000)}`],
    [/line 11: this line has over 65536 characters/, `${SAMPLE}${','.repeat(70_000)}x`],
    [/the file is empty/, ''],
    [/this is a workbook/, 'PK\x03\x04…'],
    [/this is not a text file/, '\x89PNG\0\0\0x'],
  ])('%s', async (message, content) => {
    const league = await emptyLeague();
    await expect(importInto(league, content)).rejects.toThrow(message);
    expect(await league.read((view) => view.lastNumber)).toBe(0);
  });

  it('all faults at once, and none that only follows from another', async () => {
    const content = SAMPLE.replace('1,1,FFA', 'one,1,FFA').replace('Egypt', 'Atlantis');
    const { message } = await roundTrip(content).catch((error) => error);
    expect(message.match(/line \d+/g)).toEqual(['line 2', 'line 6']);
  });

  it('whatever the damage', async () => {
    const { sandbox } = await emptyLeague();
    const splice = fc.tuple(
      fc.nat(SAMPLE.length),
      fc.nat(30),
      fc.string({ unit: fc.constantFrom(...'",;\n\r\0 1.:eЯ-/'.split('')) }),
    );
    const property = fc.asyncProperty(fc.array(splice, { minLength: 1, maxLength: 3 }), async (splices) => {
      const content = splices.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        SAMPLE,
      );
      const outcome = await checkImport(sandbox.world, file(content)).catch((error) => error);
      expect(outcome instanceof Problem || outcome.games.length > 0).toBe(true);
    });
    await fc.assert(property, { seed: 5, numRuns: 300 });
  });
});

describe('a time', () => {
  const inKyiv = (text: string, order?: 'dmy' | 'mdy') =>
    new Date(readTime(text, 'Europe/Kyiv', order).unixMs).toISOString();

  it.each([
    '14.03.2026 18:00',
    '14.3.26 18:00:00',
    '2026-03-14 18:00',
    '2026/03/14 6:00 PM',
    '2026-03-14T16:00:00.000Z',
    '2026-03-14T11:00:00-05:00',
    '2026-03-14 21:30 GMT+0530',
    '14 березня 2026 р. о 18:00',
    'Mar 14, 2026, 6:00\u202Fpm',
    '14-Mar-26 18:00',
    '46095,75',
  ])('may be written %s', (text) => expect(inKyiv(text)).toBe('2026-03-14T16:00:00.000Z'));

  it('of two-digit years takes the nineties for the past', () =>
    expect(inKyiv('14.03.99 18:00')).toBe('1999-03-14T16:00:00.000Z'));

  it.each(['14.03.2026 18:00 AM', '14.03.2026 25:00', '14.03.202', '14 Foo 2026'])('%s is none', (text) =>
    expect(() => inKyiv(text)).toThrow(/is not a time/),
  );

  it('follows the given order, unless it has dots', () => {
    const days = [
      inKyiv('03/04/2026 12:00', 'mdy'),
      inKyiv('03/04/2026 12:00', 'dmy'),
      inKyiv('03.04.2026 12:00', 'mdy'),
    ];
    expect(days.map((day) => day.slice(5, 10))).toEqual(['03-04', '04-03', '04-03']);
  });

  it('minds the nights on which the clocks change', () => {
    expect(() => inKyiv('29.03.2026 03:30')).toThrow(/clocks went forward/);
    expect(readTime('26.10.2025 03:30', 'Europe/Kyiv', undefined)).toEqual({
      unixMs: Date.UTC(2025, 9, 26, 0, 30),
      hasZone: false,
      isRepeated: true,
    });
  });
});
