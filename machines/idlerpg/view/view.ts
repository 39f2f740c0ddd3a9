import type { Alignment, Character, PlayerId, Presence, Profile, Who } from '../character.ts';
import type { Quest, WarOutcome } from '../facts.ts';
import type { Rules } from '../rules/book.ts';
import type { Point, Quarter } from '../rules/geography.ts';
import type { Identity } from '../rules/identity.ts';
import type { Item } from '../rules/items.ts';
import type { PlaceId, Seats } from '../rules/seats.ts';
import type { SeasonContext } from '../season/types.ts';
import type { Settings } from '../settings.ts';

/** What the view keeps of each character. It holds a host, so it is not for publishing whole. */
export interface Entry {
  readonly id: PlayerId;
  readonly name: string;
  readonly presence: Presence;
  readonly level: number;
  readonly alignment: Alignment;
  readonly itemSum: number;

  readonly npc: boolean;
  readonly admin: boolean;
  readonly locale: string | undefined;
  readonly seats: Seats | undefined;
  readonly loginMs: number | undefined;
  readonly seenWallMs: number;
}

export interface RankingQuery {
  nowMs: number;
  offset?: number;
  limit: number;
  /** Part of a name, in any letter case. */
  search?: string;
}

export interface RankingPage {
  /** How many characters match. */
  total: number;
  rows: (Profile & { rank: number })[];
}

export interface GroundItem extends Point {
  item: Item;
}

export interface Season extends SeasonContext {
  /** The runtime holds the realm's clock still while this is so. */
  isBackingUp: boolean;
}

/** An ended season, as the hall of fame has it. */
export interface Fame {
  number: number;
  endedWallMs: number;
  players: number;
  top: (Who & { class: string; place: number; level: number })[];
}

/** A realm at a glance, derived in memory from its actors. Lists are live: read them, keep none. */
export interface RealmView {
  readonly settings: Settings;
  readonly rules: Rules;
  /** The runtime holds the realm's clock still while this is so. */
  readonly paused: boolean;
  readonly silence: 0 | 1 | 2 | 3;
  /** How many times the game has reached a place. */
  connection(place: PlaceId): number;
  /** Grows whenever an import brings characters that count as online: time for a roll call. */
  readonly arrivals: number;
  readonly quest: Quest | undefined;
  /** The end of the rest after the last quest, on the realm's clock. */
  readonly nextQuestMs: number;
  isQuesting(id: PlayerId): boolean;

  /** Characters, online or not. Deleted ones are not counted, listed or found by name. */
  readonly size: number;
  entries(): Iterable<Entry>;
  entry(id: PlayerId): Entry | undefined;
  byName(name: string): Entry | undefined;
  deleted(name: string): Entry | undefined;
  /** The whole context, hash included. Decoded on each call, as is a profile. */
  character(id: PlayerId): Character | undefined;
  profile(id: PlayerId, nowMs: number): Profile | undefined;
  secondsLeft(id: PlayerId, nowMs: number): number;
  freeIds(count: number): PlayerId[];

  /** The character that a nick is playing, spelt exactly as the server spells it. */
  byNick(nick: string, place?: PlaceId): Entry | undefined;
  /** The character that an account played last, whether or not its seat is live. */
  byAccount(account: string, place: PlaceId): Entry | undefined;
  /** That character, if it has no password and so no other way in. */
  dependent(visitor: Identity, place: PlaceId): Entry | undefined;
  /** The character that this visitor gets back on joining. */
  awaiting(visitor: Identity, place?: PlaceId): Entry | undefined;
  /** The character that this visitor seems to have, by account or by nick. It proves nothing. */
  resembling(visitor: Identity, place: PlaceId): Entry | undefined;
  seated(place: PlaceId, status: 'live' | 'suspended'): readonly PlayerId[];
  /** Every place where anyone has had a seat. */
  places(): PlaceId[];

  online(alignment?: Alignment): readonly PlayerId[];
  admins(): readonly PlayerId[];
  npcs(presence: 'online' | 'benched'): readonly PlayerId[];
  /** Online, and of a level to go on a quest. */
  questCandidates(): readonly PlayerId[];
  /** Online, and of a level for the hourly battle. */
  champions(): readonly PlayerId[];
  /** Among those online. */
  bestItemSum(): number;

  /** By level, then by the shorter wait. */
  ranking(query: RankingQuery): RankingPage;
  rankOf(id: PlayerId, nowMs: number): number | undefined;
  /** The whole ranking, which takes a sort of everyone. */
  standings(nowMs: number): PlayerId[];

  /** The one being played. Each number below its own has ended. */
  readonly season: Season;
  fame(season: number): Fame | undefined;
  /** In the last season to end, for those who played in it. */
  finalPlace(id: PlayerId): number | undefined;

  position(id: PlayerId): Point;
  /** x at `2 * id` and y after it, for every character. */
  positions(): Readonly<Uint16Array>;
  ground(nowMs: number): GroundItem[];
  /** One pass over everyone online. */
  quarters(): Record<Quarter, { players: number; itemSum: number }>;
  /** How the latest war went for a character. */
  warOutcome(id: PlayerId): WarOutcome;
  buffer(name: string): Uint8Array | undefined;
  isBroadcasting(): boolean;
}
