/** Who may kick and discard, and what is remembered of it. */
import { narrow, requestOf } from '../events.ts';
import { logLine } from '../guild/log.ts';
import { isModerator } from '../rules/authority.ts';
import { MAX_KICKED } from '../rules/limits.ts';
import { act, type GameArgs } from './act.ts';
import { hostOf, seatOf } from './queries.ts';

export const hostGuards = {
  isLeftToHost: ({ context, event }) => {
    const { by, view } = requestOf(event);
    return view.options.hostsManage && by.id !== hostOf(context)?.id && !isModerator(by, view.settings);
  },
  isKeptOut: ({ context, event }) =>
    event.view.options.hostsManage && context.kickedIds.includes(requestOf(event).by.id),
} satisfies Record<string, (args: GameArgs) => boolean>;

export const hostActions = {
  noteKick: act(({ context, event, effects }) => {
    const { by, playerId, view } = narrow(event, 'kick');
    const player = seatOf(context, playerId);
    if (player)
      logLine(effects, event, { type: 'kicked', by, player, mode: context.mode, gameType: context.type });
    return view.options.hostsManage ? { kickedIds: [...context.kickedIds, playerId].slice(-MAX_KICKED) } : {};
  }),

  noteDiscard: act(({ context, event, effects }) => {
    logLine(effects, event, {
      type: 'discarded',
      by: requestOf(event).by,
      mode: context.mode,
      gameType: context.type,
    });
  }),
};
