/** Someone who has played on a server. Their rating is not here: it follows from the games. */
import { setup } from 'xstate';
import { narrow, type Received } from '../events.ts';
import { refuseIf, tellRefusal } from '../refusals.ts';
import { personOf } from '../rules/authority.ts';
import { act, enrolled, type MemberArgs } from './act.ts';
import { importActions, importGuards } from './imports.ts';
import type { MemberContext, MemberEvent } from './types.ts';

const STEAM_ID = /^\d{17}$/;

const guards = {
  isSomeoneElse: ({ context, event }) => narrow(event, 'linkSteam').by.id !== context.id,
  isNoSteamId: ({ event }) => {
    const { steamId } = narrow(event, 'linkSteam');
    return steamId !== null && !STEAM_ID.test(steamId);
  },
} satisfies Record<string, (args: MemberArgs) => boolean>;

const actions = {
  refuse: act(tellRefusal),

  takeName: act(({ context, event }) => personOf({ id: context.id, name: narrow(event, 'seen').name })),

  enrol: act(({ context, event }) => {
    const { name, season } = narrow(event, 'enrolled');
    return enrolled(context, name, [season]);
  }),

  linkSteam: act(({ event }) => {
    const { by, steamId } = narrow(event, 'linkSteam');
    return { ...personOf(by), steamId };
  }),
};

export const memberMachine = setup({
  types: {} as {
    context: MemberContext;
    events: Received<MemberEvent>;
    input: { id: string };
    tags: 'hasLeft';
  },
  guards: { ...guards, ...importGuards },
  actions: { ...actions, ...importActions },
}).createMachine({
  id: 'member',
  context: ({ input }) => ({ id: input?.id, name: '', steamId: null, seasons: [], opening: null }),
  initial: 'present',
  states: {
    present: { description: 'They are on the server.', on: { left: 'departed' } },
    departed: {
      description: 'They have left the server. Their games stay, and the leaderboard skips them.',
      tags: 'hasLeft',
    },
    withdrawn: {
      description: 'They were known only from an import that was taken back, and nothing of them is left.',
      type: 'final',
      entry: 'forget',
    },
  },
  on: {
    seen: { target: '.present', actions: 'takeName' },
    enrolled: { actions: 'enrol' },
    linkSteam: [
      refuseIf('isSomeoneElse', 'noAccess'),
      refuseIf('isNoSteamId', 'badSteamId'),
      { actions: 'linkSteam' },
    ],
    import: { actions: 'adoptRecord' },
    undoImport: [
      { guard: 'outlivesImport' },
      { guard: 'isKnownOnlyFromImport', target: '.withdrawn' },
      { actions: 'restoreReplaced' },
    ],
  },
});
