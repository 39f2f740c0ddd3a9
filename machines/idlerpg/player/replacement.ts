/** What an import that overwrites a character makes of it. */
import type { Character } from '../character.ts';
import { start } from '../rules/clock.ts';
import { livePlaces, MAIN_PLACE, vacated, type Seats } from '../rules/seats.ts';

type Born = Pick<Character, 'createdWallMs'>;

/** A namesake that was created in the same second is the same character, from an earlier import or an export. */
export function isEarlierSelf(stored: Born, imported: Born): boolean {
  return Math.floor(stored.createdWallMs / 1000) * 1000 === imported.createdWallMs;
}

/** A file has one seat, with no account. */
function keptSeats({ seats = {} }: Character, imported: Character): Seats {
  const [own, given] = [seats[MAIN_PLACE], imported.seats?.[MAIN_PLACE]];
  const seat = given ?? (own && vacated(own, 'loggedOut'));
  return { ...seats, ...(seat && { [MAIN_PLACE]: { ...seat, account: own?.account } }) };
}

/** The same character keeps what a file cannot hold. */
export function replacementOf(stored: Character, imported: Character, nowMs: number): Character {
  if (!isEarlierSelf(stored, imported)) return imported;
  const seats = keptSeats(stored, imported);
  return {
    ...imported,
    createdWallMs: stored.createdWallMs,
    achievements: (stored.achievements ?? 0) | (imported.achievements ?? 0) || undefined,
    locale: stored.locale,
    seats,
    ...(livePlaces(seats).length > 0 && { clock: start(imported.clock, nowMs), loginMs: nowMs }),
  };
}
