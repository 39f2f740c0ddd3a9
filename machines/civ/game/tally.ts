/** What a game's players can put to a vote, and how many of them it takes. */
import type { Options, Settings } from '../guild/types.ts';
import { isModerator, type Caller, type Person } from '../rules/authority.ts';
import type { Victory } from '../rules/result.ts';
import type { GameContext } from './types.ts';

export interface Claim {
  winnerId: string;
  victory: Victory;
  turns: number;
}

export interface Substitution {
  leaver: Person;
  substitute: Person;
}

/** An `invitation` is a substitution that has been settled, but for the substitute's own word. */
export type Motion =
  | ({ type: 'result' } & Claim)
  | { type: 'cancellation' }
  | ({ type: 'substitution' | 'invitation' } & Substitution);

export interface Vote {
  /** From 1 in each game. A ballot names it, so that a late press cannot count in the next vote. */
  number: number;
  motion: Motion;
  by: Person;
  untilMs: number;
  agreedIds: string[];
  objectedIds: string[];
  /** Its proposer has had the floor in this game before. */
  isRepeat?: true;
}

/** `approved` is by a moderator, and `disputed` calls the moderators. */
export type VoteOutcome =
  | 'passed'
  | 'approved'
  | 'unopposed'
  | 'disputed'
  | 'rejected'
  | 'withdrawn'
  | 'overtaken'
  | 'lapsed';

/** A moderator decides at once. */
export function needsVote(
  caller: Caller,
  server: { options: Options; settings: Settings | undefined },
): boolean {
  return server.options.votes && !isModerator(caller, server.settings);
}

/** Or else a loser could hold the result off for ever, with one proposal after another. */
export function yieldsToResult(vote: Vote | null): boolean {
  return vote?.isRepeat === true && vote.motion.type !== 'result';
}

export function voteOf({ id, vote }: GameContext): Vote {
  if (!vote) throw new RangeError(`Game ${id} has no vote`);
  return vote;
}

/** Two thirds for a cancellation, and otherwise more than half. */
export function votesNeeded({ seats }: GameContext, { type }: Motion): number {
  return type === 'cancellation' ? Math.ceil((2 * seats.length) / 3) : Math.floor(seats.length / 2) + 1;
}

/** A player's latest word counts. */
export function withBallot(vote: Vote, playerId: string, agrees: boolean): Vote {
  const others = (ids: string[]): string[] => ids.filter((id) => id !== playerId);
  return {
    ...vote,
    agreedIds: [...others(vote.agreedIds), ...(agrees ? [playerId] : [])],
    objectedIds: [...others(vote.objectedIds), ...(agrees ? [] : [playerId])],
  };
}

export function isInvited({ vote }: GameContext, memberId: string): boolean {
  return vote?.motion.type === 'invitation' && vote.motion.substitute.id === memberId;
}
