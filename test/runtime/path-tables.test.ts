import { expect, test } from 'vitest';
import { casesOf } from '../support/rows.ts';
import { untaken } from '../support/walk.ts';
import { accounts, tables } from './bank-tables.ts';
import { bank } from './bank.ts';

const caseOf = (row: any) => casesOf({ definition: bank, tables: [{ ...accounts, rows: [row] }] })[0]!;

function run(row: object) {
  const { play, check } = caseOf(row);
  check(play());
}

for (const row of accounts.rows) {
  test(`${caseOf(row).title} holds, and fails with any part left out`, () => {
    run(row);
    if (row.to) expect(() => run({ ...row, to: undefined })).toThrow(/expected/);
    for (const key of Object.keys(row.expect).filter((name) => name !== 'records')) {
      const { [key]: _, ...rest } = row.expect;
      expect(() => run({ ...row, expect: rest }), key).toThrow(/expected/);
    }
  });
}

test.each([
  { announces: 'taxed' },
  { tells: 'balance' },
  { sends: 'echo' },
  { delivers: { id: 'ann' } },
  { records: { log: 'deposits' } },
  { timers: { dormant: 5 } },
  { timers: { dormant: null } },
  { annGrowsBy: 1 },
  { ann: 1 },
  { misspelt: 0 },
])('a row fails if it expects %j and nothing happens', (expectation) => {
  expect(() => run({ from: 'broke', on: 'tax', expect: expectation })).toThrow(/expected/);
});

test('the transitions that have no row are listed', () => {
  const taken = new Set(casesOf(tables).flatMap(({ play }) => play().taken));
  expect(untaken(bank, taken)).toEqual(['account.open: echo']);
});
