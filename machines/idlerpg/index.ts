import type { EventObject } from 'xstate';
import type { WorldDefinition } from '../kit/definition.ts';
import type { Character } from './character.ts';
import { ORDERS } from './events.ts';
import { fateMachine } from './fate/machine.ts';
import { mapMachine } from './map/machine.ts';
import { fateMigrations, mapMigrations, playerMigrations, realmMigrations } from './migrations.ts';
import { playerFromBackup } from './player/from-backup.ts';
import { playerMachine } from './player/machine.ts';
import type { IdleRpg } from './protocol.ts';
import { questMachine } from './quest/machine.ts';
import { realmMachine } from './realm/machine.ts';
import { seasonMachine } from './season/machine.ts';
import { RealmProjection } from './view/projection.ts';

const LEDGER_LENGTH = 20;

/** The first three carry hosts or services accounts, of which REMOVEME must leave no copy. The audit has the orders. */
const UNRECORDED_IN_REALM = [
  'register',
  'importCharacters',
  'command',
  ...ORDERS.filter((type) => type !== 'pause'),
];
const ROUTINE_ON_MAP = ['marched', 'met', 'crossedItems', 'dropped', 'place', 'scatter'];

function isTimer({ type }: EventObject): boolean {
  return type.startsWith('xstate.after');
}

/** One IdleRPG realm. */
export const idlerpg: WorldDefinition<IdleRpg> = {
  name: 'idlerpg',
  clock: 'own',
  isPaused: (view) => view.paused || view.season.isBackingUp,
  kinds: {
    player: {
      machine: playerMachine,
      migrations: playerMigrations,
      logs: { ledger: LEDGER_LENGTH, progress: 200, past: 1, finishes: 1000 },
      historyLength: 10,
      isRoutine: ({ type }) => type === 'importPast',
      label: (character: Character) => character.name,
      fromBackup: playerFromBackup,
    },
    realm: {
      machine: realmMachine,
      migrations: realmMigrations,
      implicit: true,
      logs: { audit: 1000 },
      historyLength: 50,
      isRoutine: ({ type }) => UNRECORDED_IN_REALM.includes(type) || type.startsWith('xstate.after.hour'),
    },
    fate: {
      machine: fateMachine,
      migrations: fateMigrations,
      implicit: true,
      historyLength: 50,
      isRoutine: isTimer,
    },
    quest: {
      machine: questMachine,
      fromBackup: () => 'its party would be out of date. Set it aside instead',
      implicit: true,
      historyLength: 50,
      isRoutine: ({ type }) => type.startsWith('xstate.after.muster'),
    },
    map: {
      machine: mapMachine,
      migrations: mapMigrations,
      implicit: true,
      historyLength: 50,
      isRoutine: (event) => isTimer(event) || ROUTINE_ON_MAP.includes(event.type),
    },
    season: { machine: seasonMachine, implicit: true, historyLength: 20 },
  },
  project: (source) => new RealmProjection(source),
};
