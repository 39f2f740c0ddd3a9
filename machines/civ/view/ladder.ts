import type { Opening } from '../member/types.ts';
import { rate, STARTING_RATING } from '../rules/rating.ts';
import type { CountedGame } from './summary.ts';

/** One player's way through a season, or through all of them. */
export interface Climb {
  hasOpening: boolean;
  startingRating: number;
  rating: number;
  /** Rated games and wins, those of an opening rating included. */
  games: number;
  wins: number;
  /** Every counted game, Duels too, in order of finishing; and beside each, the rating after it. */
  played: CountedGame[];
  ratings: number[];
}

export function newClimb(opening?: Opening): Climb {
  const { rating = STARTING_RATING, games = 0, wins = 0 } = opening ?? {};
  return {
    hasOpening: opening !== undefined,
    startingRating: rating,
    rating,
    games,
    wins,
    played: [],
    ratings: [],
  };
}

/** The fold of results into ratings. */
export class Ladder {
  readonly climbs = new Map<string, Climb>();
  readonly #steepSeasons: ReadonlySet<number>;

  constructor(openings: ReadonlyMap<string, Opening>, steepSeasons: ReadonlySet<number>) {
    for (const [playerId, opening] of openings) this.climbs.set(playerId, newClimb(opening));
    this.#steepSeasons = steepSeasons;
  }

  /** Games have to come in order of finishing. */
  add(game: CountedGame): void {
    const climbs = game.seats.map(({ id }) => this.#climbOf(id));
    if (game.mode === 'FFA') this.#rate(game, climbs);
    for (const climb of climbs) {
      climb.played.push(game);
      climb.ratings.push(climb.rating);
    }
  }

  ratingOf(playerId: string): number {
    return this.climbs.get(playerId)?.rating ?? STARTING_RATING;
  }

  #rate({ seats, result, season }: CountedGame, climbs: Climb[]): void {
    const winner = seats.findIndex(({ id }) => id === result.winnerIds[0]);
    const before = climbs.map(({ rating }) => rating);
    const after = rate(before, winner, this.#steepSeasons.has(season));
    climbs.forEach((climb, seat) => {
      climb.rating = after[seat] ?? climb.rating;
      climb.games++;
      if (seat === winner) climb.wins++;
    });
  }

  #climbOf(playerId: string): Climb {
    let climb = this.climbs.get(playerId);
    if (!climb) this.climbs.set(playerId, (climb = newClimb()));
    return climb;
  }
}
