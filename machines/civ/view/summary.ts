import type { ActorState } from '../../kit/definition.ts';
import { tagReader } from '../../kit/tags.ts';
import { gameMachine } from '../game/machine.ts';
import { cancellerIdsOf, hasHeld, holdersOf } from '../game/queries.ts';
import { GAME_STATUSES, type Game, type GameContext, type GameRecord } from '../game/types.ts';
import type { Result } from '../rules/result.ts';
import type { GameFilter, GameSummary } from './types.ts';

/** A game that counts in statistics: finished, not void, and not Teams. */
export interface CountedGame extends GameSummary {
  endedMs: number;
  result: Result;
}

const tagsOf = tagReader(gameMachine);

export function gameOf({ value, context }: ActorState<GameContext>): Game {
  const tags = tagsOf(value);
  const status = GAME_STATUSES.find((each) => tags.has(each));
  if (!status) throw new RangeError(`The game's state ${JSON.stringify(value)} has no status among its tags`);
  return { ...context, status, isVoid: tags.has('void') };
}

export function summaryOf(game: Game): GameSummary | undefined {
  const { id, mode, type, status, isVoid, start, end, seats, result, imported } = game;
  const cancellerIds = cancellerIdsOf(game);
  if (!start || status === 'gathering') return undefined;
  const replacedIds = seats.flatMap(({ signedUp }) => signedUp?.id ?? []);
  return {
    id,
    number: start.number,
    season: start.season,
    mode,
    type,
    status,
    isVoid,
    startedMs: start.atMs,
    endedMs: end?.atMs ?? null,
    seats: seats.map((seat) => ({
      id: seat.id,
      name: seat.name,
      nation: seat.nation,
      bans: seat.bans,
      ...(seat.modNation !== undefined && { modNation: seat.modNation }),
      ...(seat.place !== undefined && { place: seat.place }),
      ...(seat.leavers && { leavers: seat.leavers }),
    })),
    result,
    ...(cancellerIds.length > 0 && { cancellerIds }),
    ...(replacedIds.length > 0 && { replacedIds }),
    ...(imported?.replaced && {
      overwritten: {
        importNumber: imported.number,
        playerIds: imported.replaced.game.seats.flatMap(holdersOf).map((each) => each.id),
      },
    }),
  };
}

export function isCounted(game: GameSummary | undefined): game is CountedGame {
  return game?.status === 'finished' && !game.isVoid && game.mode !== 'Teams';
}

/** The seats under those whom the result counts for: a lost one is its first leaver's, not the substitute's. */
export function countedSeats({ seats, result }: GameSummary): GameSummary['seats'] {
  if (seats.every(({ leavers }) => !leavers)) return seats;
  return seats.map(({ leavers = [], ...seat }) =>
    !result || result.winnerIds.includes(seat.id) ? seat : { ...seat, ...leavers[0] },
  );
}

function isHeldByAny(
  seat: GameSummary['seats'][number],
  playerIds: ReadonlySet<string> | undefined,
): boolean {
  return !playerIds || [seat, ...(seat.leavers ?? [])].some(({ id }) => playerIds.has(id));
}

export function matches(game: GameSummary, filter: GameFilter): boolean {
  const {
    status,
    mode,
    type,
    season,
    playerId,
    playerIds,
    nation,
    startedBeforeMs = Infinity,
    startedSinceMs = -Infinity,
  } = filter;
  return (
    (status === undefined || game.status === status) &&
    (mode === undefined || game.mode === mode) &&
    (type === undefined || game.type === type) &&
    (season === undefined || game.season === season) &&
    (!filter.isCounted || isCounted(game)) &&
    game.startedMs < startedBeforeMs &&
    game.startedMs >= startedSinceMs &&
    // With both, it is that player who played that nation.
    ((playerId ?? playerIds ?? nation) === undefined ||
      game.seats.some(
        (seat) =>
          hasHeld(seat, playerId ?? seat.id) &&
          isHeldByAny(seat, playerIds) &&
          (nation ?? seat.nation) === seat.nation,
      ))
  );
}

/** A game as a sheet holds it, once it has ended. */
export function gameRecordOf(game: GameSummary): GameRecord | undefined {
  const { number, season, mode, type, status, isVoid, startedMs, endedMs, result } = game;
  if (status === 'ongoing' || endedMs === null) return undefined;
  const seats = countedSeats(game);
  return { number, season, mode, type, status: isVoid ? 'void' : status, startedMs, endedMs, seats, result };
}
