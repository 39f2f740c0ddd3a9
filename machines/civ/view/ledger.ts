import type { Opening } from '../member/types.ts';
import { LocalCalendar } from '../rules/time-zones.ts';
import { Ladder } from './ladder.ts';
import { isCounted, type CountedGame } from './summary.ts';
import { Tally } from './tally.ts';
import type { GameSummary, Scope } from './types.ts';

/** The results that count, and the folds over them. A fold is made when first asked for, then kept up. */
export class Ledger {
  readonly #games = new Map<number, CountedGame>();
  readonly #openings = new Map<string, Opening>();
  readonly #ladders = new Map<Scope, Ladder>();
  readonly #tallies = new Map<Scope, Tally>();
  #steepSeasons = new Set<number>();
  #calendar: LocalCalendar | undefined;

  /** Says what the game with this number now is. */
  enter(number: number, game: GameSummary | undefined): void {
    const old = this.#games.get(number);
    if (old) this.#change('remove', old);
    if (isCounted(game)) {
      this.#games.set(number, game);
      this.#change('add', game);
    } else {
      this.#games.delete(number);
    }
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
    return this.#fold(
      this.#ladders,
      scope,
      (games) => new Ladder(games, this.#openingsIn(scope, games), this.#steepSeasons),
    );
  }

  tally(scope: Scope, timeZone: string): Tally {
    if (this.#calendar?.timeZone !== timeZone) {
      this.#calendar = new LocalCalendar(timeZone);
      this.#tallies.clear();
    }
    const calendar = this.#calendar;
    return this.#fold(this.#tallies, scope, (games) => new Tally(games, calendar));
  }

  #fold<Fold>(folds: Map<Scope, Fold>, scope: Scope, make: (games: CountedGame[]) => Fold): Fold {
    const known = folds.get(scope);
    if (known) return known;
    const games = [...this.#games.values()].filter(({ season }) => scope === 'all' || season === scope);
    const fold = make(games);
    // A scope may come from an address that a visitor typed, so only those with games are kept.
    if (games.length > 0) folds.set(scope, fold);
    return fold;
  }

  #change(change: 'add' | 'remove', game: CountedGame): void {
    if (this.#ladders.has('all') && this.#precedesAnOpening(game)) this.#ladders.delete('all');
    for (const scope of [game.season, 'all'] as const) {
      this.#ladders.get(scope)?.[change](game);
      this.#tallies.get(scope)?.[change](game);
    }
  }

  /** Opening ratings stand in for missing games, so over all time they yield to games of earlier seasons. */
  #openingsIn(scope: Scope, games: CountedGame[]): Map<string, Opening> {
    const firstSeason = games.reduce((first, { season }) => Math.min(first, season), Infinity);
    return new Map(
      [...this.#openings].filter(([, { season }]) =>
        scope === 'all' ? season <= firstSeason : season === scope,
      ),
    );
  }

  #precedesAnOpening(game: CountedGame): boolean {
    return [...this.#openings.values()].some(({ season }) => game.season < season);
  }
}
