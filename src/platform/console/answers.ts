/** What the console and `troupe inspect` ask of a game. */
import type { Address } from '../../../machines/kit/protocol.ts';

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
  tables: { title: string; rows: { label: string; seconds: number }[] }[];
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
