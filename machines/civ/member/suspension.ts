/** How a moderator keeps a member out of gatherings for a while. */
import { narrow } from '../events.ts';
import { seatOf } from '../game/queries.ts';
import { logLine } from '../guild/log.ts';
import { hasAccount, isModerator, personOf } from '../rules/authority.ts';
import { DAY_MS, MAX_SUSPENSION_DAYS, MAX_SUSPENSIONS } from '../rules/limits.ts';
import { isReason } from '../rules/reason.ts';
import { act, type MemberArgs } from './act.ts';

export function termMs({ context, event }: MemberArgs): number {
  return Math.max((context.suspension?.untilMs ?? 0) - event.wallMs, 0);
}

export const suspensionGuards = {
  isNotModerator: ({ event }) =>
    !isModerator(narrow(event, 'suspend', 'pardon', 'merge').by, event.view.settings),
  isSuspended: ({ context }) => context.suspension !== null,
  outlastsOwn: ({ context, event }) =>
    narrow(event, 'inheritSuspension').suspension.untilMs > (context.suspension?.untilMs ?? 0),
  areDaysOutOfRange: ({ event }) => {
    const { days } = narrow(event, 'suspend');
    return !Number.isInteger(days) || days < 1 || days > MAX_SUSPENSION_DAYS;
  },
  lacksReason: ({ event }) => !isReason(narrow(event, 'suspend').reason),
} satisfies Record<string, (args: MemberArgs) => boolean>;

export const suspensionActions = {
  suspend: act((args) => {
    const { context, effects } = args;
    const event = narrow(args.event, 'suspend');
    const { by, days, wallMs } = event;
    const player = personOf({ id: context.id, name: context.name || event.name });
    const reason = event.reason.trim();
    logLine(effects, event, { type: 'suspended', by, player, days, reason });
    return {
      ...player,
      suspension: { untilMs: wallMs + days * DAY_MS, reason },
      suspensions: [
        ...context.suspensions,
        { by: personOf(by), atMs: wallMs, days, reason, pardon: null },
      ].slice(-MAX_SUSPENSIONS),
    };
  }),

  tellMember: act(({ context: { id }, event, effects }) => {
    // A key lingers in the job queue, beyond the reach of an erasure, so it names nobody.
    const key = `suspension/${event.wallMs}-${event.seed}`;
    if (hasAccount(id)) effects.deliver(key, { type: 'suspension', playerId: id });
  }),

  inheritSuspension: act(({ event }) => ({ suspension: narrow(event, 'inheritSuspension').suspension })),

  leaveGatherings: act(({ context, event, effects }) => {
    for (const game of event.view.gatherings()) {
      if (seatOf(game, context.id))
        effects.send(`game/${game.id}`, { type: 'withdraw', playerId: context.id });
    }
  }),

  recordPardon: act(({ context, event, effects }) => {
    const { by } = narrow(event, 'pardon');
    logLine(effects, event, { type: 'pardoned', by, player: context });
    const pardon = { by: personOf(by), atMs: event.wallMs };
    const latest = context.suspensions.at(-1);
    return { suspensions: context.suspensions.map((each) => (each === latest ? { ...each, pardon } : each)) };
  }),

  endSuspension: act(() => ({ suspension: null })),
};
