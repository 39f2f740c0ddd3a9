import { whoIs, type Character } from '../character.ts';
import type { Notice } from '../facts.ts';
import { at, livePlaces, placeOf, type PlaceId } from '../rules/seats.ts';
import type { PlayerActionArgs } from './types.ts';

type Unaddressed<N> = N extends Notice ? Omit<N, 'to' | 'who'> : never;

export function addressOf(character: Character, place: PlaceId, nick: string): Pick<Notice, 'to' | 'who'> {
  return {
    to: { ...at(place), nick, ...(character.locale && { locale: character.locale }) },
    who: whoIs(character),
  };
}

/** Tells whoever has one seat, by default in the place where the event happened. */
export function notifySeat(
  { context, event, effects }: PlayerActionArgs,
  notice: Unaddressed<Notice>,
  place = placeOf(event),
): void {
  const seat = context.seats?.[place];
  if (!seat) return;
  const { to, who } = addressOf(context, place, seat.nick);
  effects.tell({ to, who, ...notice });
}

/** Tells every live seat. An NPC has none. */
export function notify(args: PlayerActionArgs, notice: Unaddressed<Notice>): void {
  for (const place of livePlaces(args.context.seats)) notifySeat(args, notice, place);
}
