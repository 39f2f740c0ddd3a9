import { whoIs, type Character, type Who } from '../character.ts';
import type { Notice, Recipient } from '../facts.ts';
import type { PlayerActionArgs } from './types.ts';

type Unaddressed<N> = N extends Notice ? Omit<N, 'to' | 'who'> : never;

export function addressOf(character: Character, nick: string): { to: Recipient; who: Who } {
  return { to: { nick, ...(character.locale && { locale: character.locale }) }, who: whoIs(character) };
}

/** An NPC has nobody to tell. */
export function notify({ context, effects }: PlayerActionArgs, notice: Unaddressed<Notice>): void {
  if (!context.identity) return;
  const { to, who } = addressOf(context, context.identity.nick);
  effects.tell({ to, who, ...notice });
}
