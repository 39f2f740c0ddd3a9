import type { Environment } from './environment.ts';

/** A clock is a reading, the wall time at which it was taken, and a rate. */
export interface ClockState {
  readingMs: number;
  atMs: number;
  rate: number;
}

/** A wall clock that was further ahead than this was wrong, and must not hold a world's time still. */
const LARGEST_SKEW_MS = 60_000;

const UNSTARTED: ClockState = { readingMs: 0, atMs: 0, rate: 0 };

/** A world's time as this process knows it. No turn is given a time before the last commit's. */
export class WorldClock {
  readonly #isWall: boolean;
  readonly #wall: () => number;
  readonly #longestStrideMs: number;
  #committed = UNSTARTED;
  /** Only while this process holds the world. */
  #running: ClockState | undefined;
  /** The holder's rate, to which the clock returns after a pause. */
  #wantedRate = 0;
  #isPaused = false;

  constructor(kind: 'wall' | 'own', { now, longestStrideMs }: Environment) {
    this.#isWall = kind === 'wall';
    this.#wall = now;
    this.#longestStrideMs = longestStrideMs;
  }

  /** The time for a turn. Without the lease, an own clock stands at its last commit. */
  now(): number {
    if (this.#isWall) return this.notBeforeCommit(this.#wall());
    return this.notBeforeCommit(this.#running ? this.#readAt(this.#wall(), this.#running) : 0);
  }

  notBeforeCommit(readingMs: number): number {
    const committedMs = this.#committed.readingMs;
    const wasWrong = this.#isWall && committedMs > this.#wall() + LARGEST_SKEW_MS;
    return Math.floor(wasWrong ? readingMs : Math.max(readingMs, committedMs));
  }

  /** The time for a display, which also follows a clock that another process runs. */
  estimate(): { nowMs: number; rate: number } {
    if (this.#isWall) return { nowMs: this.now(), rate: 1 };
    const state = this.#running ?? this.#committed;
    const wallMs = this.#wall();
    const rate = wallMs - state.atMs < this.#longestStrideMs ? state.rate : 0;
    return { nowMs: this.notBeforeCommit(this.#readAt(wallMs, state)), rate };
  }

  /** When the wall clock will reach a deadline, unless this process has no clock that is getting there. */
  wallTimeOf(dueMs: number): number | undefined {
    if (this.#isWall) return dueMs;
    if (!this.#running) return undefined;
    const leftMs = dueMs - this.now();
    if (leftMs <= 0) return this.#wall();
    return this.#running.rate > 0 ? this.#wall() + Math.ceil(leftMs / this.#running.rate) : undefined;
  }

  run(rate: number): void {
    const atMs = this.#wall();
    const readingMs = Math.max(
      this.#running ? this.#readAt(atMs, this.#running) : 0,
      this.#committed.readingMs,
    );
    this.#wantedRate = rate;
    this.#running = { readingMs, atMs, rate: this.#isPaused ? 0 : rate };
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    if (this.#running) this.run(this.#wantedRate);
  }

  /** Lets go of the clock. The time since the last commit is forgotten. */
  abandon(): void {
    this.#running = undefined;
  }

  /** What the next commit records, if this process may move the clock. */
  mark(latestTurnMs: number): ClockState | undefined {
    if (this.#isWall) return { readingMs: latestTurnMs, atMs: latestTurnMs, rate: 1 };
    if (this.#running) this.run(this.#wantedRate);
    return this.#running;
  }

  adopt(committed: ClockState | undefined): void {
    this.#committed = committed ?? UNSTARTED;
  }

  #readAt(wallMs: number, { readingMs, atMs, rate }: ClockState): number {
    return readingMs + Math.min(Math.max(wallMs - atMs, 0), this.#longestStrideMs) * rate;
  }
}
