import type { Opening } from '../member/types.ts';
import { rate, STARTING_RATING } from '../rules/rating.ts';
import { byFinish, type CountedGame } from './summary.ts';

/** One player's way through a season, or through all of them. */
export interface Climb {
  opening: Opening | undefined;
  /** Every counted game, Duels too, in order of finishing. */
  played: CountedGame[];
  /** The rating before each of those games, and after the last. */
  ratings: number[];
  /** Rated games and wins, those of an opening rating included. */
  games: number;
  wins: number;
}

export function newClimb(opening?: Opening): Climb {
  const { rating = STARTING_RATING, games = 0, wins = 0 } = opening ?? {};
  return { opening, played: [], ratings: [rating], games, wins };
}

export function ratingOf(climb: Climb | undefined): number {
  return climb?.ratings.at(-1) ?? STARTING_RATING;
}

/**
 * The fold of results into ratings. A change winds it back to just before the game concerned, and the next
 * reader folds on from there, so a change costs as much as the games that finished after it.
 */
export class Ladder {
  readonly #climbs = new Map<string, Climb>();
  readonly #steepSeasons: ReadonlySet<number>;
  readonly #folded: { game: CountedGame; climbs: Climb[] }[] = [];
  /** Each of these finished after all that are folded. */
  readonly #waiting: Set<CountedGame>;

  constructor(
    games: CountedGame[],
    openings: ReadonlyMap<string, Opening>,
    steepSeasons: ReadonlySet<number>,
  ) {
    for (const [playerId, opening] of openings) this.#climbs.set(playerId, newClimb(opening));
    this.#steepSeasons = steepSeasons;
    this.#waiting = new Set(games);
  }

  add(game: CountedGame): void {
    this.#rewindTo(game);
    this.#waiting.add(game);
  }

  remove(game: CountedGame): void {
    this.#rewindTo(game);
    this.#waiting.delete(game);
  }

  /** By player id: everyone with a counted game or an opening rating. */
  climbs(): ReadonlyMap<string, Climb> {
    for (const game of [...this.#waiting].toSorted(byFinish)) this.#fold(game);
    this.#waiting.clear();
    return this.#climbs;
  }

  #fold(game: CountedGame): void {
    const climbs = game.seats.map(({ id }) => this.#climbOf(id));
    const before = climbs.map(ratingOf);
    const after = isRated(game) ? rate(before, winnerOf(game), this.#steepSeasons.has(game.season)) : before;
    climbs.forEach((climb, seat) => {
      climb.played.push(game);
      climb.ratings.push(after[seat] ?? STARTING_RATING);
    });
    count(game, climbs, 1);
    this.#folded.push({ game, climbs });
  }

  #rewindTo(target: CountedGame): void {
    const kept = this.#folded.findLastIndex(({ game }) => byFinish(game, target) < 0) + 1;
    for (const { game, climbs } of this.#folded.splice(kept)) {
      climbs.forEach((climb, seat) => {
        climb.played.pop();
        climb.ratings.pop();
        if (climb.played.length === 0 && !climb.opening) this.#climbs.delete(game.seats[seat]?.id ?? '');
      });
      count(game, climbs, -1);
      this.#waiting.add(game);
    }
  }

  #climbOf(playerId: string): Climb {
    let climb = this.#climbs.get(playerId);
    if (!climb) this.#climbs.set(playerId, (climb = newClimb()));
    return climb;
  }
}

export function isRated({ mode }: CountedGame): boolean {
  return mode === 'FFA';
}

function winnerOf({ seats, result }: CountedGame): number {
  return seats.findIndex(({ id }) => id === result.winnerIds[0]);
}

function count(game: CountedGame, climbs: Climb[], times: 1 | -1): void {
  if (!isRated(game)) return;
  for (const climb of climbs) climb.games += times;
  const winner = climbs[winnerOf(game)];
  if (winner) winner.wins += times;
}
