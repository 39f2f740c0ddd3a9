/** A rematch is a new gathering of the same kind, to which the players of an earlier game are called. */
import { narrow, type GuardArgs } from '../events.ts';
import { mayManage } from '../game/queries.ts';
import type { Game } from '../game/types.ts';
import { personOf } from '../rules/authority.ts';
import { nextPingMs } from '../rules/pings.ts';
import { act } from './rules.ts';
import type { GuildContext, GuildEvent } from './types.ts';

type Args = GuardArgs<GuildContext, GuildEvent>;

function earlierGame({ event }: Args): Game | undefined {
  const { rematchOf, view } = narrow(event, 'createGame');
  return rematchOf === undefined ? undefined : view.gameByNumber(rematchOf);
}

/** It goes by the member, who could otherwise take one past game after another. */
function nextRematchMs({ event }: Args): number {
  return nextPingMs(event.view.member(narrow(event, 'createGame').by.id)?.rematchesMs);
}

export const rematchGuards = {
  isRematch: (args) => earlierGame(args) !== undefined,
  hasCalledTooManyRematches: (args) =>
    earlierGame(args) !== undefined && args.event.wallMs < nextRematchMs(args),
  isOutsidersRematch: (args) => {
    const { by, view } = narrow(args.event, 'createGame');
    const game = earlierGame(args);
    return game !== undefined && !mayManage(game, by, view.settings);
  },
} satisfies Record<string, (args: Args) => boolean>;

export const rematchActions = {
  refuseAsTooManyRematches: act((args) => {
    args.effects.tell({ type: 'refused', reason: 'tooManyRematches', untilMs: nextRematchMs(args) });
  }),

  callSamePlayers: act((args) => {
    const { by, gameId, rematchOf: number = 0 } = narrow(args.event, 'createGame');
    const playerIds = (earlierGame(args)?.seats ?? []).map(({ id }) => id).filter((id) => id !== by.id);
    const notice = { type: 'rematchWanted', by: personOf(by), number, playerIds } as const;
    args.effects.send(`member/${by.id}`, { type: 'calledRematch' });
    args.effects.send(`posts/${gameId}`, { type: 'queueNotice', notice });
  }),
};
