/** A Civilization V league: one world for each Discord server. */
import type { EventObject } from 'xstate';
import type { WorldDefinition } from '../kit/definition.ts';
import { gameMachine } from './game/machine.ts';
import type { GameContext, GameInput } from './game/types.ts';
import { guildFromBackup } from './guild/from-backup.ts';
import { guildMachine } from './guild/machine.ts';
import type { GuildContext } from './guild/types.ts';
import { memberMachine } from './member/machine.ts';
import type { MemberContext } from './member/types.ts';
import { menuMachine } from './menu/machine.ts';
import { gameToV2, guildToV2, memberToV2 } from './migrations.ts';
import { postsMachine } from './posts/machine.ts';
import type { CivProtocol } from './protocol.ts';
import { redrawMachine } from './redraw/machine.ts';
import { rolesMachine } from './roles/machine.ts';
import { LeagueProjection } from './view/projection.ts';

function anyOf(...types: string[]): (event: EventObject) => boolean {
  return ({ type }) => types.some((routine) => type.startsWith(routine));
}

/** An imported game's history begins with its import: it never had a gathering. */
function makesRoomForImport(event: EventObject): boolean {
  return event.type === 'created' && (event as { input?: GameInput }).input?.creator === null;
}

export const civ: WorldDefinition<CivProtocol> = {
  name: 'civ',
  clock: 'wall',
  kinds: {
    guild: {
      machine: guildMachine,
      migrations: [guildToV2],
      fromBackup: guildFromBackup,
      implicit: true,
      historyLength: 100,
      isRoutine: anyOf(
        'xstate.after',
        'importGames',
        'importMembers',
        'undoImported',
        'openStats',
        'openPlayerList',
      ),
      label: ({ settings }: GuildContext) => settings?.name ?? 'guild',
    },
    game: {
      machine: gameMachine,
      migrations: [gameToV2],
      historyLength: 100,
      isRoutine: (event) => anyOf('redraw', 'touch', 'replacePlayer')(event) || makesRoomForImport(event),
      label: ({ start, mode, type }: GameContext) =>
        [start && `№${start.number}`, mode, type].filter(Boolean).join(' '),
    },
    member: {
      machine: memberMachine,
      migrations: [memberToV2],
      implicit: true,
      historyLength: 20,
      isRoutine: anyOf('import', 'seen', 'replacePlayer', 'seasonUndone'),
      label: ({ name }: MemberContext) => name,
    },
    menu: { machine: menuMachine, historyLength: 0 },
    redraw: { machine: redrawMachine, implicit: true, historyLength: 0, isRoutine: () => true },
    roles: { machine: rolesMachine, implicit: true, historyLength: 0, isRoutine: () => true },
    posts: { machine: postsMachine, implicit: true, historyLength: 0, isRoutine: () => true },
  },
  project: (source) => new LeagueProjection(source),
};
