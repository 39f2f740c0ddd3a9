/** What makes a result valid, and how a moderator corrects one. */
import { personOf } from '../rules/authority.ts';
import { MAX_CORRECTIONS, MAX_REASON_LENGTH } from '../rules/limits.ts';
import { isNationId } from '../rules/nations.ts';
import { isTurnCount, isVictory } from '../rules/result.ts';
import { only } from '../events.ts';
import { act, enrol, notice, type GameMoment } from './act.ts';
import { seatOf } from './queries.ts';
import { changeSeat, withNation } from './seats.ts';
import type { Amendment, Change, GameContext, Seat } from './types.ts';

/** What a finish or an amendment says of the result. */
function claim({ event }: GameMoment): Amendment {
  return event.type === 'amend' ? event.amendment : only(event, 'finish');
}

/** The parts of an amendment that differ from what the game has. */
function differences({ context, event }: GameMoment): Amendment {
  const { winnerId, victory, turns, nations = {} } = only(event, 'amend').amendment;
  const { result } = context;
  const changed = Object.entries(nations).filter(([id, nation]) => seatOf(context, id)?.nation !== nation);
  return {
    ...(winnerId !== undefined && !result?.winnerIds.includes(winnerId) && { winnerId }),
    ...(victory !== undefined && victory !== result?.victory && { victory }),
    ...(turns !== undefined && turns !== result?.turns && { turns }),
    ...(changed.length > 0 && { nations: Object.fromEntries(changed) }),
  };
}

function amendedSeats(seats: Seat[], { nations = {} }: Amendment): Seat[] {
  return seats.map((seat) => {
    const nation = nations[seat.id];
    return nation ? withNation(seat, nation) : seat;
  });
}

/** Both sides of a Teams game are known from its result, so naming a loser makes all the losers win. */
function amendedWinners({ mode, seats }: GameContext, winnerIds: string[], winnerId: string): string[] {
  return mode === 'Teams' ? seats.map(({ id }) => id).filter((id) => !winnerIds.includes(id)) : [winnerId];
}

function correction(moment: GameMoment, change: Change): Partial<GameContext> {
  const { by, reason, wallMs } = only(moment.event, 'amend', 'void', 'restore', 'substitute');
  const made = { ...change, by: personOf(by), reason: reason.trim(), atMs: wallMs };
  return {
    corrections: [...moment.context.corrections, made].slice(-MAX_CORRECTIONS),
    ...notice(moment, { type: 'corrected', correction: made }),
  };
}

export const resultGuards = {
  isWinnerNotAPlayer: (moment) => {
    const { winnerId } = claim(moment);
    return winnerId !== undefined && !seatOf(moment.context, winnerId);
  },
  isUnknownVictory: (moment) => {
    const { victory } = claim(moment);
    return victory !== undefined && !isVictory(victory);
  },
  areTurnsOutOfRange: (moment) => {
    const { turns } = claim(moment);
    return turns !== undefined && !isTurnCount(turns);
  },

  lacksReason: ({ event }) => {
    const { length } = only(event, 'amend', 'void', 'restore', 'substitute').reason.trim();
    return length === 0 || length > MAX_REASON_LENGTH;
  },
  amendsNonPlayer: (moment) =>
    Object.keys(claim(moment).nations ?? {}).some((id) => !seatOf(moment.context, id)),
  amendsToUnknownNation: (moment) => !Object.values(claim(moment).nations ?? {}).every(isNationId),
  amendsToTakenNation: (moment) => {
    const amendment = differences(moment);
    const seats = amendedSeats(moment.context.seats, amendment);
    return Object.values(amendment.nations ?? {}).some(
      (given) => seats.filter(({ nation }) => nation === given).length > 1,
    );
  },
  changesNothing: (moment) => Object.keys(differences(moment)).length === 0,
  isSubstituteSeated: ({ context, event }) =>
    seatOf(context, only(event, 'substitute').played.id) !== undefined,
} satisfies Record<string, (moment: GameMoment) => boolean>;

export const resultActions = {
  amend: act((scene) => {
    const { context } = scene;
    const { result } = context;
    const amendment = differences(scene);
    const { winnerId, victory, turns } = amendment;
    return {
      result: result && {
        winnerIds: winnerId ? amendedWinners(context, result.winnerIds, winnerId) : result.winnerIds,
        victory: victory ?? result.victory,
        turns: turns ?? result.turns,
      },
      seats: amendedSeats(context.seats, amendment),
      ...correction(scene, { type: 'amended', amendment }),
    };
  }),

  recordVoiding: act((scene) => correction(scene, { type: 'voided' })),

  recordRestoring: act((scene) => correction(scene, { type: 'restored' })),

  substitute: act((scene) => {
    const { context, effects } = scene;
    const { result, start } = context;
    const event = only(scene.event, 'substitute');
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
      })),
      result: { ...result, winnerIds: result.winnerIds.map(replace) },
      saveSeats: context.saveSeats.map((match) => ({
        ...match,
        playerId: match.playerId && replace(match.playerId),
      })),
      ...correction(scene, { type: 'substituted', signedUp: personOf(seat), played }),
    };
  }),
};
