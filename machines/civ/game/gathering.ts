/** The rules of a game before its start. */
import { narrow, requestOf } from '../events.ts';
import { GUILD } from '../guild/types.ts';
import { isSuspended, tellSuspension } from '../member/suspended.ts';
import { openMenu } from '../menu/open.ts';
import { removePosts } from '../posts/remove.ts';
import { personOf } from '../rules/authority.ts';
import { NOTIFY_COOLDOWN_MS } from '../rules/limits.ts';
import { MODE_LIMITS } from '../rules/modes.ts';
import { act, enrol, postNotice, signUp, type GameArgs } from './act.ts';
import { seatThatBanned, canStart, hasEnoughPlayers, seatOf } from './queries.ts';
import { changeSeat, deal, emptySeat } from './seats.ts';
import type { GameContext } from './types.ts';

/** Whom an event takes out of the gathering: the one that it names, or else the one who pressed. */
function leaverId({ event }: GameArgs): string {
  return 'playerId' in event ? event.playerId : requestOf(event).by.id;
}

function bannedById({ context, event }: GameArgs): string | undefined {
  return seatThatBanned(context, narrow(event, 'toggleBan').nation)?.id;
}

function cooldownEndMs({ notifiedMs }: GameContext): number {
  return notifiedMs === null ? 0 : notifiedMs + NOTIFY_COOLDOWN_MS;
}

export const gatheringGuards = {
  isLastToLeave: (args) => args.context.seats.every(({ id }) => id === leaverId(args)),
  isSuspended,
  hasRoom: ({ context }) => context.seats.length < MODE_LIMITS[context.mode].maxPlayers,
  isOwnBan: (args) => bannedById(args) === requestOf(args.event).by.id,
  isStandingBan: ({ event }) => event.view.options.standingBans.includes(narrow(event, 'toggleBan').nation),
  isBannedByOther: (args) => bannedById(args) !== undefined,
  hasUsedAllBans: ({ context, event }) =>
    seatOf(context, requestOf(event).by.id)?.bans.length === MODE_LIMITS[context.mode].bansEach,
  hasNobodyToNotify: ({ event }) => !event.view.settings?.notifyRoleId,
  hasJustNotified: ({ context, event }) => event.wallMs < cooldownEndMs(context),
  hasTooFewPlayers: ({ context }) => !hasEnoughPlayers(context),
  isEveryoneReady: ({ context }) => canStart(context),
} satisfies Record<string, (args: GameArgs) => boolean>;

export const gatheringActions = {
  seat: act(({ context, event, effects }) => {
    const { by } = requestOf(event);
    signUp(effects, by, event.view.season);
    return { seats: [...context.seats, emptySeat(by)] };
  }),

  unseat: act((args) => ({ seats: args.context.seats.filter(({ id }) => id !== leaverId(args)) })),

  openBanMenu: act(({ context, event, effects }) => {
    openMenu(effects, narrow(event, 'openBans'), { type: 'bans', gameId: context.id, page: 1 });
  }),

  ban: act(({ context, event }) => {
    const { by, nation } = narrow(event, 'toggleBan');
    return { seats: changeSeat(context.seats, by.id, ({ bans }) => ({ bans: [...bans, nation] })) };
  }),

  unban: act(({ context, event }) => {
    const { by, nation } = narrow(event, 'toggleBan');
    return {
      seats: changeSeat(context.seats, by.id, ({ bans }) => ({ bans: bans.filter((ban) => ban !== nation) })),
    };
  }),

  refuseAsSuspended: act(tellSuspension),

  refuseAsBannedByOther: act((args) => {
    const playerId = bannedById(args);
    if (playerId) args.effects.tell({ type: 'refused', reason: 'bannedByOther', playerId });
  }),

  refuseAsOverBanLimit: act(({ context, effects }) => {
    effects.tell({ type: 'refused', reason: 'banLimit', limit: MODE_LIMITS[context.mode].bansEach });
  }),

  refuseAsTooSoon: act(({ context, effects }) => {
    effects.tell({ type: 'refused', reason: 'notifyCooldown', untilMs: cooldownEndMs(context) });
  }),

  callForPlayers: act(({ context, event, effects }) => {
    postNotice(effects, context, { type: 'playersWanted', by: personOf(requestOf(event).by) });
    return { notifiedMs: event.wallMs };
  }),

  /** One that has not gone out yet would mislead. */
  withdrawCall: act(({ context, effects }) => effects.send(`posts/${context.id}`, { type: 'dropNotices' })),

  start: act(({ context, event, effects }) => {
    const { withDraft, view, seed, wallMs } = narrow(event, 'start');
    const number = view.lastNumber + 1;
    effects.send(GUILD, { type: 'numberTaken', number });
    effects.tell({ type: 'gameStarted', gameId: context.id, number });
    // The season may have changed since they signed up.
    for (const seat of context.seats) enrol(effects, seat, view.season);
    return {
      start: { number, season: view.season, atMs: wallMs, withDraft },
      seats: deal(context, withDraft, seed),
      kickedIds: [],
    };
  }),

  leaveOtherGatherings: act(({ context, event, effects }) => {
    for (const other of event.view.gatherings().filter(({ id }) => id !== context.id)) {
      for (const { id: playerId } of other.seats.filter(({ id }) => seatOf(context, id))) {
        effects.send(`game/${other.id}`, { type: 'withdraw', playerId });
      }
    }
  }),

  removePosts: act(({ context, effects }) => removePosts(effects, context.id, context.postsFromV1)),
};
