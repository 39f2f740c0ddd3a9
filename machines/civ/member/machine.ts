/** Someone who has played on a server. Their rating is not here: it follows from the games. */
import { setup } from 'xstate';
import { actionsOf } from '../../kit/effects.ts';
import { narrow, type GuardArgs, type Received } from '../events.ts';
import type { CivProtocol } from '../protocol.ts';
import { refuseIf, tellRefusal } from '../refusals.ts';
import { personOf } from '../rules/authority.ts';
import type { MemberContext, MemberEvent } from './types.ts';

const STEAM_ID = /^\d{17}$/;

const act = actionsOf<CivProtocol, MemberContext, Received<MemberEvent>>();

/** A name that a game or a sheet remembers serves only until Discord gives one. */
function enrolled(member: MemberContext, name: string, seasons: number[]): Partial<MemberContext> {
  return {
    ...personOf({ id: member.id, name: member.name || name }),
    seasons: [...new Set([...member.seasons, ...seasons])].toSorted((a, b) => a - b),
  };
}

const guards = {
  isSomeoneElse: ({ context, event }) => narrow(event, 'linkSteam').by.id !== context.id,
  isNoSteamId: ({ event }) => {
    const { steamId } = narrow(event, 'linkSteam');
    return steamId !== null && !STEAM_ID.test(steamId);
  },
} satisfies Record<string, (args: GuardArgs<MemberContext, MemberEvent>) => boolean>;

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

  adoptRecord: act(({ context, event }) => {
    const { name, seasons, opening = context.opening } = narrow(event, 'import').record;
    return { ...enrolled(context, name, seasons), opening };
  }),
};

export const memberMachine = setup({
  types: {} as {
    context: MemberContext;
    events: Received<MemberEvent>;
    input: { id: string };
    tags: 'hasLeft';
  },
  guards,
  actions,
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
  },
});
