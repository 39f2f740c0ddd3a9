import type { Game, GameStatus, Seat } from '../game/types.ts';
import type { LastImport, Options, Season, Settings } from '../guild/types.ts';
import type { Member, Suspension } from '../member/types.ts';
import type { Menu } from '../menu/types.ts';
import type { Posts } from '../posts/types.ts';
import type { GivenRoles } from '../roles/types.ts';
import type { AchievementProgress } from '../rules/achievements.ts';
import type { Person } from '../rules/authority.ts';
import type { GameType, Mode } from '../rules/modes.ts';
import type { NationId } from '../rules/nations.ts';
import type { Rank } from '../rules/rating.ts';
import type { RecordedVictory, Result } from '../rules/result.ts';
import type { PlayerRecord } from '../rules/stats.ts';
import type { Title } from '../rules/titles.ts';

/** A season's number, or all of them. */
export type Scope = number | 'all';

/** What lists and statistics need of a game that has started. */
export interface GameSummary {
  id: string;
  number: number;
  season: number;
  mode: Mode;
  type: GameType | null;
  status: Exclude<GameStatus, 'gathering'>;
  isVoid: boolean;
  startedMs: number;
  endedMs: number | null;
  seats: Pick<Seat, 'id' | 'name' | 'nation' | 'bans' | 'modNation' | 'place' | 'leavers'>[];
  result: Result | null;
  /** Everyone who has cancelled it, if anyone has, even though it was reopened. */
  cancellerIds?: string[];
  /** Those who signed up for a seat that someone else was confirmed to have played. */
  replacedIds?: string[];
  /** Who played it before an import put another record in its place. */
  overwritten?: { importNumber: number; playerIds: string[] };
}

export interface GameFilter {
  status?: GameSummary['status'];
  mode?: Mode;
  type?: GameType;
  season?: number;
  playerId?: string;
  /** Any one of these. */
  playerIds?: ReadonlySet<string>;
  nation?: NationId;
  /** Only those that count in statistics. */
  isCounted?: true;
  /** With `status: 'ongoing'`, these tell games in play from those left without a result. */
  startedBeforeMs?: number;
  startedSinceMs?: number;
}

export interface Standing extends Person {
  rating: number;
  rank: Rank;
  /** Rated games only. */
  games: number;
  wins: number;
}

export interface RatingChange extends Person {
  before: number;
  after: number;
}

export interface RatingPoint {
  number: number;
  atMs: number;
  rating: number;
}

export interface PlayerStats extends PlayerRecord {
  title: Title;
  rating: number;
  rank: Rank;
  /** Equal ratings share a position. Null for someone who has not signed up for a game in the period. */
  position: number | null;
  achievements: AchievementProgress[];
}

export interface NationStats {
  nation: NationId;
  picks: number;
  bans: number;
  wins: number;
  /** From 0 to 1. */
  winRate: number;
}

export interface LeagueStats {
  games: number;
  /** All of them, the most picked first. */
  nations: NationStats[];
  victories: Record<RecordedVictory, number>;
  /** Starts in the server's time zone: Monday first, and midnight first. */
  byWeekday: number[];
  byHour: number[];
  /** Null while there is nothing to average. */
  averageDurationMs: number | null;
  averageTurns: number | null;
}

/** One server's league, derived in memory from its actors. Treat what it returns as read-only. */
export interface LeagueView {
  /** Undefined until an administrator has set the server up. */
  readonly settings: Settings | undefined;
  /** UTC until then. */
  readonly timeZone: string;
  readonly options: Options;
  /** By member id. */
  readonly givenRoles: ReadonlyMap<string, GivenRoles>;
  readonly season: number;
  readonly seasons: readonly Season[];
  readonly lastNumber: number;
  /** Undefined once it has been taken back. */
  readonly lastImport: LastImport | undefined;
  readonly leaderboardChannelId: string | undefined;

  game(id: string): Game | undefined;
  gameByNumber(number: number): Game | undefined;
  gameByThread(threadId: string): Game | undefined;
  /** Of a game, by its id, or of the `LEADERBOARD`. */
  posts(id: string): Posts;
  gatherings(): Game[];
  summary(number: number): GameSummary | undefined;
  /** The highest number first. All of them, unless a page is given. */
  games(
    filter?: GameFilter,
    page?: { offset?: number; limit?: number },
  ): { total: number; games: GameSummary[] };
  /** The games that a player quit, leaving their seat to a substitute. The highest number first. */
  quits(playerId: string): GameSummary[];

  member(id: string): Member | undefined;
  /** What keeps a member out of gatherings at that moment, if anything does. */
  suspension(id: string, wallMs: number): Suspension | undefined;
  /** Under today's name, with the end of their id where another member has that name too: "Vega #0021". */
  shown<Named extends Person>(person: Named): Named;
  /** Members whose name contains the text, in any letter case. */
  findMembers(text: string, limit: number): Member[];
  menu(id: string): Menu | undefined;
  menusOf(ownerId: string): Menu[];

  /** Everyone with a rated game or an opening rating, the best first. */
  standings(scope: Scope): Standing[];
  /** Those of them who have played: 15, unless a limit is given. The current season's skips leavers. */
  leaderboard(scope: Scope, limit?: number): Standing[];
  /** In seat order, and in the game's season unless a scope is given. Empty unless the game is rated. */
  ratingChanges(number: number, scope?: Scope): RatingChange[];
  /** The rating after each rated game, oldest first. */
  ratingHistory(playerId: string, scope: Scope): RatingPoint[];
  playerStats(playerId: string, scope: Scope): PlayerStats;
  leagueStats(scope: Scope): LeagueStats;
}
