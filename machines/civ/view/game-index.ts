import type { Game } from '../game/types.ts';
import { matches, summaryOf } from './summary.ts';
import type { GameFilter, GameSummary } from './types.ts';

interface Entry {
  summary: GameSummary | undefined;
  threadId: string | undefined;
}

/** Finds games without opening their snapshots. */
export class GameIndex {
  readonly gatheringIds = new Set<string>();
  readonly #entries = new Map<string, Entry>();
  readonly #byNumber = new Map<number, GameSummary>();
  readonly #byPlayer = new Map<string, Set<GameSummary>>();
  readonly #idsByThread = new Map<string, string>();
  /** Sorted when next needed. */
  #newestFirst: GameSummary[] | undefined;

  /** Returns the numbers whose summaries this changed. */
  update(id: string, game: Game | undefined): Set<number> {
    const old = this.#entries.get(id);
    const fresh = game && summaryOf(game);
    // Most steps only record a message, and must not cost a new fold of the ratings.
    const isSame = old?.summary !== undefined && JSON.stringify(old.summary) === JSON.stringify(fresh);
    const threadId = game?.posts.thread?.messageId;

    if (game) this.#entries.set(id, { summary: isSame ? old.summary : fresh, threadId });
    else this.#entries.delete(id);

    if (game?.status === 'gathering') this.gatheringIds.add(id);
    else this.gatheringIds.delete(id);

    if (old?.threadId) this.#idsByThread.delete(old.threadId);
    if (threadId) this.#idsByThread.set(threadId, id);

    if (isSame) return new Set();
    if (old?.summary) this.#unlist(old.summary);
    if (fresh) this.#list(fresh);
    return new Set([old?.summary, fresh].flatMap((summary) => summary?.number ?? []));
  }

  summary(number: number): GameSummary | undefined {
    return this.#byNumber.get(number);
  }

  idOfThread(threadId: string): string | undefined {
    return this.#idsByThread.get(threadId);
  }

  /** The highest number first. */
  filter(filter: GameFilter): GameSummary[] {
    const candidates =
      filter.playerId === undefined
        ? (this.#newestFirst ??= newestFirst(this.#byNumber.values()))
        : newestFirst(this.#byPlayer.get(filter.playerId) ?? []);
    return candidates.filter((game) => matches(game, filter));
  }

  #list(game: GameSummary): void {
    this.#byNumber.set(game.number, game);
    for (const { id } of game.seats) this.#byPlayer.set(id, (this.#byPlayer.get(id) ?? new Set()).add(game));
    this.#newestFirst = undefined;
  }

  #unlist(game: GameSummary): void {
    // After a lost race for a number, the game that won it may have been loaded first.
    if (this.#byNumber.get(game.number) === game) this.#byNumber.delete(game.number);
    for (const { id } of game.seats) this.#byPlayer.get(id)?.delete(game);
    this.#newestFirst = undefined;
  }
}

function newestFirst(games: Iterable<GameSummary>): GameSummary[] {
  return [...games].toSorted((a, b) => b.number - a.number);
}
