import type { Address } from '../../kit/protocol.ts';
import type { GameRecord, PlayedElsewhere } from '../game/types.ts';
import type { MemberRecord } from '../member/types.ts';
import type { MenuOpening } from '../menu/types.ts';
import type { Posts } from '../posts/types.ts';
import type { Caller, Person } from '../rules/authority.ts';
import type { GameType, Mode } from '../rules/modes.ts';
import type { NationId } from '../rules/nations.ts';
import type { Rank } from '../rules/rating.ts';

/** A world has one guild. */
export const GUILD = 'guild/main';

export type Language = 'en' | 'uk';

/** Where the Information card sends people to read about each type of game. */
export interface Links {
  vanilla: string;
  patch: string;
  lek: string;
}

export const DEFAULT_LINKS: Links = {
  vanilla: 'https://store.steampowered.com/app/8930/',
  patch: 'https://github.com/catscatsforever/Civ5-Patch',
  lek: 'https://github.com/EnormousApplePie/Lekmod',
};

export interface Settings {
  /** The server's name, for the site. */
  name: string;
  gatheringChannelId: string;
  historyChannelId: string;
  language: Language;
  /** An IANA name: `Europe/Kyiv`. */
  timeZone: string;
  moderatorRoleId: string | null;
  notifyRoleId: string | null;
  /** Whether the site shows this server. */
  site: boolean;
  links: Links;
}

/** What a role is given for: a rank in this season, or winning the last one. */
export type Honour = Rank | 'champion';

/** What a public server may turn on. */
export interface Options {
  votes: boolean;
  substitutes: boolean;
  redrafts: boolean;
  hostsManage: boolean;
  /** How long a player stays ready. */
  readyMinutes: number | null;
  standingBans: NationId[];
  roleIds: Partial<Record<Honour, string>>;
  logChannelId: string | null;
}

export const NO_OPTIONS: Options = {
  votes: false,
  substitutes: false,
  redrafts: false,
  hostsManage: false,
  readyMinutes: null,
  standingBans: [],
  roleIds: {},
  logChannelId: null,
};

export interface Season {
  number: number;
  name?: string;
  /** Null for a season that began before Troupe knew of it. */
  startedMs: number | null;
  /** Players rated 1400 or more lose more, the higher they stand. */
  steepLosses: boolean;
}

export interface LeaderboardPlace {
  channelId: string;
  /** See migrations.ts. Ask the view for the leaderboard's posts. */
  postsFromV1?: Posts;
}

/** What a sheet says of a season. */
export type SeasonDetails = Pick<Season, 'number'> & Partial<Pick<Season, 'name' | 'steepLosses'>>;

export interface LastImport {
  /** Counts this server's imports, from 1. */
  number: number;
  /** The same for the same file. */
  source: string | null;
  atMs: number;
  isUndone: boolean;
  /** What it said of the seasons that it changed. */
  seasonDetails?: SeasonDetails[];
  before: { lastNumber: number; season: number; changedSeasons: Season[] };
}

export interface GuildContext {
  settings: Settings | null;
  options: Options;
  /** Numbered from 1 without gaps. The last is the current one. */
  seasons: Season[];
  lastNumber: number;
  leaderboard: LeaderboardPlace | null;
  lastImport?: LastImport;
}

export type GuildRequest = { by: Caller } & (
  | { type: 'setup'; settings: Settings }
  | { type: 'setOptions'; changes: Partial<Omit<Options, 'standingBans' | 'roleIds'>> }
  | { type: 'toggleStandingBan'; nation: NationId }
  | { type: 'setRole'; honour: Honour; roleId: string | null }
  /** The edge posts the panel unless this is refused. */
  | { type: 'requestPanel' }
  /** The edge imports, exports or takes back a sheet unless this is refused. */
  | { type: 'requestSheet' }
  /** `gameId` is new and unique, such as the interaction's id. */
  | { type: 'createGame'; gameId: string; mode: Mode; gameType: GameType; rematchOf?: number }
  | ({ type: 'recordGame'; gameId: string } & PlayedElsewhere)
  /** The edge shows a member's record unless this is refused. */
  | { type: 'requestRecord' }
  /** Changes nothing, and is answered with `confirmationNeeded`. */
  | { type: 'proposeSeason'; name?: string }
  /** `askedIn` is the season in which the question was put, where this answers one. */
  | { type: 'startSeason'; name?: string; askedIn?: number }
  | { type: 'undoSeason'; askedIn?: number }
  /** Without a name, the season loses the one it had. */
  | { type: 'nameSeason'; season: number; name?: string }
  | { type: 'configureSeason'; season: number; steepLosses: boolean }
  | { type: 'placeLeaderboard'; channelId: string }
  | { type: 'removeLeaderboard' }
  | ({ type: 'openStats'; player: Person; isPrivate: boolean } & MenuOpening)
  | ({ type: 'openPlayerList' } & MenuOpening)
);

export type GuildEvent =
  | GuildRequest
  /** From what changes many results at once: an import, a merge. */
  | { type: 'ratingsChanged' }
  /** From the courier, which changes only so many members' roles at a time. */
  | { type: 'rolesRemain' }
  /** From a game that has started. */
  | { type: 'numberTaken'; number: number }
  /** Sets an import's numbers and seasons aside, so that no game that starts meanwhile takes them. */
  | {
      type: 'beginImport';
      lastNumber: number;
      season: number;
      source?: string;
      by?: Person;
      seasonDetails?: SeasonDetails[];
    }
  | { type: 'importMembers'; members: MemberRecord[] }
  | { type: 'importGames'; games: GameRecord[]; overwrite: boolean }
  /** Games go before members, who stay if they have any left. */
  | { type: 'undoImported'; importNumber: number; addresses: Address<'game' | 'member'>[] }
  | { type: 'endUndo'; importNumber: number; by?: Person };
