import type { MenuOpening } from '../menu/types.ts';
import type { Posts } from '../posts/types.ts';
import type { Caller, Person } from '../rules/authority.ts';
import type { Lobby } from '../rules/lobby.ts';
import type { GameType, Mode } from '../rules/modes.ts';
import type { NationId } from '../rules/nations.ts';
import type { Result, Victory } from '../rules/result.ts';
import type { ReplacePlayer } from '../rules/succession.ts';
import type { Vote, VoteOutcome } from './tally.ts';

/** Every state of a game has one of these as a tag, its own or its parent's. */
export const GAME_STATUSES = ['gathering', 'ongoing', 'finished', 'cancelled'] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];

export type GameTag = GameStatus | 'void';

/** A player's place in a game. From the start on, a seat's number is its place in `seats`, from 1. */
export interface Seat extends Person {
  ready: boolean;
  /** On a server where readiness expires. */
  readyUntilMs?: number;
  bans: NationId[];
  /** The three nations that a draft dealt to this seat. */
  options: NationId[];
  nation: NationId | null;
  /** The nation was read from a save, so it may be a banned or an undrafted one. */
  fromSave: boolean;
  /** The save that last set or cleared the nation, and the pick to return to if that save is removed. */
  beforeSave?: { saveId: string; nation: NationId | null };
  /** Whom this player has asked to swap seats. */
  swapWithId: string | null;
  wantsRedraft?: true;
  /** Who signed up, where a moderator has confirmed that someone else played. */
  signedUp?: Person;
  /** Who quit this seat in mid-game and was replaced, the earliest first. */
  leavers?: Person[];
  /** In an imported LEK game: one of the mod's own nations, by name. */
  modNation?: string;
  /** In an imported game: where they finished, from 1. It changes no rating. */
  place?: number;
}

/** One civilization of a save file. */
export interface SaveSeat {
  seat: number;
  /** `CIVILIZATION_ROME` */
  civ: string;
  nickname: string | null;
  steamId: string | null;
}

export interface SaveUpload {
  /** Names the stored file. Attaching the same id again replaces its entry. */
  id: string;
  fileName: string;
  sizeBytes: number;
  turn: number;
  /** Those that people played or may have played; leave out plain computer players. */
  seats: SaveSeat[];
  /** Who has won according to the file, by seat. It only suggests a result. */
  outcome?: { winners: number[]; victory: Victory | null };
}

export interface SaveMatch extends SaveSeat {
  /** Null for a nation that the league does not know. */
  nation: NationId | null;
  /** Null until it is certain who played it. */
  playerId: string | null;
  matchedBy: 'steamId' | 'nickname' | 'confirmation' | null;
}

export interface Save extends SaveUpload {
  by: Person;
  atMs: number;
  /** It is of the match that was given up for a redraft, and says nothing of this one. */
  isBeforeRedraft?: true;
}

/** What a player asks after the finish: to believe a save, a seat of it, or no longer a save that they removed. */
export type Proposed = { saveId: string } & (
  | { type: 'save' | 'removal' }
  | { type: 'seat'; seat: number; playerId: string }
);

export type Proposal = Proposed & { id: number; by: Person; atMs: number };

/** What a moderator may change in a result. */
export interface Amendment {
  winnerId?: string;
  victory?: Victory;
  turns?: number;
  /** By player id. */
  nations?: Record<string, NationId>;
}

export type Change =
  | { type: 'amended'; amendment: Amendment }
  | { type: 'voided' | 'restored' | 'reopened' | 'recorded' }
  | { type: 'saveBelieved' | 'saveRemoved' | 'proposalAccepted' }
  | { type: 'substituted'; signedUp: Person; played: Person };

/** `reason` is empty where none is asked for. */
export type Correction = Change & { by: Person; reason: string; atMs: number };

/** Something to say once: the first two in the gathering channel, the others in the game's thread. */
export type Notice =
  | { type: 'playersWanted'; by: Person }
  | { type: 'rematchWanted'; by: Person; number: number; playerIds: string[] }
  | { type: 'voteEnded'; by: Person; vote: Vote; outcome: VoteOutcome }
  | { type: 'replaced'; by: Person; leaver: Person }
  | { type: 'redraftRequested' | 'redrafted'; by: Person }
  | { type: 'swapRequested' | 'swapped'; by: Person; other: Person }
  | { type: 'lobbyPublished'; by: Person; lobby: Lobby }
  | { type: 'finished' | 'cancelled'; by: Person }
  | { type: 'saveWanted' }
  | { type: 'proposed'; proposal: Proposal }
  | { type: 'proposalDeclined'; by: Person }
  | { type: 'corrected'; correction: Correction };

export interface Start {
  number: number;
  season: number;
  atMs: number;
  withDraft: boolean;
}

export interface GameContext {
  id: string;
  mode: Mode;
  /** Null where a sheet did not say. */
  type: GameType | null;
  /** Null in an imported game. */
  creatorId: string | null;
  seats: Seat[];
  lobby: Lobby | null;
  notifiedMs: number | null;
  /** Who may not come back to the gathering, on a server where hosts manage. */
  kickedIds: string[];
  /** The server's, as they were when the nations were dealt. */
  standingBans: NationId[];
  vote: Vote | null;
  votesHeld: number;
  /** The players who have put anything to a vote. */
  proposerIds?: string[];
  /** By player id: when they last pinged the others with a vote, and with a request to swap. */
  votePingsMs?: Record<string, number[]>;
  swapPingsMs?: Record<string, number[]>;
  start: Start | null;
  /** Who finished or cancelled it; nobody, in an imported game. */
  end: { atMs: number; by: Person | null } | null;
  /** Who had cancelled it before it was reopened. That stays on their record. */
  formerCancellerIds?: string[];
  result: Result | null;
  /** The page that the nation picker of a game without a draft shows. */
  pickerPage: number;
  /** In order of attaching, those that are only proposed included. */
  saves: Save[];
  /** The seats of the latest save. */
  saveSeats: SaveMatch[];
  /** Those that wait for a moderator, oldest first. */
  proposals: Proposal[];
  lastProposalId: number;
  corrections: Correction[];
  /** The import that last wrote it, by which that import is taken back. */
  imported?: { number: number; replaced?: Replaced };
  /** See migrations.ts. Ask the view for a game's posts. */
  postsFromV1?: Posts;
}

/** What an import overwrote. */
export interface Replaced {
  status: GameRecord['status'];
  game: Pick<GameContext, 'mode' | 'type' | 'result' | 'seats' | 'start' | 'end' | 'saveSeats'>;
}

export interface Game extends GameContext {
  status: GameStatus;
  /** A finished game that counts nowhere. */
  isVoid: boolean;
}

/** A game that has ended, as an import brings it and an export writes it. */
export interface GameRecord {
  number: number;
  season: number;
  mode: Mode;
  type: GameType | null;
  status: 'finished' | 'cancelled' | 'void';
  startedMs: number;
  endedMs: number;
  seats: Pick<Seat, 'id' | 'name' | 'nation' | 'bans' | 'modNation' | 'place'>[];
  result: Result | null;
}

/** A game that was played without the bot, as a moderator reports it. */
export interface PlayedElsewhere {
  gameType: GameType;
  seats: Pick<Seat, 'id' | 'name' | 'nation'>[];
  winnerId: string;
  victory: Victory;
  turns: number;
  /** Null for just now. */
  endedMs: number | null;
  reason: string;
}

export interface GameInput {
  id: string;
  mode: Mode;
  type: GameType | null;
  /** Nobody opens an imported game. */
  creator: Person | null;
}

/** What a person asks of a game. */
export type GameRequest = { by: Caller } & (
  | { type: 'toggleSeat' | 'toggleReady' | 'notify' | 'discard' | 'openKickList' }
  /** A press that only opens something (the link form, a picker) or turns a page of the ban menu. */
  | { type: 'touch' }
  | { type: 'kick'; playerId: string }
  | ({ type: 'openBans' } & MenuOpening)
  | { type: 'toggleBan'; nation: NationId }
  /** `text` is what was typed into the form or the thread. */
  | { type: 'setLobby'; text: string }
  | { type: 'start'; withDraft: boolean }
  /** One that may be a slip is answered with `confirmationNeeded` if it is for someone else's seat. */
  | { type: 'pick'; playerId: string; nation: NationId; mayBeSlip?: boolean }
  | { type: 'turnPicker'; page: number }
  /** Asking again withdraws the request. */
  | { type: 'requestSwap'; playerId: string }
  /** The site found the lobby through Steam. */
  | { type: 'publishLobby'; lobby: Lobby }
  | { type: 'attachSave'; save: SaveUpload }
  | { type: 'confirmSaveSeat'; seat: number; playerId: string }
  | { type: 'removeSave'; saveId: string }
  | { type: 'acceptProposal' | 'declineProposal'; proposalId: number }
  | { type: 'finish'; winnerId: string; victory: Victory; turns: number }
  /** Unconfirmed, it changes nothing and is answered with `confirmationNeeded`. */
  | { type: 'cancel'; confirmed: boolean }
  /** `vote` is its number. */
  | { type: 'agree' | 'object'; vote: number }
  | { type: 'replace'; playerId: string; substitute: Person }
  | { type: 'requestRedraft' }
  | { type: 'refresh' }
  | { type: 'amend'; amendment: Amendment; reason: string }
  | { type: 'void' | 'restore' | 'reopen'; reason: string }
  | { type: 'substitute'; playerId: string; played: Person; reason: string }
);

export type GameEvent =
  | GameRequest
  /** From Discord, when something of the game has been deleted there. */
  | { type: 'redraw' }
  /** Takes a player out of the gathering, for a reason that lies outside it. */
  | { type: 'withdraw'; playerId: string }
  /** From its own timer. */
  | { type: 'readinessExpires' }
  | ReplacePlayer
  | { type: 'seasonUndone'; season: number }
  /** From the guild. */
  | { type: 'optionsChanged' }
  | ({ type: 'record'; by: Caller; start: Start } & PlayedElsewhere)
  | { type: 'import'; record: GameRecord; importNumber: number }
  | { type: 'undoImport'; importNumber: number };
