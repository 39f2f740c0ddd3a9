import type { IdleRpg } from '../../../../../machines/idlerpg/protocol.ts';
import type { Table } from '../../../../support/rows.ts';
import { BOB } from '../moves.ts';
import { accountRows, lifetimeRows } from './account.ts';
import { achievementRows, achievementsOf } from './achievements.ts';
import { battleRows, itemRows } from './battles.ts';
import { fortuneRows } from './fortune.ts';
import { linkRows } from './links.ts';
import { penaltyRows } from './penalties.ts';
import { seasonRows } from './seasons.ts';
import { seatRows } from './seats.ts';
import { sessionRows } from './session.ts';
import { sheetOf, usualTimers } from './sheet.ts';
import { worlds } from './worlds.ts';

const common = { actor: BOB, worlds, usualTimers };

export const playerTables: Table<IdleRpg>[] = [
  {
    ...common,
    observe: sheetOf,
    rows: [
      ...penaltyRows,
      ...sessionRows,
      ...seatRows,
      ...linkRows,
      ...accountRows,
      ...battleRows,
      ...itemRows,
      ...fortuneRows,
      ...seasonRows,
    ],
  },
  { ...common, observe: achievementsOf, rows: achievementRows },
  {
    ...common,
    observe: (world, actor) => ({ character: world.actor(actor) ? sheetOf(world, actor) : 'none' }),
    rows: lifetimeRows,
  },
];
