import type { OpeningRating } from '../member/types.ts';
import { rate, STARTING_RATING } from '../rules/rating.ts';
import { byFinish, type LadderGame } from './ladder-game.ts';
import type { CountedGame } from './summary.ts';

/** One player's way through a season, or through all of them. */
export interface Career {
  opening: OpeningRating | undefined;
  /** Every counted game, Duels too, in order of finishing. */
  played: CountedGame[];
  /** The rating before each of those games, and after the last. */
  ratings: number[];
  /** Rated games and wins, those of an opening rating included. */
  games: number;
  wins: number;
}

export function newCareer(opening?: OpeningRating): Career {
  const { rating = STARTING_RATING, games = 0, wins = 0 } = opening ?? {};
  return { opening, played: [], ratings: [rating], games, wins };
}

export function ratingOf(career: Career | undefined): number {
  return career?.ratings.at(-1) ?? STARTING_RATING;
}

/**
 * The fold of results into ratings. A change winds it back to just before the game concerned, and the next
 * reader folds on from there, so a change costs as much as the games that finished after it.
 */
export class Ladder {
  readonly #careers = new Map<string, Career>();
  readonly #steepSeasons: ReadonlySet<number>;
  readonly #folded: LadderGame[] = [];
  /** Each of these finished after all that are folded. */
  #waiting: LadderGame[];

  constructor(
    entries: LadderGame[],
    openings: ReadonlyMap<string, OpeningRating>,
    steepSeasons: ReadonlySet<number>,
  ) {
    for (const [playerId, opening] of openings) this.#careers.set(playerId, newCareer(opening));
    this.#steepSeasons = steepSeasons;
    this.#waiting = entries;
  }

  add(entry: LadderGame): void {
    this.#rewindTo(entry);
    this.#waiting.push(entry);
  }

  remove(entry: LadderGame): void {
    this.#rewindTo(entry);
    this.#waiting.splice(this.#waiting.indexOf(entry), 1);
  }

  /** By player id: everyone with a counted game or an opening rating. */
  careers(): ReadonlyMap<string, Career> {
    for (const entry of this.#waiting.toSorted(byFinish)) this.#fold(entry);
    this.#waiting = [];
    return this.#careers;
  }

  #fold(entry: LadderGame): void {
    const { game, season, playerIds, winner } = entry;
    const careers = playerIds.map((id) => this.#careerOf(id));
    const before = careers.map(ratingOf);
    const after = winner === undefined ? before : rate(before, winner, this.#steepSeasons.has(season));
    careers.forEach((career, seat) => {
      career.played.push(game);
      career.ratings.push(after[seat] ?? STARTING_RATING);
      count(career, seat, winner, 1);
    });
    this.#folded.push(entry);
  }

  #rewindTo(target: LadderGame): void {
    const kept = this.#folded.findLastIndex((entry) => byFinish(entry, target) < 0) + 1;
    for (const entry of this.#folded.splice(kept)) {
      entry.playerIds.forEach((id, seat) => {
        const career = this.#careerOf(id);
        career.played.pop();
        career.ratings.pop();
        count(career, seat, entry.winner, -1);
        if (career.played.length === 0 && !career.opening) this.#careers.delete(id);
      });
      this.#waiting.push(entry);
    }
  }

  #careerOf(playerId: string): Career {
    let career = this.#careers.get(playerId);
    if (!career) this.#careers.set(playerId, (career = newCareer()));
    return career;
  }
}

function count(career: Career, seat: number, winner: LadderGame['winner'], times: 1 | -1): void {
  if (winner !== undefined) career.games += times;
  if (winner === seat) career.wins += times;
}
