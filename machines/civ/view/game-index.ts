import { holdersOf } from '../game/queries.ts';
import type { Game } from '../game/types.ts';
import { matches, summaryOf } from './summary.ts';
import type { GameFilter, GameSummary } from './types.ts';

/** Finds games without opening their snapshots. */
export class GameIndex {
  readonly gatheringIds = new Set<string>();
  readonly #byId = new Map<string, GameSummary>();
  readonly #byNumber = new Map<number, GameSummary>();
  readonly #byPlayer = new Map<string, Set<GameSummary>>();
  /** Sorted when next needed. */
  #newestFirst: GameSummary[] | undefined;

  /** Returns the numbers whose summaries this changed. */
  update(id: string, game: Game | undefined): Set<number> {
    if (game?.status === 'gathering') this.gatheringIds.add(id);
    else this.gatheringIds.delete(id);

    const old = this.#byId.get(id);
    const fresh = game && summaryOf(game);
    // Many steps change nothing that counts, and must not cost a new fold of the ratings.
    if (old && JSON.stringify(old) === JSON.stringify(fresh)) return new Set();
    if (old) this.#unlist(old);
    if (fresh) this.#list(fresh);
    return new Set([old, fresh].flatMap((summary) => summary?.number ?? []));
  }

  summary(number: number): GameSummary | undefined {
    return this.#byNumber.get(number);
  }

  /** The highest number first. */
  filter(filter: GameFilter): GameSummary[] {
    const candidates =
      filter.playerId === undefined ? this.#all() : newestFirst(this.#byPlayer.get(filter.playerId) ?? []);
    return candidates.filter((game) => matches(game, filter));
  }

  get highestNumber(): number {
    return this.#all()[0]?.number ?? 0;
  }

  #all(): GameSummary[] {
    return (this.#newestFirst ??= newestFirst(this.#byNumber.values()));
  }

  #list(game: GameSummary): void {
    this.#byId.set(game.id, game);
    this.#byNumber.set(game.number, game);
    for (const { id } of game.seats.flatMap(holdersOf))
      this.#byPlayer.set(id, (this.#byPlayer.get(id) ?? new Set()).add(game));
    this.#newestFirst = undefined;
  }

  #unlist(game: GameSummary): void {
    this.#byId.delete(game.id);
    // After a lost race for a number, the game that won it may have been loaded first.
    if (this.#byNumber.get(game.number) === game) this.#byNumber.delete(game.number);
    for (const { id } of game.seats.flatMap(holdersOf)) this.#byPlayer.get(id)?.delete(game);
    this.#newestFirst = undefined;
  }
}

function newestFirst(games: Iterable<GameSummary>): GameSummary[] {
  return [...games].toSorted((a, b) => b.number - a.number);
}
