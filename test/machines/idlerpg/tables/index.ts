/** The figures in these tables come from the rules, in docs/idlerpg.md. A row's `seed` only picks the branch. */
import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Tables } from '../../../support/rows.ts';
import { fateTable } from './fate.ts';
import { hourlyBattleTable } from './hourly-battle.ts';
import { mapTable } from './map.ts';
import { orderTable } from './orders.ts';
import { playerTables } from './player/index.ts';
import { questTable } from './quest.ts';
import { realmTable } from './realm.ts';
import { seasonTable } from './season.ts';

export const tables: Tables<IdleRpg> = {
  definition: idlerpg,
  tables: [
    ...playerTables,
    realmTable,
    orderTable,
    hourlyBattleTable,
    fateTable,
    mapTable,
    questTable,
    seasonTable,
  ],
};
