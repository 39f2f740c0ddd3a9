import { FATE, MAP, QUEST, REALM, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Table } from '../../../support/rows.ts';
import { crowdOf } from '../realm.ts';
import { BOB, bob, bring, HOUR_MS, MINUTE_MS, ruling } from './moves.ts';

const hourly = (hourlyBattle: boolean) => ruling({ hourlyBattle });
const among = (level: number, others: number) => [
  bring({ Bob: { level }, ...crowdOf(others) }),
  hourly(true),
];
const sends = [...[MAP, FATE, QUEST].map((to) => ({ to, type: 'wake' })), { to: REALM, type: 'reviewNpcs' }];
const waits = { timers: { hour: HOUR_MS } };

export const hourlyBattleTable: Table<IdleRpg> = {
  actor: REALM,
  worlds: { hourly: among(45, 5) },
  observe: () => ({}),
  rows: [
    {
      name: 'an hourly battle',
      from: hourly(false),
      on: hourly(true),
      to: 'hourlyBattle.on',
      expect: { sends, ...waits },
    },
    {
      name: 'no hourly battle',
      from: 'hourly',
      on: hourly(false),
      to: 'hourlyBattle.off',
      expect: { sends, timers: {} },
    },
    {
      name: 'the hour runs on',
      from: 'hourly',
      afterMs: MINUTE_MS,
      on: hourly(true),
      expect: { sends, timers: { hour: 59 * MINUTE_MS } },
    },
    {
      name: 'one in six is of level 45',
      from: 'hourly',
      on: 'after hour',
      expect: {
        ...waits,
        sends: { to: BOB, type: 'hourlyBattle' },
        announces: { type: 'battle', occasion: 'hourly', who: bob },
      },
    },
    { name: 'one in seven is', from: among(45, 6), on: 'after hour', expect: waits },
    { name: 'one is of level 44', from: among(44, 1), on: 'after hour', expect: waits },
  ],
};
