import type { Opening } from '../member/types.ts';
import { rate, STARTING_RATING } from '../rules/rating.ts';
import { byFinish, type Entry } from './ladder-game.ts';
import type { CountedGame } from './summary.ts';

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
  readonly #folded: Entry[] = [];
  /** Each of these finished after all that are folded. */
  #waiting: Entry[];

  constructor(entries: Entry[], openings: ReadonlyMap<string, Opening>, steepSeasons: ReadonlySet<number>) {
    for (const [playerId, opening] of openings) this.#climbs.set(playerId, newClimb(opening));
    this.#steepSeasons = steepSeasons;
    this.#waiting = entries;
  }

  add(entry: Entry): void {
    this.#rewindTo(entry);
    this.#waiting.push(entry);
  }

  remove(entry: Entry): void {
    this.#rewindTo(entry);
    this.#waiting.splice(this.#waiting.indexOf(entry), 1);
  }

  /** By player id: everyone with a counted game or an opening rating. */
  climbs(): ReadonlyMap<string, Climb> {
    for (const entry of this.#waiting.toSorted(byFinish)) this.#fold(entry);
    this.#waiting = [];
    return this.#climbs;
  }

  #fold(entry: Entry): void {
    const { game, season, playerIds, winner } = entry;
    const climbs = playerIds.map((id) => this.#climbOf(id));
    const before = climbs.map(ratingOf);
    const after = winner === undefined ? before : rate(before, winner, this.#steepSeasons.has(season));
    climbs.forEach((climb, seat) => {
      climb.played.push(game);
      climb.ratings.push(after[seat] ?? STARTING_RATING);
      count(climb, seat, winner, 1);
    });
    this.#folded.push(entry);
  }

  #rewindTo(target: Entry): void {
    const kept = this.#folded.findLastIndex((entry) => byFinish(entry, target) < 0) + 1;
    for (const entry of this.#folded.splice(kept)) {
      entry.playerIds.forEach((id, seat) => {
        const climb = this.#climbOf(id);
        climb.played.pop();
        climb.ratings.pop();
        count(climb, seat, entry.winner, -1);
        if (climb.played.length === 0 && !climb.opening) this.#climbs.delete(id);
      });
      this.#waiting.push(entry);
    }
  }

  #climbOf(playerId: string): Climb {
    let climb = this.#climbs.get(playerId);
    if (!climb) this.#climbs.set(playerId, (climb = newClimb()));
    return climb;
  }
}

function count(climb: Climb, seat: number, winner: Entry['winner'], times: 1 | -1): void {
  if (winner !== undefined) climb.games += times;
  if (winner === seat) climb.wins += times;
}
