import type { Opening } from '../member/types.ts';
import { LocalCalendar } from '../rules/time-zones.ts';
import { Ladder } from './ladder.ts';
import { byFinish, isCounted, type CountedGame } from './summary.ts';
import { Tally } from './tally.ts';
import type { GameSummary, Scope } from './types.ts';

function scopesOf({ season }: CountedGame): Scope[] {
  return [season, 'all'];
}

/**
 * The results that count, and the folds over them. A fold is made when it is first asked for. A new result is
 * then added to it, while a change to the past throws the ratings away, to be folded again when next needed.
 */
export class Ledger {
  readonly #games = new Map<number, CountedGame>();
  readonly #openings = new Map<string, Opening>();
  readonly #ladders = new Map<Scope, Ladder>();
  readonly #tallies = new Map<Scope, Tally>();
  #steepSeasons = new Set<number>();
  #calendar: LocalCalendar | undefined;
  /** No game that a ladder holds finished after this one. */
  #latest: CountedGame | undefined;

  /** Says what the game with this number now is. */
  enter(number: number, game: GameSummary | undefined): void {
    const old = this.#games.get(number);
    if (old) this.#retract(old);
    if (isCounted(game)) this.#add(game);
    else this.#games.delete(number);
  }

  setOpening(playerId: string, opening: Opening | undefined): void {
    if (JSON.stringify(opening) === JSON.stringify(this.#openings.get(playerId))) return;
    if (opening) this.#openings.set(playerId, opening);
    else this.#openings.delete(playerId);
    this.#ladders.clear();
  }

  setSteepSeasons(seasons: number[]): void {
    if (seasons.join() === [...this.#steepSeasons].join()) return;
    this.#steepSeasons = new Set(seasons);
    this.#ladders.clear();
  }

  ladder(scope: Scope): Ladder {
    const known = this.#ladders.get(scope);
    if (known) return known;
    const games = this.#gamesIn(scope).toSorted(byFinish);
    const ladder = new Ladder(this.#openingsIn(scope, games), this.#steepSeasons);
    for (const game of games) ladder.add(game);
    // Scopes come from addresses on the site, so only those with games are kept.
    if (games.length > 0) this.#ladders.set(scope, ladder);
    return ladder;
  }

  tally(scope: Scope, timeZone: string): Tally {
    if (this.#calendar?.timeZone !== timeZone) {
      this.#calendar = new LocalCalendar(timeZone);
      this.#tallies.clear();
    }
    const known = this.#tallies.get(scope);
    if (known) return known;
    const games = this.#gamesIn(scope);
    const tally = new Tally(this.#calendar);
    for (const game of games) tally.count(game, 1);
    if (games.length > 0) this.#tallies.set(scope, tally);
    return tally;
  }

  #add(game: CountedGame): void {
    this.#games.set(game.number, game);
    const isLatest = !this.#latest || byFinish(this.#latest, game) < 0;
    if (isLatest) this.#latest = game;
    if (this.#ladders.has('all') && this.#precedesAnOpening(game)) this.#ladders.delete('all');
    for (const scope of scopesOf(game)) {
      this.#tallies.get(scope)?.count(game, 1);
      if (isLatest) this.#ladders.get(scope)?.add(game);
      else this.#ladders.delete(scope);
    }
  }

  #retract(game: CountedGame): void {
    for (const scope of scopesOf(game)) {
      this.#tallies.get(scope)?.count(game, -1);
      this.#ladders.delete(scope);
    }
  }

  #precedesAnOpening(game: CountedGame): boolean {
    return [...this.#openings.values()].some(({ season }) => game.season < season);
  }

  #gamesIn(scope: Scope): CountedGame[] {
    return [...this.#games.values()].filter(({ season }) => scope === 'all' || season === scope);
  }

  /** Opening ratings stand in for games that are missing, so over all time they yield to earlier seasons' games. */
  #openingsIn(scope: Scope, games: CountedGame[]): Map<string, Opening> {
    const firstSeason = games.reduce((first, { season }) => Math.min(first, season), Infinity);
    return new Map(
      [...this.#openings].filter(([, { season }]) =>
        scope === 'all' ? season <= firstSeason : season === scope,
      ),
    );
  }
}
