/** The rules of a game before its start. */
import { GUILD } from '../guild/types.ts';
import { openMenu } from '../menu/open.ts';
import { personOf } from '../rules/authority.ts';
import { NOTIFY_COOLDOWN_MS } from '../rules/limits.ts';
import { MODE_LIMITS } from '../rules/modes.ts';
import { only, request } from '../events.ts';
import { act, enrol, removePost, signUp, type GameMoment } from './act.ts';
import { bannerOf, canStart, hasEnoughPlayers, seatOf } from './queries.ts';
import { changeSeat, deal, emptySeat } from './seats.ts';
import type { GameContext } from './types.ts';

/** Whom a press takes out of the gathering: the one kicked, or else the one who pressed. */
function leaverId({ event }: GameMoment): string {
  return event.type === 'kick' ? event.playerId : request(event).by.id;
}

function bannerId({ context, event }: GameMoment): string | undefined {
  return bannerOf(context, only(event, 'toggleBan').nation)?.id;
}

function cooldownEndMs({ notifiedMs }: GameContext): number {
  return notifiedMs === null ? 0 : notifiedMs + NOTIFY_COOLDOWN_MS;
}

export const gatheringGuards = {
  isLastToLeave: (moment) => moment.context.seats.every(({ id }) => id === leaverId(moment)),
  hasRoom: ({ context }) => context.seats.length < MODE_LIMITS[context.mode].maxPlayers,
  isOwnBan: (moment) => bannerId(moment) === request(moment.event).by.id,
  isBannedByOther: (moment) => bannerId(moment) !== undefined,
  hasUsedAllBans: ({ context, event }) =>
    seatOf(context, request(event).by.id)?.bans.length === MODE_LIMITS[context.mode].bansEach,
  hasNobodyToNotify: ({ event }) => !event.view.settings?.notifyRoleId,
  hasJustNotified: ({ context, event }) => event.wallMs < cooldownEndMs(context),
  hasTooFewPlayers: ({ context }) => !hasEnoughPlayers(context),
  isEveryoneReady: ({ context }) => canStart(context),
} satisfies Record<string, (moment: GameMoment) => boolean>;

export const gatheringActions = {
  seat: act(({ context, event, effects }) => {
    const { by } = request(event);
    signUp(effects, by, event.view.season);
    return { seats: [...context.seats, emptySeat(by)] };
  }),

  unseat: act((scene) => ({ seats: scene.context.seats.filter(({ id }) => id !== leaverId(scene)) })),

  toggleReady: act(({ context, event }) => ({
    seats: changeSeat(context.seats, request(event).by.id, ({ ready }) => ({ ready: !ready })),
  })),

  openBanMenu: act(({ context, event, effects }) => {
    openMenu(effects, only(event, 'openBans'), { type: 'bans', gameId: context.id, page: 1 });
  }),

  ban: act(({ context, event }) => {
    const { by, nation } = only(event, 'toggleBan');
    return { seats: changeSeat(context.seats, by.id, ({ bans }) => ({ bans: [...bans, nation] })) };
  }),

  unban: act(({ context, event }) => {
    const { by, nation } = only(event, 'toggleBan');
    return {
      seats: changeSeat(context.seats, by.id, ({ bans }) => ({ bans: bans.filter((ban) => ban !== nation) })),
    };
  }),

  nameBanner: act((scene) => {
    const playerId = bannerId(scene);
    if (playerId) scene.effects.tell({ type: 'refused', reason: 'bannedByOther', playerId });
  }),

  nameBanLimit: act(({ context, effects }) => {
    effects.tell({ type: 'refused', reason: 'banLimit', limit: MODE_LIMITS[context.mode].bansEach });
  }),

  nameCooldown: act(({ context, effects }) => {
    effects.tell({ type: 'refused', reason: 'notifyCooldown', untilMs: cooldownEndMs(context) });
  }),

  /** It takes the place of an earlier call that has not gone out yet. */
  callForPlayers: act(({ context, event }) => {
    const id = context.lastNoticeId + 1;
    const call = { type: 'playersWanted', by: personOf(request(event).by), id, atMs: event.wallMs } as const;
    return { notifiedMs: event.wallMs, notices: [call], lastNoticeId: id };
  }),

  start: act(({ context, event, effects }) => {
    const { withDraft, view, seed, wallMs } = only(event, 'start');
    const number = view.lastNumber + 1;
    effects.send(GUILD, { type: 'numberTaken', number });
    effects.tell({ type: 'gameStarted', gameId: context.id, number });
    // The season may have changed since they signed up.
    for (const seat of context.seats) enrol(effects, seat, view.season);
    return {
      start: { number, season: view.season, atMs: wallMs, withDraft },
      seats: deal(context, withDraft, seed),
      // A call for players that has not gone out yet would now mislead.
      notices: [],
    };
  }),

  removePosts: act(({ context, effects }) => {
    for (const post of Object.values(context.posts)) removePost(effects, post);
  }),
};
