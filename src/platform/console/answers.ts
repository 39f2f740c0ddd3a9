/** What the console and `troupe inspect` ask of a game. */
import type { Address, Protocol } from '../../../machines/kit/protocol.ts';
import type { HistoryEntry } from '../../runtime/history.ts';
import type { World } from '../../runtime/world.ts';
import type { Amount, Sum } from '../web/time-sum.tsx';

export const MAX_MATCHES = 30;

/** An actor that a search has found in one world. */
export interface Find {
  address: Address;
  label: string;
  /** What kind of thing it is, in a few words. */
  note: string;
  /** The query is its address, its name or its number, and not just a part of one. */
  isExact: boolean;
}

/** The answer to what an operator most often asks about an actor. */
export interface Explanation {
  question: string;
  /** The first sentence is the short answer. */
  answer: string[];
  /** Amounts of time that the answer rests on. */
  tables: TimeTable[];
  /** Any other arithmetic, line by line. */
  workings?: { title: string; lines: WorkingLine[] }[];
  /** For a field of the context that would mislead by itself, by its path, such as `clock.leftMs`. */
  fieldNotes?: Record<string, string>;
  /** For scripts. They stand at the top of the report's JSON. */
  figures?: Record<string, unknown>;
}

export interface TimeTable {
  title: string;
  rows: Amount[];
  /** What the rows are the changes of. */
  sum?: Sum;
}

export interface WorkingLine {
  label: string;
  address?: Address;
  /** What it came to, such as `+39`. */
  amount: string;
  details: string[];
}

/** Words for what the runtime knows only by an id or a type. None of them may load the world. */
export interface Captions<P extends Protocol = Protocol> {
  world?(world: World<P>): Promise<string | undefined>;
  /** By its key in the outbox. */
  delivery?(world: World<P>, key: string): Promise<{ label: string; address?: Address } | undefined>;
  announcement?(fact: P['fact']): string;
  /** Whether a stored step is of something that never happened, and is not to be shown. */
  isPhantom?(step: HistoryEntry, context: unknown): boolean;
}

/** What a world's page shows, beyond what every world has. */
export interface WorldDescription {
  name?: string;
  /** Actors that are worth a link. */
  actors: { address: Address; label: string }[];
  endings?: { title: string; none: string; rows: ExplainedEnding[] };
}

export interface ExplainedEnding {
  address: Address;
  label: string;
  wallMs: number;
  reason: string;
  /** Everyone who had a hand in it. */
  people: string[];
}
