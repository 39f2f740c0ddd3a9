import type { OpeningRating } from '../member/types.ts';
import { LocalCalendar } from '../rules/time-zones.ts';
import { ladderGameOf, type LadderGame } from './ladder-game.ts';
import { Ladder } from './ladder.ts';
import { isCounted } from './summary.ts';
import { Totals } from './totals.ts';
import type { GameSummary, Scope } from './types.ts';

/** The results that count, and the folds over them. A fold is made when first asked for, then kept up. */
export class Results {
  readonly #entries = new Map<number, LadderGame>();
  /** One copy of each player's id, which a map finds without comparing its letters. */
  readonly #ids = new Map<string, string>();
  readonly #openings = new Map<string, OpeningRating>();
  readonly #ladders = new Map<Scope, Ladder>();
  readonly #totals = new Map<Scope, Totals>();
  #steepSeasons = new Set<number>();
  #calendar: LocalCalendar | undefined;

  /** Says what the game with this number now is. */
  enter(number: number, game: GameSummary | undefined): void {
    const old = this.#entries.get(number);
    if (old) this.#change('remove', old);
    if (isCounted(game)) {
      const entry = ladderGameOf(game, (id) => this.#shared(id));
      this.#entries.set(number, entry);
      this.#change('add', entry);
    } else {
      this.#entries.delete(number);
    }
  }

  setOpening(playerId: string, opening: OpeningRating | undefined): void {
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
      (entries) => new Ladder(entries, this.#openingsIn(scope, entries), this.#steepSeasons),
    );
  }

  totals(scope: Scope, timeZone: string): Totals {
    if (this.#calendar?.timeZone !== timeZone) {
      this.#calendar = new LocalCalendar(timeZone);
      this.#totals.clear();
    }
    const calendar = this.#calendar;
    return this.#fold(
      this.#totals,
      scope,
      (entries) =>
        new Totals(
          entries.map(({ game }) => game),
          calendar,
        ),
    );
  }

  #shared(id: string): string {
    if (!this.#ids.has(id)) this.#ids.set(id, id);
    return this.#ids.get(id) ?? id;
  }

  #fold<Fold>(folds: Map<Scope, Fold>, scope: Scope, make: (entries: LadderGame[]) => Fold): Fold {
    const known = folds.get(scope);
    if (known) return known;
    const entries = [...this.#entries.values()].filter(({ season }) => scope === 'all' || season === scope);
    const fold = make(entries);
    // A scope may come from an address that a visitor typed, so only those with games are kept.
    if (entries.length > 0) folds.set(scope, fold);
    return fold;
  }

  #change(change: 'add' | 'remove', entry: LadderGame): void {
    if (this.#ladders.has('all') && this.#precedesAnOpening(entry)) this.#ladders.delete('all');
    for (const scope of [entry.season, 'all'] as const) {
      this.#ladders.get(scope)?.[change](entry);
      this.#totals.get(scope)?.[change](entry.game);
    }
  }

  /** Opening ratings stand in for missing games, so over all time they yield to games of earlier seasons. */
  #openingsIn(scope: Scope, entries: LadderGame[]): Map<string, OpeningRating> {
    const firstSeason = entries.reduce((first, { season }) => Math.min(first, season), Infinity);
    return new Map(
      [...this.#openings].filter(([, { season }]) =>
        scope === 'all' ? season <= firstSeason : season === scope,
      ),
    );
  }

  #precedesAnOpening(entry: LadderGame): boolean {
    return [...this.#openings.values()].some(({ season }) => entry.season < season);
  }
}
