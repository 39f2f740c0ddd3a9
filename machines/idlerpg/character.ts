/** A character as it is stored, and as others see it. */
import { secondsIdled, secondsLeft, type Clock } from './rules/clock.ts';
import { itemsOf, itemSum, type Gear, type Item } from './rules/items.ts';
import { NO_PENALTIES, type Penalties } from './rules/penalties.ts';
import { livePlaces, type PlaceId, type Seats } from './rules/seats.ts';

/** Small and dense, since it is also the character's place in the map's buffer. An erased one is used again. */
export type PlayerId = number;

export const ALIGNMENTS = ['good', 'neutral', 'evil'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

/** The player machine's tags, of which a stored state has one. From `split` and `away` a join is enough to come back. */
export const PRESENCES = ['online', 'split', 'away', 'loggedOut', 'benched', 'deleted'] as const;
export type Presence = (typeof PRESENCES)[number];

/** The player machine's context. */
export interface Character {
  id: PlayerId;
  name: string;
  class: string;
  /** The password's hash, in whatever form the edge made it. Without one there is no LOGIN. */
  secret?: string;
  level: number;
  clock: Clock;
  gear: Gear;
  alignment: Alignment;
  penalties: Partial<Penalties>;
  /** A bit for each of `ACHIEVEMENTS`. */
  achievements?: number;
  /** How many seconds it had idled at its own last penalty. */
  quietFrom?: number;
  admin?: boolean;
  npc?: boolean;
  locale?: string;
  seats?: Seats;
  /** The digest of the code that LINK gave last. */
  link?: { secret: string; untilWallMs: number };
  /** Its player has been told that the clock stands still. Starting the clock clears it. */
  reminded?: boolean;
  /** When the present unbroken login began, on the realm's clock. */
  loginMs?: number;
  createdWallMs: number;
  /** When it last came or went. */
  seenWallMs: number;
}

/** How a fact names a character. */
export interface Who {
  id: PlayerId;
  name: string;
  npc?: boolean;
}

/** Everything about a character that anyone may know. */
export interface Profile {
  id: PlayerId;
  name: string;
  class: string;
  level: number;
  alignment: Alignment;
  presence: Presence;
  online: boolean;
  /** Where it has a live seat. */
  places: PlaceId[];
  npc: boolean;
  admin: boolean;
  secondsToLevel: number;
  secondsIdled: number;
  items: Item[];
  itemSum: number;
  penalties: Penalties;
  createdWallMs: number;
  seenWallMs: number;
}

export function whoIs({ id, name, npc }: Who): Who {
  return npc ? { id, name, npc } : { id, name };
}

export function profileOf(character: Character, presence: Presence, nowMs: number): Profile {
  return {
    id: character.id,
    name: character.name,
    class: character.class,
    level: character.level,
    alignment: character.alignment,
    presence,
    online: presence === 'online',
    places: livePlaces(character.seats),
    npc: character.npc ?? false,
    admin: character.admin ?? false,
    secondsToLevel: secondsLeft(character.clock, nowMs),
    secondsIdled: secondsIdled(character.clock, nowMs),
    items: itemsOf(character.gear),
    itemSum: itemSum(character.gear),
    penalties: { ...NO_PENALTIES, ...character.penalties },
    createdWallMs: character.createdWallMs,
    seenWallMs: character.seenWallMs,
  };
}
