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
  readonly #idsByThread = new Map<string, string>();
  /** The highest number first. Sorted when next needed. */
  #listed: GameSummary[] | undefined;

  /** Returns the numbers whose summaries this changed. */
  update(id: string, game: Game | undefined): Set<number> {
    const old = this.#entries.get(id);
    const fresh = game && summaryOf(game);
    // Most steps only record a message, and must not cost a new fold of the ratings.
    const isSame = old?.summary !== undefined && JSON.stringify(old.summary) === JSON.stringify(fresh);
    const summary = isSame ? old.summary : fresh;
    const threadId = game?.posts.thread?.messageId;

    if (game) this.#entries.set(id, { summary, threadId });
    else this.#entries.delete(id);

    if (game?.status === 'gathering') this.gatheringIds.add(id);
    else this.gatheringIds.delete(id);

    if (old?.threadId) this.#idsByThread.delete(old.threadId);
    if (threadId) this.#idsByThread.set(threadId, id);

    if (isSame) return new Set();
    if (old?.summary ?? summary) this.#listed = undefined;
    // After a lost race for a number, the game that won it may have been loaded first.
    if (old?.summary && this.#byNumber.get(old.summary.number) === old.summary)
      this.#byNumber.delete(old.summary.number);
    if (summary) this.#byNumber.set(summary.number, summary);
    return new Set([old?.summary, summary].flatMap((each) => each?.number ?? []));
  }

  summary(number: number): GameSummary | undefined {
    return this.#byNumber.get(number);
  }

  idOfThread(threadId: string): string | undefined {
    return this.#idsByThread.get(threadId);
  }

  filter(filter: GameFilter): GameSummary[] {
    this.#listed ??= [...this.#byNumber.values()].toSorted((a, b) => b.number - a.number);
    return this.#listed.filter((game) => matches(game, filter));
  }
}
