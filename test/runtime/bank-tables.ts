import { expect } from 'vitest';
import type { Table, Tables } from '../support/transitions.ts';
import { bank, DORMANT_MS, type AccountEvent, type Bank } from './bank.ts';

const toAnn = (event: AccountEvent) => ({ to: 'account/ann', event }) as const;

export const accounts: Table<Bank> = {
  actor: 'account/ann',
  worlds: {
    broke: [toAnn({ type: 'ask' })],
    funded: ['broke', toAnn({ type: 'deposit', amount: 10 })],
    reminded: ['broke', toAnn({ type: 'remind', inMs: 500, name: 'rent' })],
  },
  observe: ({ view }) => ({
    ann: view.balances.get('ann'),
    bob: view.balances.get('bob'),
    slate: view.slate(),
  }),
  rows: [
    {
      from: [],
      on: 'ask',
      to: 'open',
      expect: { ann: 0, tells: 'balance', timers: { dormant: DORMANT_MS } },
    },
    {
      from: 'funded',
      on: { type: 'deposit', amount: 5 },
      afterMs: 1000,
      expect: { annGrowsBy: 5, tells: { value: 15 }, records: { log: 'deposits', entry: 5 } },
    },
    {
      from: 'funded',
      on: { type: 'pay', to: 'bob', amount: 4 },
      expect: { ann: 6, bob: 4, sends: { to: 'account/bob', type: 'deposit' }, tells: { value: 4 } },
    },
    { from: 'broke', on: { type: 'remind', inMs: 500, name: 'rent' }, expect: { timers: { ring: 500 } } },
    { from: 'reminded', on: 'after ring', expect: { tells: { type: 'rang', name: 'rent' } } },
    { from: 'funded', on: 'declareTax', expect: { ann: 5, announces: 'taxed', sends: { to: 'account/*' } } },
    { from: 'broke', on: 'tax', expect: {} },
    { from: 'broke', on: 'roll', expect: { tells: { type: 'rolled', value: expect.any(Number) } } },
    { from: 'broke', on: 'sendStatement', expect: { delivers: { key: 'ann', id: 'ann' } } },
    { from: 'broke', on: { type: 'scribble', byte: 7, durable: false }, expect: { slate: 7 } },
    { from: 'broke', on: 'close', to: 'closed', expect: { ann: undefined } },
    { from: 'broke', on: 'erase', to: 'closed', expect: { ann: undefined, forgets: true } },
    { from: 'reminded', on: 'after dormant', to: 'closed', expect: { ann: undefined } },
  ],
};

/** It has no row for `echo`, which never ends. */
export const tables: Tables<Bank> = { definition: bank, tables: [accounts] };
