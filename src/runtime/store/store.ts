/** What the runtime needs of a database. Each call is atomic, and any of them may be repeated. */
import type { Census } from '../census.ts';
import type { ClockState } from '../clock.ts';
import type { Versions } from '../versions.ts';

/** The head of a world that has no commit yet. */
export const NO_HEAD = '';
/** A copy that is more commits behind than this loads the world afresh. */
export const COMMIT_LOG_LENGTH = 4096;
/** `changesSince` stops after the commit that takes it past this many records. */
export const CHANGES_PER_PAGE = 4000;
export const EVENT_ID_WINDOW_MS = 60 * 60 * 1000;
export const LEASE_MS = 10_000;

export interface Meta {
  head: string;
  holder?: string;
  versions?: Versions;
  clock?: ClockState;
  census?: Census;
}

export interface ListChange {
  /** Applied before the new entries. */
  isErased: boolean;
  /** Oldest first. */
  entries: string[];
  cap: number;
  /** A number sets the list's life, and `Infinity` takes that back. */
  lifeMs?: number;
}

export interface Writes {
  /** Here and in `deadlines`, no value means removal. */
  records: Map<string, string | undefined>;
  deadlines: Map<string, number | undefined>;
  lists: Map<string, ListChange>;
  outbox: Map<string, string>;
  /** None may have been seen before. Those marked true, whose turns succeeded, are remembered. */
  eventIds: Map<string, boolean>;
}

export interface Commit extends Writes {
  id: string;
  parent: string;
  /** One writer sends one commit at a time, so its last commit's id is enough to recognise a resend. */
  writer: string;
  /** Where given, the commit needs this lease and renews it. */
  holder?: string;
  wallMs: number;
  meta: Pick<Meta, 'versions' | 'clock' | 'census'>;
}

export type Verdict =
  | { status: 'committed'; nextDueMs: number | undefined }
  | { status: 'conflict' | 'leaseLost' }
  | { status: 'duplicate'; eventIds: string[] };

export type Records = [key: string, text: string | undefined][];

export interface Changes {
  meta: Meta;
  /** How far the log was read. The records are consistent only once this is `meta.head`. */
  reached: string;
  records: Records;
  /** How many the world has at `meta.head`. */
  recordCount: number;
}

export interface Agenda {
  /** The earliest first. */
  due: string[];
  /** The earliest deadline, due or not. */
  nextDueMs: number | undefined;
}

export interface OutboxEntry {
  key: string;
  text: string;
  /** The note of the last failed attempt. */
  failure?: string;
}

export interface Store {
  /** Fails instead if the world's first commit would be refused, which would leave an empty world listed. */
  register(worldId: string, game: string, first?: Commit): Promise<void>;
  /** The game of each registered world. */
  worlds(): Promise<Map<string, string>>;

  meta(worldId: string): Promise<Meta>;
  record(worldId: string, key: string): Promise<string | undefined>;
  /** Some records may come twice, and some not at all if the store restarts or moves. `copyWorld` copes with both. */
  scan(worldId: string): AsyncIterable<Records>;
  /** Nothing, when the log does not reach back to that head. */
  changesSince(worldId: string, head: string): Promise<Changes | undefined>;
  commit(worldId: string, commit: Commit): Promise<Verdict>;

  agenda(worldId: string, nowMs: number, limit: number): Promise<Agenda>;
  /** Newest first. */
  list(worldId: string, name: string, limit?: number): Promise<string[]>;
  /** Many whole lists in one call. */
  lists(worldId: string, names: string[]): Promise<string[][]>;

  outbox(worldId: string): Promise<OutboxEntry[]>;
  outboxEntry(worldId: string, key: string): Promise<OutboxEntry | undefined>;
  /**
   * Removes the entry if it still holds this text, and tells whether it did. Otherwise the late delivery may
   * have overwritten a newer one, so the entry is put back or altered, and no delivery now under way can remove it.
   */
  acknowledge(worldId: string, key: string, text: string): Promise<boolean>;
  noteFailure(worldId: string, key: string, failure: string): Promise<void>;

  /** Succeeds when the lease is free, has lapsed, or is held by `holder` or `deadHolder`. */
  acquire(worldId: string, holder: string, deadHolder?: string): Promise<boolean>;
  release(worldId: string, holder: string): Promise<void>;
}
