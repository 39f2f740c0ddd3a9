import type { Rules } from './book.ts';
import { compound } from './growth.ts';

export const PENALTIES = ['message', 'nick', 'part', 'kick', 'quit', 'logout', 'quest'] as const;
export type Penalty = (typeof PENALTIES)[number];

/** Total seconds charged, by kind. */
export type Penalties = Record<Penalty, number>;

export const NO_PENALTIES: Penalties = {
  message: 0,
  nick: 0,
  part: 0,
  kick: 0,
  quit: 0,
  logout: 0,
  quest: 0,
};

/** The base is one of `rules.penalties`, times a message's length. */
export function penaltySeconds(base: number, level: number, rules: Rules): number {
  // At a very high level the exact figure has thousands of digits.
  if (base * rules.penaltyStep ** level > 2 * rules.penaltyCapSeconds) return rules.penaltyCapSeconds;
  return Math.min(compound(base, rules.penaltyStep, level), rules.penaltyCapSeconds);
}

/** What a message counts as where its text is hidden from the game. */
export const HIDDEN_MESSAGE_LENGTH = 20;

/** In code points, so that Cyrillic and emoji cost what Latin letters do. */
export function lengthOf(text: string): number {
  return Array.from(text).length;
}
