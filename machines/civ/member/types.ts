import type { Caller, Person } from '../rules/authority.ts';
import type { ReplacePlayer } from '../rules/succession.ts';

/** Where a player stood when their league moved in with standings instead of games. */
export interface OpeningRating {
  season: number;
  rating: number;
  games: number;
  wins: number;
}

export interface Suspension {
  untilMs: number;
  /** Null once the member has been erased. */
  reason: string | null;
}

/** A suspension as the member's record keeps it. */
export interface Sentence {
  by: Person;
  atMs: number;
  days: number;
  reason: string;
  pardon: { by: Person; atMs: number } | null;
}

export interface MemberContext extends Person {
  steamId: string | null;
  /** The seasons in which they signed up for a game. */
  seasons: number[];
  opening: OpeningRating | null;
  /** The import that last wrote to them, and how they stood before it. */
  imported?: { number: number; isNew: boolean; seasons: number[]; opening: OpeningRating | null };
  suspension: Suspension | null;
  /** Oldest first. */
  suspensions: Sentence[];
  /** The players who were merged into them. An import follows these here, and an erasure takes them along. */
  formerly?: Person[];
  /** While their erasure waits for games in play: when it stops waiting. */
  erasureDueMs?: number;
  /** When they last called others to a rematch. */
  rematchesMs?: number[];
}

/** What passes to an heir along with the games. */
export type Estate = Pick<
  MemberContext,
  'seasons' | 'opening' | 'steamId' | 'suspensions' | 'imported' | 'formerly'
>;

export interface Member extends MemberContext {
  hasLeft: boolean;
}

export interface MemberRecord extends Person {
  seasons: number[];
  opening?: OpeningRating;
}

export type MemberEvent =
  /** Null unlinks. */
  | { type: 'linkSteam'; by: Caller; steamId: string | null }
  /** `name` serves for someone who has never played. */
  | { type: 'suspend'; by: Caller; name: string; days: number; reason: string }
  | { type: 'pardon'; by: Caller }
  /** Unconfirmed, it changes nothing and is answered with `confirmationNeeded`. */
  | { type: 'merge'; by: Caller; heir: Person; confirmed: boolean }
  /** Null for the operator. */
  | { type: 'erase'; by: Caller | null }
  | { type: 'cancelErasure'; by: Caller }
  /** From a member who was merged into this one, or erased. */
  | { type: 'inherit'; name: string; estate: Estate }
  | { type: 'inheritSuspension'; suspension: Suspension }
  | ReplacePlayer
  | { type: 'gameEnded' }
  | { type: 'seasonUndone'; season: number }
  /** From Discord, about a member whom the view knows: they are on the server under this name, or gone. */
  | { type: 'seen'; name: string }
  | { type: 'left' }
  /** From a game. */
  | { type: 'enrolled'; name: string; season: number }
  /** From the guild. */
  | { type: 'calledRematch' }
  | { type: 'import'; record: MemberRecord; importNumber: number }
  | { type: 'undoImport'; importNumber: number };
