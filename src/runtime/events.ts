import type { EventEmitter } from 'node:events';
import type { Problem } from './problem.ts';

export interface WorldRef {
  worldId: string;
  game: string;
}

export interface CommitReport extends WorldRef {
  durationMs: number;
  nextDueMs: number | undefined;
  outboxKeys: string[];
}

/** What the runtime tells logs, metrics and the job queues. */
export type RuntimeEvents = EventEmitter<{
  turns: [WorldRef & { count: number }];
  commit: [CommitReport];
  conflict: [WorldRef];
  /** Lateness is in wall time. */
  timer: [WorldRef & { latenessMs: number }];
  /** A turn threw, and was dropped. */
  failure: [WorldRef & { cause: string; error: unknown }];
  /** The store did not answer. The world will try again. */
  outage: [WorldRef & { error: unknown }];
  /** This release cannot use the world's data. */
  refusal: [WorldRef & { error: Problem }];
}>;
