/** What makes a result valid, and how a moderator corrects one. */
import type { Effects } from '../../kit/effects.ts';
import { narrow, requestOf } from '../events.ts';
import { logLine } from '../guild/log.ts';
import type { CivProtocol } from '../protocol.ts';
import { showStandings, redrawRatings } from '../redraw/ask.ts';
import { personOf } from '../rules/authority.ts';
import { MAX_CORRECTIONS } from '../rules/limits.ts';
import { isNationId } from '../rules/nations.ts';
import { isReason } from '../rules/reason.ts';
import { isTurnCount, isVictory } from '../rules/result.ts';
import { act, enrol, isOnDiscord, postNotice, type GameArgs } from './act.ts';
import { cancellerIdsOf, isInGameBeside, numberOf, seatOf } from './queries.ts';
import { changeSeat, emptySeat, withNation } from './seats.ts';
import type { Amendment, Change, GameContext, Seat } from './types.ts';

/** What a finish or an amendment says of the result. */
function claimedResult({ event }: GameArgs): Amendment {
  return event.type === 'amend' ? event.amendment : narrow(event, 'finish');
}

/** The parts of an amendment that differ from what the game has. */
function differences({ context, event }: GameArgs): Amendment {
  const { winnerId, victory, turns, nations = {} } = narrow(event, 'amend').amendment;
  const { result } = context;
  const changed = Object.entries(nations).filter(([id, nation]) => seatOf(context, id)?.nation !== nation);
  return {
    ...(winnerId !== undefined && !result?.winnerIds.includes(winnerId) && { winnerId }),
    ...(victory !== undefined && victory !== result?.victory && { victory }),
    ...(turns !== undefined && turns !== result?.turns && { turns }),
    ...(changed.length > 0 && { nations: Object.fromEntries(changed) }),
  };
}

/** A sheet's places cannot be right once someone else has won. */
function amendedSeats(seats: Seat[], { nations = {}, winnerId }: Amendment): Seat[] {
  return seats.map(({ place, ...rest }) => {
    const seat = place === undefined || winnerId ? rest : { ...rest, place };
    const nation = nations[seat.id];
    return nation ? withNation(seat, nation) : seat;
  });
}

/** Both sides of a Teams game are known from its result, so naming a loser makes all the losers win. */
function amendedWinners({ mode, seats }: GameContext, winnerIds: string[], winnerId: string): string[] {
  return mode === 'Teams' ? seats.map(({ id }) => id).filter((id) => !winnerIds.includes(id)) : [winnerId];
}

/** Notes who changed what and why, and tells the thread. */
function correction(
  { context, event, effects }: GameArgs & { effects: Effects<CivProtocol> },
  change: Change,
): Partial<GameContext> {
  const { by, wallMs } = requestOf(event);
  const reason = 'reason' in event ? event.reason.trim() : '';
  const made = { ...change, by: personOf(by), reason, atMs: wallMs };
  postNotice(effects, context, { type: 'corrected', correction: made });
  logLine(effects, event, { type: change.type, by, number: numberOf(context), reason: made.reason });
  return { corrections: [...context.corrections, made].slice(-MAX_CORRECTIONS) };
}

/** Those that need no more said. */
type PlainChange = Exclude<Change, { type: 'amended' | 'substituted' }>;

export function noteCorrection(type: PlainChange['type']): { type: 'noteCorrection'; params: PlainChange } {
  return { type: 'noteCorrection', params: { type } };
}

export const resultGuards = {
  isWinnerNotAPlayer: (args) => {
    const { winnerId } = claimedResult(args);
    return winnerId !== undefined && !seatOf(args.context, winnerId);
  },
  isUnknownVictory: (args) => {
    const { victory } = claimedResult(args);
    return victory !== undefined && !isVictory(victory);
  },
  areTurnsOutOfRange: (args) => {
    const { turns } = claimedResult(args);
    return turns !== undefined && !isTurnCount(turns);
  },

  lacksReason: ({ event }) =>
    !isReason(narrow(event, 'amend', 'void', 'restore', 'substitute', 'reopen').reason),
  amendsNonPlayer: (args) =>
    Object.keys(claimedResult(args).nations ?? {}).some((id) => !seatOf(args.context, id)),
  amendsToUnknownNation: (args) => !Object.values(claimedResult(args).nations ?? {}).every(isNationId),
  amendsToTakenNation: (args) => {
    const amendment = differences(args);
    const seats = amendedSeats(args.context.seats, amendment);
    return Object.values(amendment.nations ?? {}).some(
      (given) => seats.filter(({ nation }) => nation === given).length > 1,
    );
  },
  changesNothing: (args) => Object.keys(differences(args)).length === 0,
  /** Its sides are known only from its result, and a finish names one winner. */
  isTeams: ({ context }) => context.mode === 'Teams',
  isSubstituteSeated: ({ context, event }) => {
    const { played, playerId } = narrow(event, 'substitute');
    return isInGameBeside(context, played.id, playerId);
  },
} satisfies Record<string, (args: GameArgs) => boolean>;

export const resultActions = {
  amend: act((args) => {
    const { context } = args;
    const { result } = context;
    const amendment = differences(args);
    const { winnerId, victory, turns } = amendment;
    return {
      result: result && {
        winnerIds: winnerId ? amendedWinners(context, result.winnerIds, winnerId) : result.winnerIds,
        victory: victory ?? result.victory,
        turns: turns ?? result.turns,
      },
      seats: amendedSeats(context.seats, amendment),
      ...correction(args, { type: 'amended', amendment }),
    };
  }),

  noteCorrection: act((args, change: PlainChange) => correction(args, change)),

  /** An imported game becomes its players' own: it gets a thread, and stays if its import is taken back. */
  reopen: act(({ context, event }) => ({
    creatorId: context.creatorId ?? narrow(event, 'reopen').by.id,
    formerCancellerIds: cancellerIdsOf(context),
    end: null,
    result: null,
    imported: undefined,
    seats: context.seats.map(({ place: _void, ...seat }) => seat),
  })),

  adoptReport: act(({ event }) => {
    const { by, start, seats, winnerId, victory, turns } = narrow(event, 'record');
    return {
      start,
      seats: seats.map((seat) => ({ ...emptySeat(seat), nation: seat.nation })),
      end: { atMs: start.atMs, by: personOf(by) },
      result: { winnerIds: [winnerId], victory, turns },
    };
  }),

  showStandings: act(({ context, event, effects }) => {
    if (isOnDiscord(context)) showStandings(effects, event.view);
  }),

  /** Games that ended after this one were rated from it. */
  redrawRatings: act(({ context: { mode, end }, event, effects }) => {
    if (mode === 'FFA' && end) redrawRatings(effects, event.view, end.atMs);
  }),

  substitute: act((args) => {
    const { context, effects } = args;
    const { result, start } = context;
    const event = narrow(args.event, 'substitute');
    const seat = seatOf(context, event.playerId);
    if (!seat || !result || !start) return {};

    const played = personOf(event.played);
    const replace = (id: string): string => (id === seat.id ? played.id : id);
    const signedUp = seat.signedUp ?? personOf(seat);
    enrol(effects, played, start.season);
    return {
      seats: changeSeat(context.seats, seat.id, () => ({
        ...played,
        signedUp: signedUp.id === played.id ? undefined : signedUp,
        // A leaver who turns out to have played did not quit.
        leavers: seat.leavers?.filter(({ id }) => id !== played.id),
      })),
      result: { ...result, winnerIds: result.winnerIds.map(replace) },
      saveSeats: context.saveSeats.map((match) => ({
        ...match,
        playerId: match.playerId && replace(match.playerId),
      })),
      ...correction(args, { type: 'substituted', signedUp: personOf(seat), played }),
    };
  }),
};
