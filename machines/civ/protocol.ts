import type { GameEvent, GameInput } from './game/types.ts';
import type { LogLine } from './guild/log.ts';
import type { GuildEvent } from './guild/types.ts';
import type { MemberEvent, Suspension } from './member/types.ts';
import type { Menu, MenuContext, MenuEvent } from './menu/types.ts';
import type { Post, PostsEvent } from './posts/types.ts';
import type { RedrawEvent } from './redraw/ask.ts';
import type { RolesEvent } from './roles/types.ts';
import type { Erasure, ReplacePlayer } from './rules/succession.ts';
import type { LeagueView } from './view/types.ts';

/** Refusals that need no more said. */
export const PLAIN_REASONS = [
  'noAccess',
  'notSetUp',
  'badTimeZone',
  'badLink',
  'badReadyTime',
  'tooManyStandingBans',
  'standingBan',
  'roleNotEarnable',
  'roleIsEarned',
  'optionOff',
  'hostOnly',
  'kickedOut',
  'voteUnderWay',
  'voteOver',
  'notInvited',
  'substituteSuspended',
  'noDraft',
  'notPlayable',
  'tooManyOwnGatherings',
  'tooManyGatherings',
  'tooManyMenus',
  'tooManySeasons',
  'unknownSeason',
  'noImport',
  'gameGone',
  'notStarted',
  'alreadyStarted',
  'alreadyEnded',
  'notFinished',
  'lobbyFull',
  'notSeated',
  'notAPlayer',
  'tooFewPlayers',
  'notAllReady',
  'notifyNotSetUp',
  'badLobbyLink',
  'lobbyWindowClosed',
  'unknownNation',
  'nationBanned',
  'nationNotOffered',
  'nationTaken',
  'swapOnlyInFfa',
  'swapWithSelf',
  'unknownSaveSeat',
  'unknownSave',
  'notYourSave',
  'saveAlreadyKept',
  'alreadyProposed',
  'tooManyProposals',
  'proposalSettled',
  'proposalOutdated',
  'notEnded',
  'badPlayerCount',
  'playerTwice',
  'botCannotPlay',
  'badDate',
  'nationsMissing',
  'winnerNotAPlayer',
  'badVictory',
  'badTurns',
  'badReason',
  'nothingToAmend',
  'alreadyVoid',
  'notVoid',
  'alreadyPlaying',
  'noThread',
  'badSteamId',
  'badDays',
  'notSuspended',
  'unknownPlayer',
  'mergeWithSelf',
  'awaitsErasure',
  'noErasure',
  'badSeasonName',
  'seasonNameTaken',
  'seasonChanged',
  'firstSeason',
] as const;

export type PlainReason = (typeof PLAIN_REASONS)[number];

export type Refusal =
  | { reason: PlainReason }
  | { reason: 'bannedByOther'; playerId: string }
  | { reason: 'playedTogether'; number: number }
  | { reason: 'suspended'; suspension: Suspension }
  | { reason: 'banLimit'; limit: number }
  | { reason: 'notifyCooldown' | 'tooManyVotes' | 'tooManyRematches'; untilMs: number };

/** A request that yields no `refused` was carried out. */
export type CivFact =
  | ({ type: 'refused' } & Refusal)
  | { type: 'confirmationNeeded' }
  | { type: 'voteOpened' | 'redrafted' }
  | { type: 'gameStarted'; gameId: string; number: number }
  | { type: 'seasonStarted' | 'seasonUndone'; season: number }
  /** A member's games in play hold their erasure up, until then at the latest. */
  | { type: 'erasureWaits'; untilMs: number }
  /** What a menu shows now that it has been opened or pressed. */
  | { type: 'menuShown'; menu: Menu }
  /** It has changed nothing yet, and waits for a moderator. */
  | { type: 'proposed' }
  | { type: 'gameRecorded'; number: number; season: number }
  /** The files of `droppedIds` are no longer this game's. */
  | { type: 'saveAttached'; gameId: string; droppedIds: string[] }
  /** Numbers that an import left alone, since other games have them. */
  | { type: 'numbersTaken'; numbers: number[] };

export type CivDelivery =
  /** Make Discord show the game as it now is: its cards, its thread, then its pending notices. */
  | { type: 'game'; gameId: string }
  /** Delete a message whose subject is gone. */
  | { type: 'removePost'; post: Post }
  | { type: 'leaderboard' }
  /** Tell a member in private why they are suspended, and until when. */
  | { type: 'suspension'; playerId: string }
  /** Take an erased member out of what lies outside the actors: histories, deliveries, logins and files. */
  | { type: 'erasure'; erasure: Erasure; formerIds: string[]; saveIds: string[] }
  /** Give and take rank and champion roles, until members hold what the standings say. */
  | { type: 'roles' }
  | { type: 'logLine'; line: LogLine }
  /** Grey out a statistics card's controls, or delete any other menu. */
  | { type: 'closeMenu'; menu: Menu; secret: string };

export interface CivProtocol {
  actors: {
    guild: { input: { id: string }; event: GuildEvent };
    game: { input: GameInput; event: GameEvent };
    member: { input: { id: string }; event: MemberEvent };
    redraw: { input: { id: string }; event: RedrawEvent };
    menu: { input: MenuContext; event: MenuEvent | ReplacePlayer };
    roles: { input: { id: string }; event: RolesEvent };
    posts: { input: { id: string }; event: PostsEvent };
  };
  view: LeagueView;
  fact: CivFact;
  delivery: CivDelivery;
  logs: Record<string, never>;
}
