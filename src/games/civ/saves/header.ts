/** The uncompressed start of a save. It is read in order and never searched, since any value can mimic a marker. */
import type { Cursor } from './cursor.ts';
import { UnreadableSave } from './unreadable.ts';

const FORMAT = 8;
const GUID_BYTES = 16;
const SLOTS = 64;
const MAX_TURN = 100_000;
const MAX_NAME_LENGTH = 64;

const MODES = ['single', 'network', 'hotseat'] as const;
/** Any other status is an observer or an unused slot, and those carry arbitrary nations. */
const STATUSES: Record<number, SaveSeat['status']> = { 1: 'ai', 2: 'dead', 3: 'human' };
const NOT_NATIONS = new Set(['', 'CIVILIZATION_MINOR', 'CIVILIZATION_BARBARIAN']);

export interface SaveSeat {
  /** Counted from 0, as the game does. */
  seat: number;
  civ: string;
  status: 'human' | 'ai' | 'dead';
  team: number;
  nickname?: string;
  /** It stays when the AI takes over from a player who left. */
  steamId?: string;
}

export interface SaveHeader {
  turn: number;
  mode: (typeof MODES)[number];
  version: string;
  mods: string[];
  seats: SaveSeat[];
}

/** Reads from just after the signature to the last list of seats. The passwords that follow are never read. */
export function readHeader(cursor: Cursor): SaveHeader {
  const format = cursor.integer();
  if (format !== FORMAT) throw new UnreadableSave({ cause: 'format', format });

  const version = printable(cursor.string());
  cursor.skipStrings(1); // build
  const turn = cursor.count(MAX_TURN);
  const mode = MODES[cursor.byte()];
  if (!mode) throw new UnreadableSave({ cause: 'damaged' });

  cursor.skipStrings(7); // nation, difficulty, two eras, speed, map size, map
  cursor.list(() => skipExpansion(cursor));
  const mods = cursor.list(() => readModName(cursor));
  skipSetup(cursor);
  return { turn, mode, version, mods, seats: readSeats(cursor) };
}

function skipExpansion(cursor: Cursor): void {
  cursor.take(GUID_BYTES);
  cursor.skipIntegers(1);
  cursor.skipStrings(1);
}

function readModName(cursor: Cursor): string {
  cursor.skipStrings(1);
  cursor.skipIntegers(1);
  return printable(cursor.string());
}

function skipSetup(cursor: Cursor): void {
  cursor.skipStrings(3);
  cursor.take(GUID_BYTES);
  cursor.skipStrings(1);
  cursor.take(GUID_BYTES);
  cursor.skipIntegers(4);
  cursor.skipStrings(1);
}

function readSeats(cursor: Cursor): SaveSeat[] {
  const integers = (): number[] => perSlot(cursor, () => cursor.integer());
  const strings = (): string[] => perSlot(cursor, () => cursor.string());

  integers(); // nations by number
  const nicknames = strings();
  const statuses = integers();
  integers(); // claims
  const teams = integers();
  integers(); // difficulties
  const civs = strings();
  strings(); // leaders

  return civs.flatMap((civ, seat) => {
    const status = STATUSES[statuses[seat] ?? 0];
    if (!status || NOT_NATIONS.has(civ)) return [];
    return {
      seat,
      civ: printable(civ),
      status,
      team: teams[seat] ?? seat,
      ...identify(nicknames[seat] ?? ''),
    };
  });
}

function perSlot<T>(cursor: Cursor, item: () => T): T[] {
  if (cursor.integer() !== SLOTS) throw new UnreadableSave({ cause: 'damaged' });
  return Array.from({ length: SLOTS }, item);
}

/** A network game writes `name@SteamID64`, and the name may hold an `@` of its own. */
function identify(written: string): Pick<SaveSeat, 'nickname' | 'steamId'> {
  const steamId = /@(\d{17})$/.exec(written)?.[1];
  const nickname = printable(steamId ? written.slice(0, written.lastIndexOf('@')) : written);
  return { ...(nickname && { nickname }), ...(steamId && { steamId }) };
}

/** Text from a stranger's file ends up in terminals, pages and snapshots. */
function printable(text: string): string {
  return Array.from(text.replace(/\p{Cc}/gu, '').trim())
    .slice(0, MAX_NAME_LENGTH)
    .join('');
}
