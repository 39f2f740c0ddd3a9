/** A character has one clock, and at most one seat in each place. The clock runs while any seat is live. */
import { hasAccount, type Identity } from './identity.ts';

/** A channel on one network, by the name that the operator gave it. */
export type PlaceId = string;

/** The place of a realm that has named none, and of an event that names none. */
export const MAIN_PLACE = 'irc';

export const LINK_CODE_MINUTES = 10;

/** Why a seat is not live. It is `suspended` while the game has lost the whole place. */
export type Vacancy = 'split' | 'suspended' | 'away' | 'loggedOut';

/** Whoever played a character last in one place. */
export interface Seat extends Identity {
  /** Absent while the seat is live. */
  vacant?: Vacancy;
  /** The connection to the place during which the password was given. Leaving clears it. */
  provenIn?: number;
  /** Kept only with an account, to tell which of its characters it played last in this place. */
  leftWallMs?: number;
}

export type Seats = Readonly<Record<PlaceId, Seat>>;

export interface AtPlace {
  place?: PlaceId;
}

/** What the sender of a weighty request has to show for it. */
export interface Credentials extends AtPlace {
  /** The account that they have now. */
  account?: string;
  /** The stored hash, if a password that came with the request was found to match it. */
  password?: { secret: string };
}

export function placeOf(event: object): PlaceId {
  return (event as AtPlace).place ?? MAIN_PLACE;
}

/** Histories keep each event, and most realms have no other place to tell the main one from. */
export function at(place: PlaceId): AtPlace {
  return place === MAIN_PLACE ? {} : { place };
}

export function isLive(seat: Seat | undefined): boolean {
  return seat !== undefined && seat.vacant === undefined;
}

export function vacated(seat: Seat, vacant: Vacancy): Seat {
  return { ...seat, vacant, provenIn: undefined };
}

/** Its player did not leave, but was cut off. */
export function isInterrupted(seat: Seat | undefined): boolean {
  return seat?.vacant === 'split' || seat?.vacant === 'suspended';
}

/** Being recognised is enough to take it again. */
export function isAwaited(seat: Seat | undefined): boolean {
  return seat?.vacant === 'away' || isInterrupted(seat);
}

export function livePlaces(seats: Seats = {}): PlaceId[] {
  return Object.keys(seats).filter((place) => isLive(seats[place]));
}

/** The game cannot tell who rejoined while it was away, so a password counts for one connection of its own. */
export function isProven(
  { seats, secret }: { seats?: Seats; secret?: string },
  credentials: Credentials,
  connection: number,
): boolean {
  const seat = seats?.[placeOf(credentials)];
  if (!seat) return false;
  if (credentials.password) return credentials.password.secret === secret;
  return seat.provenIn === connection || hasAccount(seat, credentials.account);
}

export function areSameSeats(some: Seats | undefined, others: Seats | undefined): boolean {
  if (!some || !others) return some === others;
  const places = Object.keys(some);
  return (
    places.length === Object.keys(others).length &&
    places.every((place) => isSame(some[place], others[place]))
  );
}

function isSame(one: Seat | undefined, other: Seat | undefined): boolean {
  return (
    one?.nick === other?.nick &&
    one?.user === other?.user &&
    one?.host === other?.host &&
    one?.account === other?.account &&
    one?.vacant === other?.vacant &&
    one?.provenIn === other?.provenIn &&
    one?.leftWallMs === other?.leftWallMs
  );
}
