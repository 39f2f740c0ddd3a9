import type { EventObject } from 'xstate';
import type { WorldDefinition } from '../kit/definition.ts';
import type { Character } from './character.ts';
import { fateMachine } from './fate/machine.ts';
import { mapMachine } from './map/machine.ts';
import { playerMachine } from './player/machine.ts';
import type { IdleRpg } from './protocol.ts';
import { questMachine } from './quest/machine.ts';
import { realmMachine } from './realm/machine.ts';
import { RealmProjection } from './view/projection.ts';

export const LEDGER_LENGTH = 20;

function isTimer({ type }: EventObject): boolean {
  return type.startsWith('xstate.after');
}

/** One IdleRPG realm. */
export const idlerpg: WorldDefinition<IdleRpg> = {
  name: 'idlerpg',
  clock: 'own',
  kinds: {
    player: {
      machine: playerMachine,
      logs: { ledger: LEDGER_LENGTH, progress: 200 },
      historyLength: 10,
      label: (character: Character) => character.name,
    },
    realm: {
      machine: realmMachine,
      implicit: true,
      logs: { audit: 1000 },
      historyLength: 50,
      // These carry hosts or services accounts, of which REMOVEME must leave no copy. The audit has the commands.
      isRoutine: ({ type }) => ['register', 'importCharacters', 'command'].includes(type),
    },
    fate: { machine: fateMachine, implicit: true, historyLength: 50, isRoutine: isTimer },
    quest: {
      machine: questMachine,
      implicit: true,
      historyLength: 50,
      isRoutine: ({ type }) => type.startsWith('xstate.after.muster'),
    },
    map: {
      machine: mapMachine,
      implicit: true,
      historyLength: 50,
      isRoutine: (event) => isTimer(event) || ['dropped', 'place', 'scatter'].includes(event.type),
    },
  },
  project: (source) => new RealmProjection(source),
};
