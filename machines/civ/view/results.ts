import type { Opening } from '../member/types.ts';
import { LocalCalendar } from '../rules/time-zones.ts';
import { entryOf, type Entry } from './ladder-game.ts';
import { Ladder } from './ladder.ts';
import { isCounted } from './summary.ts';
import { Tally } from './totals.ts';
import type { GameSummary, Scope } from './types.ts';

/** The results that count, and the folds over them. A fold is made when first asked for, then kept up. */
export class Ledger {
  readonly #entries = new Map<number, Entry>();
  /** One copy of each player's id, which a map finds without comparing its letters. */
  readonly #ids = new Map<string, string>();
  readonly #openings = new Map<string, Opening>();
  readonly #ladders = new Map<Scope, Ladder>();
  readonly #tallies = new Map<Scope, Tally>();
  #steepSeasons = new Set<number>();
  #calendar: LocalCalendar | undefined;

  /** Says what the game with this number now is. */
  enter(number: number, game: GameSummary | undefined): void {
    const old = this.#entries.get(number);
    if (old) this.#change('remove', old);
    if (isCounted(game)) {
      const entry = entryOf(game, (id) => this.#shared(id));
      this.#entries.set(number, entry);
      this.#change('add', entry);
    } else {
      this.#entries.delete(number);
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
      (entries) => new Ladder(entries, this.#openingsIn(scope, entries), this.#steepSeasons),
    );
  }

  tally(scope: Scope, timeZone: string): Tally {
    if (this.#calendar?.timeZone !== timeZone) {
      this.#calendar = new LocalCalendar(timeZone);
      this.#tallies.clear();
    }
    const calendar = this.#calendar;
    return this.#fold(
      this.#tallies,
      scope,
      (entries) =>
        new Tally(
          entries.map(({ game }) => game),
          calendar,
        ),
    );
  }

  #shared(id: string): string {
    if (!this.#ids.has(id)) this.#ids.set(id, id);
    return this.#ids.get(id) ?? id;
  }

  #fold<Fold>(folds: Map<Scope, Fold>, scope: Scope, make: (entries: Entry[]) => Fold): Fold {
    const known = folds.get(scope);
    if (known) return known;
    const entries = [...this.#entries.values()].filter(({ season }) => scope === 'all' || season === scope);
    const fold = make(entries);
    // A scope may come from an address that a visitor typed, so only those with games are kept.
    if (entries.length > 0) folds.set(scope, fold);
    return fold;
  }

  #change(change: 'add' | 'remove', entry: Entry): void {
    if (this.#ladders.has('all') && this.#precedesAnOpening(entry)) this.#ladders.delete('all');
    for (const scope of [entry.season, 'all'] as const) {
      this.#ladders.get(scope)?.[change](entry);
      this.#tallies.get(scope)?.[change](entry.game);
    }
  }

  /** Opening ratings stand in for missing games, so over all time they yield to games of earlier seasons. */
  #openingsIn(scope: Scope, entries: Entry[]): Map<string, Opening> {
    const firstSeason = entries.reduce((first, { season }) => Math.min(first, season), Infinity);
    return new Map(
      [...this.#openings].filter(([, { season }]) =>
        scope === 'all' ? season <= firstSeason : season === scope,
      ),
    );
  }

  #precedesAnOpening(entry: Entry): boolean {
    return [...this.#openings.values()].some(({ season }) => entry.season < season);
  }
}
