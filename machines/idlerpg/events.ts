/** What each actor can be told. Edges send the `…Request` events; the rest pass between actors. */
import type { Alignment, Character, PlayerId, Who } from './character.ts';
import type { Cause, Goal, PastEvent, Quest, Tale } from './facts.ts';
import type { Point } from './rules/geography.ts';
import type { Identity } from './rules/identity.ts';
import type { Item, Slot } from './rules/items.ts';
import type { AtPlace, Credentials, PlaceId } from './rules/seats.ts';
import type { Settings } from './settings.ts';

/** Each happens in one place, and concerns the character's seat there. */
export type PlayerRequest = AtPlace &
  /** `secret` is the stored hash that the password was found to match. */
  (
    | { type: 'login'; identity: Identity; secret: string }
    /** The seat's own account asks for it back, which needs no password even after a LOGOUT. */
    | { type: 'loginByAccount'; identity: Identity }
    /** `secret` is the digest of a code. */
    | { type: 'link'; identity: Identity; secret: string }
    | { type: 'joined'; identity: Identity }
    /** Somebody who seems to be its player has joined, and was not logged in. */
    | { type: 'visited'; nick: string }
    | { type: 'spoke'; length: number }
    | { type: 'renamed'; nick: string }
    | { type: 'rehosted'; user: string; host: string }
    | { type: 'parted' }
    | { type: 'kicked' }
    | { type: 'quit' }
    | { type: 'logout' }
    | { type: 'split' }
    /** Found to be gone, at a roll call. It costs nothing. */
    | { type: 'absent' }
    | { type: 'align'; alignment: Alignment }
    | { type: 'newClass'; class: string }
    | { type: 'setLocale'; locale: string }
    | ({ type: 'newPassword'; secret: string } & Credentials)
    | ({ type: 'newLinkCode'; secret: string } & Credentials)
    | ({ type: 'removeMe' } & Credentials)
  );

export type PlayerEvent =
  | PlayerRequest
  | { type: 'seekBattle' }
  | { type: 'hourlyBattle' }
  | { type: 'importPast'; past: PastEvent[] }
  | { type: 'collided'; with: PlayerId }
  | { type: 'struck'; by: Who; percent: number }
  | { type: 'robbed'; by: Who; how: 'trophy' | 'theft'; left: Item }
  | { type: 'handed'; item: Item }
  | { type: 'steppedOn'; item: Item }
  | { type: 'godsend' }
  | { type: 'calamity' }
  | { type: 'handOfGod' }
  | { type: 'forsaken' }
  | { type: 'steal'; slot: Slot; from?: PlayerId }
  | { type: 'scaled'; cause: Cause; percent: number; other?: string }
  | { type: 'shifted'; cause: Cause; seconds: number }
  | { type: 'war' }
  | { type: 'questFailed'; culprit: Who }
  | { type: 'seasonEnded'; number: number; players: number }
  | { type: 'pushed'; by: string; seconds: number }
  | { type: 'amend'; changes: Partial<Pick<Character, 'name' | 'class' | 'admin'>> }
  /** By an admin, whose order came from `place`. */
  | ({ type: 'passwordReset'; secret?: string } & AtPlace)
  | { type: 'placeLost'; place: PlaceId }
  | { type: 'delete' }
  | { type: 'deleteIfUnseen'; sinceWallMs: number }
  | { type: 'undelete' }
  | { type: 'bench' }
  | { type: 'unbench' }
  | ({ type: 'replace' } & PlayerInput);

/** A character whose clock is running starts out online. */
export interface PlayerInput {
  character: Omit<Character, 'secret'>;
  secret?: string;
}

/** An admin command. CHPASS's new hash travels beside it, as the event's `secret`. */
export type Order =
  | { type: 'hog' | 'pause' | 'clearq' | 'backup' | 'rehash' | 'restart' | 'die' }
  | { type: 'del' | 'undel' | 'chpass' | 'mkadmin' | 'deladmin'; name: string }
  | { type: 'push'; name: string; seconds: number }
  | { type: 'delold'; days: number }
  | { type: 'chuser'; name: string; newName: string }
  | { type: 'chclass'; name: string; class: string }
  /** 1 mutes the channel, 2 private messages, 3 both. */
  | { type: 'silent'; mode: 0 | 1 | 2 | 3 }
  | { type: 'announce'; text: string }
  | { type: 'startquest' | 'stopquest' }
  | { type: 'jump'; server: string };

export const ORDERS = [
  'hog',
  'push',
  'del',
  'undel',
  'delold',
  'chpass',
  'chuser',
  'chclass',
  'mkadmin',
  'deladmin',
  'pause',
  'silent',
  'announce',
  'startquest',
  'stopquest',
  'clearq',
  'backup',
  'rehash',
  'jump',
  'restart',
  'die',
] as const satisfies Order['type'][];

/** How an order from the command line is signed. No character's name has a space. */
export const OPERATOR = 'the operator';

/** A character from another bot. Its clock is stopped. */
export interface ImportedCharacter {
  /** Whoever played it last gets its seat in the main place. */
  character: Omit<Character, 'id' | 'secret' | 'seats'> & { identity?: Identity };
  online: boolean;
  position: Point;
}

export interface ImportedItem extends Point {
  item: Item;
  ageSeconds: number;
}

export interface ImportedQuest {
  names: string[];
  tale: Tale;
  goal: Extract<Goal, { kind: 'journey' }> | { kind: 'vigil'; secondsLeft: number };
}

export const MAX_IMPORTS_PER_TURN = 500;

export type RealmRequest =
  /** The game has reached a place, for the first time or once more. Its roll call follows. */
  | ({ type: 'connected'; settings: Settings } & AtPlace)
  /** Sent only while another place is open. With none, the realm's clock stops instead. */
  | { type: 'placeLost'; place: PlaceId }
  | { type: 'configure'; settings: Settings }
  /** Without a `secret`, the identity's account is the only way back to the character. */
  | ({
      type: 'register';
      name: string;
      class: string;
      identity: Identity;
      secret?: string;
      locale?: string;
    } & AtPlace)
  | ({ type: 'command'; by: PlayerId | typeof OPERATOR; order: Order; secret?: string } & Credentials)
  /** `secret` holds the characters' hashes, in the same order. */
  | {
      type: 'importCharacters';
      characters: ImportedCharacter[];
      secret: (string | undefined)[];
      overwrite: boolean;
    }
  /** Takes effect once for each digest. */
  | { type: 'importScenery'; digest: string; litter: ImportedItem[]; quest?: ImportedQuest };

/** An order whose sender has been found to be an admin. The realm posts it to itself; edges send `command`. */
export type OrderEvent = Order &
  AtPlace & {
    by: string;
    secret?: string;
    /** As given, for the audit. */ order: Order;
  };

export type RealmEvent = RealmRequest | OrderEvent | { type: 'reviewNpcs' };

export type RandomEvent =
  | 'godsend'
  | 'calamity'
  | 'handOfGod'
  | 'teamBattle'
  | 'prayer'
  | 'temptation'
  | 'war';

export type FateEvent = { type: 'wake' } | { type: RandomEvent };

export type QuestEvent =
  | { type: 'wake' }
  | { type: 'begin'; quest: Quest }
  /** An admin's orders. */
  | { type: 'start' }
  | { type: 'stop'; by: string }
  | { type: 'gathered' }
  | { type: 'seasonEnded' }
  | { type: 'penalised'; who: Who }
  | { type: 'lost'; who: Who };

export type MapEvent =
  | { type: 'wake' }
  /** The party has taken this tick's steps. */
  | { type: 'marched' }
  | { type: 'met'; pairs: [challenger: PlayerId, opponent: PlayerId][] }
  | { type: 'crossedItems'; finds: [finder: PlayerId, cell: number][] }
  | { type: 'dropped'; by: PlayerId; item: Item }
  | { type: 'place'; positions: [PlayerId, Point][] }
  | { type: 'scatter'; litter: ImportedItem[] }
  | { type: 'teamBattle' }
  | { type: 'war' }
  | { type: 'seasonEnded' };

export type SeasonEvent =
  | { type: 'begin' }
  | { type: 'limitsChanged' }
  | { type: 'levelReached' }
  /** Edges send these two. `backup` is the file that has just been made. */
  | { type: 'end'; backup: string }
  | { type: 'backupFailed'; reason: string };
