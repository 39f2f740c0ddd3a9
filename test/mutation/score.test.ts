import { expect, test } from 'vitest';
import { accounts, tables } from '../runtime/bank-tables.ts';
import { bank } from '../runtime/bank.ts';
import { complaints, tryMutants } from './score.ts';

const ECHO = ['account.open: echo: echo is dropped', 'account.open: echo: echo is swapped'];
const withRows = (rows: typeof accounts.rows) => ({ definition: bank, tables: [{ ...accounts, rows }] });
const survivors = (given: typeof tables) =>
  tryMutants(given, 1).flatMap(({ mutant, caught }) => (caught ? [] : mutant.name));

test('only the mutants of a transition with no row survive', () => {
  expect(survivors(tables).filter((name) => !ECHO.includes(name))).toEqual([
    'account.open: tax [hasFunds]: the guard always passes', // Half of nothing is nothing.
  ]);
  expect(survivors(tables)).toEqual(expect.arrayContaining(ECHO));
});

test('with no rows every mutant survives, and there are some of each sort', () => {
  expect(survivors(withRows([]))).toEqual(
    expect.arrayContaining([
      'account.open: entry: after dormant is a second late',
      'account.open: remind: xstate.raise is a second late',
      'account.open: tax [hasFunds]: the guard never passes',
      'account.open: close: the target is dropped',
      'account.open: close: the target is swapped',
    ]),
  );
});

test('a row that fails on the whole machine stops the run', () => {
  const rows = [{ from: 'broke', on: 'ask', expect: {} }];
  expect(() => survivors(withRows(rows))).toThrow(
    'A row fails with no mutant: account/ann from broke on ask',
  );
});

test('a low share, an unexplained survivor and a stale explanation are each a complaint', () => {
  const resultsOf = (caught: number): any[] =>
    Array.from({ length: caught + 1 }, (_, n) => ({
      mutant: { name: `m${n}` },
      caught: n > 0 && 'expectation',
    }));
  expect(complaints(resultsOf(19), { m0: 'It changes nothing.' })).toEqual([]);
  expect(complaints(resultsOf(18), { m1: 'It changes nothing.' })).toEqual([
    'Under 95% were caught',
    'Not explained: m0',
    'Explained, but no survivor: m1',
  ]);
});
