/**
 * How one player takes another's place in stored data. It goes by the shape of the data and not by a list of
 * fields, so that a field which is added later cannot be missed.
 */
import type { Person } from './authority.ts';

/** What an erased player was known by, beside their id. */
export interface Traces {
  names: string[];
  steamIds: string[];
}

export interface Succession {
  playerId: string;
  heir: Person;
  /** Given in an erasure, and not in a merge. */
  traces?: Traces;
}

export type Erasure = Required<Succession>;

export interface ReplacePlayer extends Succession {
  type: 'replacePlayer';
}

/** Fields in which a name can stand without its id. */
const FREE_TEXT = new Set(['reason', 'fileName', 'cause', 'error', 'text']);
/** Fields that tell of someone's Steam account, and may be null. */
const STEAM_FIELDS = new Set(['steamId', 'nickname']);
const STEAM_ID = /7656\d{13}/g;

export function mentions(data: unknown, { playerId, traces }: Succession): boolean {
  const text = JSON.stringify(data);
  return [playerId, ...(traces?.steamIds ?? [])].some((id) => text.includes(id));
}

export function withHeir<Data>(data: Data, succession: Succession): Data {
  const { playerId, heir, traces } = succession;
  return rewrite(data, (text, field, owner) => {
    if (isTheirName(field, owner, playerId)) return heir.name;
    if (traces && STEAM_FIELDS.has(field) && isTheirSteamAccount(owner, playerId, traces)) return null;
    const withId = text.replaceAll(playerId, heir.id);
    return traces && FREE_TEXT.has(field) ? withoutNames(withId, traces.names, heir) : withId;
  });
}

/** For a game that an erased player sat in: any account in its saves or lobby links may have been theirs. */
export function withoutSteamAccounts<Data>(data: Data): Data {
  return rewrite(data, (text, field) => {
    if (STEAM_FIELDS.has(field)) return null;
    return FREE_TEXT.has(field) ? text.replaceAll(STEAM_ID, '') : text;
  });
}

/** Every name that stands beside the id. */
export function namesIn(data: unknown, playerId: string): string[] {
  const names: string[] = [];
  rewrite(data, (text, field, owner) => {
    if (isTheirName(field, owner, playerId)) names.push(text);
    return text;
  });
  return names;
}

type Fields = Record<string, unknown>;
type Change = (text: string, field: string, owner: Fields) => string | null;

/** A copy with every string changed, keys included. */
function rewrite<Data>(data: Data, change: Change, field = '', owner: Fields = {}): Data {
  if (typeof data === 'string') return change(data, field, owner) as Data;
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map((item: unknown) => rewrite(item, change, field, owner)) as Data;
  const fields = Object.entries(data).map(([key, value]: [string, unknown]) => [
    change(key, '', {}),
    rewrite(value, change, key, data as Fields),
  ]);
  return Object.fromEntries(fields) as Data;
}

/** A trace has a member's name as the label beside their address. */
function isTheirName(field: string, owner: Fields, playerId: string): boolean {
  return field === 'name' ? owner.id === playerId : field === 'label' && owner.to === `member/${playerId}`;
}

function isTheirSteamAccount(owner: Fields, playerId: string, { steamIds }: Traces): boolean {
  return owner.playerId === playerId || steamIds.some((id) => id === owner.steamId);
}

/** Whole words only, so that a short name takes no letters out of others. */
function withoutNames(text: string, names: string[], heir: Person): string {
  if (names.length === 0) return text;
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  const anyName = longestFirst.map((name) => name.replaceAll(/[$()*+./?[\\\]^{|}]/g, '\\$&')).join('|');
  return text.replaceAll(new RegExp(`(?<![\\p{L}\\p{N}])(?:${anyName})(?![\\p{L}\\p{N}])`, 'giu'), heir.name);
}
