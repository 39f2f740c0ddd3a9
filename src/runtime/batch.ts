import { Draft } from './draft.ts';
import type { Arrival } from './history-writer.ts';
import type { Replica } from './replica.ts';
import { Turn, type Fact } from './turn.ts';

/** A commit stops taking turns once it carries this much text. */
const FULL_COMMIT_SIZE = 1_000_000;

export interface Task<T = unknown> {
  cause: string;
  /** Runs again after a conflict, so it must touch nothing but the turn. */
  work(turn: Turn): T;
  eventId?: string;
  /** The lease without which the task may not run. */
  holder?: string;
  /** A `read` that throws is its caller's business alone. A `pulse` is committed though it writes nothing. */
  nature?: 'read' | 'pulse';
}

export const DUPLICATE = Symbol('duplicate');

export interface Request extends Arrival {
  task: Task;
  /** The store has seen its event's id before. */
  isDuplicate: boolean;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Only a turn that ran has `facts`. The turn itself is let go, which spares the garbage collector. */
export type Outcome = { request: Request; facts?: Fact[] } & ({ result: unknown } | { error: unknown });

/** The turns that share one commit. Nobody hears of their outcomes until it is confirmed. */
export class Batch {
  readonly draft = new Draft();
  readonly outcomes: Outcome[] = [];
  /** How overdue each timer was when it fired, on the world's clock. */
  readonly latenessMs: number[] = [];
  /** The time of the latest turn. */
  nowMs: number;
  /** The lease under which its turns ran. */
  readonly holder: string | undefined;
  readonly #replica: Replica;
  #hasPulse = false;

  constructor(replica: Replica, notBeforeMs: number, holder: string | undefined) {
    this.holder = holder;
    this.#replica = replica;
    this.nowMs = notBeforeMs;
  }

  get isFull(): boolean {
    return this.draft.size >= FULL_COMMIT_SIZE;
  }

  get needsCommit(): boolean {
    return this.#hasPulse || !this.draft.isEmpty;
  }

  refuse(request: Request, error: unknown): void {
    this.outcomes.push({ request, error });
  }

  run(request: Request): void {
    const { task, cause, wallMs, seed } = request;
    if (request.isDuplicate || (task.eventId !== undefined && this.draft.eventIds.get(task.eventId))) {
      this.outcomes.push({ request, result: DUPLICATE });
      return;
    }
    this.nowMs = Math.max(this.nowMs, request.nowMs);
    const turn = new Turn(this.#replica, { cause, wallMs, seed, nowMs: this.nowMs });
    const savepoint = this.#replica.savepoint();
    try {
      this.outcomes.push({ request, facts: turn.facts, result: task.work(turn) });
      this.latenessMs.push(...turn.latenessMs);
      if (task.eventId !== undefined) this.draft.eventIds.set(task.eventId, true);
      if (task.nature === 'pulse') this.#hasPulse = true;
    } catch (error) {
      this.#replica.rollBack(savepoint);
      if (task.nature === 'read') return this.refuse(request, error);
      // It may have failed only because it has already taken effect.
      if (task.eventId !== undefined) this.draft.eventIds.set(task.eventId, false);
      turn.fail(error);
      this.outcomes.push({ request, facts: [], error });
    }
    for (const write of turn.writes) this.draft.add(write);
  }
}
