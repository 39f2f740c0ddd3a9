/** The courier's note of the roles that it gave one member, since only a privileged bot may list a server's. */
import { setup } from 'xstate';
import { actionsOf } from '../../kit/effects.ts';
import { narrow, type GuardArgs, type Received } from '../events.ts';
import type { CivProtocol } from '../protocol.ts';
import { updateRoles } from './honours.ts';
import type { RolesContext, RolesEvent } from './types.ts';

const act = actionsOf<CivProtocol, RolesContext, Received<RolesEvent>>();

const guards = {
  holdsNone: ({ event }) => narrow(event, 'changed').roleIds.length === 0,
} satisfies Record<string, (args: GuardArgs<RolesContext, RolesEvent>) => boolean>;

const actions = {
  addRoles: act(({ context, event }) => ({
    roleIds: [...new Set([...context.roleIds, ...narrow(event, 'changing').roleIds])],
  })),
  setRoles: act(({ event }) => ({ roleIds: narrow(event, 'changed').roleIds })),
  updateRoles: act(({ event, effects }) => updateRoles(effects, event.view)),
};

export const rolesMachine = setup({
  types: {} as { context: RolesContext; events: Received<RolesEvent>; input: { id: string }; tags: 'held' },
  guards,
  actions,
}).createMachine({
  id: 'roles',
  context: { roleIds: [] },
  initial: 'changing',
  states: {
    changing: {
      description: 'The courier is at work, or died at it. The member may hold any of these roles.',
    },
    held: {
      description: 'The member holds these roles of the league, and no others.',
      tags: 'held',
      on: { lost: { target: 'changing', actions: 'updateRoles' } },
    },
    none: {
      description: 'The member holds no role of the league, so there is nothing to note.',
      type: 'final',
    },
  },
  on: {
    changing: { target: '.changing', actions: 'addRoles' },
    changed: [
      { guard: 'holdsNone', target: '.none' },
      { target: '.held', actions: 'setRoles' },
    ],
  },
});
