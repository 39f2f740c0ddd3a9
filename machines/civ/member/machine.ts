/** Someone who has played on a server. Their rating is not here: it follows from the games. */
import { setup } from 'xstate';
import { actionsOf } from '../../effects.ts';
import type { CivProtocol, Refusal } from '../protocol.ts';
import { refuseIf } from '../refusals.ts';
import { personOf } from '../rules/authority.ts';
import { only, type Moment, type Received } from '../scene.ts';
import type { MemberContext, MemberEvent } from './types.ts';

const STEAM_ID = /^\d{17}$/;

const act = actionsOf<CivProtocol, MemberContext, Received<MemberEvent>>();

function union(seasons: number[], more: number[]): number[] {
  return [...new Set([...seasons, ...more])].toSorted((a, b) => a - b);
}

const guards = {
  isSomeoneElse: ({ context, event }) => only(event, 'linkSteam').by.id !== context.id,
  isNoSteamId: ({ event }) => {
    const { steamId } = only(event, 'linkSteam');
    return steamId !== null && !STEAM_ID.test(steamId);
  },
} satisfies Record<string, (moment: Moment<MemberContext, MemberEvent>) => boolean>;

const actions = {
  refuse: act(({ effects }, refusal: Refusal) => effects.tell({ type: 'refused', ...refusal })),

  takeName: act(({ context, event }) =>
    personOf({ id: context.id, name: only(event, 'seen', 'enrolled').name }),
  ),

  enrol: act(({ context, event }) => ({ seasons: union(context.seasons, [only(event, 'enrolled').season]) })),

  linkSteam: act(({ event }) => {
    const { by, steamId } = only(event, 'linkSteam');
    return { ...personOf(by), steamId };
  }),

  /** A name that Discord gave is fresher than a sheet's. */
  adoptRecord: act(({ context, event }) => {
    const { record } = only(event, 'import');
    return {
      name: context.name || personOf(record).name,
      seasons: union(context.seasons, record.seasons),
      opening: record.opening ?? context.opening,
    };
  }),
};

export const memberMachine = setup({
  types: {} as { context: MemberContext; events: Received<MemberEvent>; input: { id: string } },
  guards,
  actions,
}).createMachine({
  id: 'member',
  context: ({ input }) => ({ id: input?.id, name: '', steamId: null, seasons: [], opening: null }),
  initial: 'present',
  states: {
    present: { on: { left: 'departed' } },
    departed: {},
  },
  on: {
    seen: { target: '.present', actions: 'takeName' },
    enrolled: { target: '.present', actions: ['takeName', 'enrol'] },
    linkSteam: [
      refuseIf('isSomeoneElse', 'noAccess'),
      refuseIf('isNoSteamId', 'badSteamId'),
      { actions: 'linkSteam' },
    ],
    import: { actions: 'adoptRecord' },
  },
});
