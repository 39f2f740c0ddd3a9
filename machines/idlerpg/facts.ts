/** What the game has to say. Edges put it into words. */
import type { Alignment, Who } from './character.ts';
import type { Order } from './events.ts';
import type { Achievement } from './rules/achievements.ts';
import type { Point, Quarter } from './rules/geography.ts';
import type { Item } from './rules/items.ts';
import type { Penalty } from './rules/penalties.ts';
import type { AtPlace } from './rules/seats.ts';

/** A change to one clock. Negative seconds shorten the wait. */
export interface ClockChange {
  who: Who;
  seconds: number;
  secondsLeft: number;
}

/** The realm's own text if it has one; otherwise the edge's, at `variant` modulo however many it has. */
export interface Tale {
  variant: number;
  text?: string;
}

export interface Roll {
  roll: number;
  sum: number;
}

export type WarOutcome = 'won' | 'lost' | 'held';

export type Goal =
  | { kind: 'vigil'; /** On the realm's clock. */ endsMs: number }
  | { kind: 'journey'; waypoints: [Point, Point]; /** The waypoint ahead. */ leg: 0 | 1 };

export interface Quest {
  party: Who[];
  tale: Tale;
  goal: Goal;
}

/** Announced in the channel and kept in the public feed, so it never holds a nick or a host. */
export type News =
  | { type: 'registered'; who: Who; class: string; secondsLeft: number }
  | { type: 'loggedIn'; who: Who; class: string; level: number; secondsLeft: number }
  | { type: 'levelledUp'; who: Who; class: string; level: number; secondsLeft: number }
  | { type: 'aligned'; who: Who; alignment: Alignment }
  | { type: 'uniqueFound'; who: Who; item: Item }
  | { type: 'pickedUp'; who: Who; item: Item }
  | ({
      type: 'battle';
      occasion: 'levelUp' | 'collision' | 'hourly';
      opponent: Who | 'bot';
      attack: Roll;
      defence: Roll;
      won: boolean;
    } & ClockChange)
  | ({ type: 'criticalStrike'; by: Who } & ClockChange)
  /** `who` now has `taken`, and `from` has `left`, which may be nothing (level 0). */
  | { type: 'itemTaken'; how: 'trophy' | 'theft'; who: Who; from: Who; taken: Item; left: Item }
  /** The seconds apply to each of the attackers. */
  | {
      type: 'teamBattle';
      attackers: Who[];
      defenders: Who[];
      attack: Roll;
      defence: Roll;
      won: boolean;
      seconds: number;
    }
  | { type: 'war'; quarters: Record<Quarter, Roll & { outcome: WarOutcome }> }
  | ({ type: 'godsend' | 'calamity'; tale: Tale } & ClockChange)
  | { type: 'itemBlessed' | 'itemDamaged'; who: Who; item: Item; formerLevel: number; variant: number }
  | ({ type: 'handOfGod'; merciful: boolean; variant: number } & ClockChange)
  | { type: 'prayer'; pair: [Who, Who]; percent: number }
  | ({ type: 'forsaken' } & ClockChange)
  | ({ type: 'pushed'; by: string } & ClockChange)
  | { type: 'announced'; by: string; text: string }
  | { type: 'achieved'; who: Who; achievements: Achievement[] }
  | { type: 'seasonEnded'; number: number; podium: (Who & { place: number; level: number })[] }
  /** `seconds` is the length of a vigil. */
  | { type: 'questBegan'; quest: Quest; seconds?: number }
  | { type: 'waypointReached' | 'questCompleted'; quest: Quest }
  /** Older entries of the feed have no `restSeconds`, and mean the default. */
  | { type: 'questFailed'; quest: Quest; culprit: Who; restSeconds?: number }
  | { type: 'questStopped'; quest: Quest; by: string }
  | { type: 'questCalledOff'; quest: Quest; missing: Who };

export interface Recipient extends AtPlace {
  nick: string;
  locale?: string;
}

export type Departure =
  | 'part'
  | 'kick'
  | 'quit'
  | 'logout'
  | 'split'
  | 'absent'
  | 'moved'
  | 'unlinked'
  | 'deleted'
  | 'erased';

/** How a seat was taken. `resumed` is the return of a place that was lost. */
export type Admission =
  | 'register'
  | 'password'
  | 'account'
  | 'link'
  | 'recognised'
  | 'splitHealed'
  | 'resumed';

/** For one player's eyes, at the place and nick in `to`. */
export type Notice = { to: Recipient; who: Who } & (
  | { type: 'sessionBegan'; how: Admission; secondsLeft: number }
  | { type: 'sessionEnded'; why: Departure }
  /** A LOGOUT that stopped no clock, and so cost nothing. */
  | { type: 'seatLeft' }
  | { type: 'clockStandsStill' }
  | { type: 'linkCodeSet' }
  /** Not told for a failed quest, which is announced once for all. */
  | { type: 'penalised'; penalty: Penalty; seconds: number; secondsLeft: number }
  /** `held` is what the slot had; the worse of the two is now on the ground. */
  | { type: 'itemFound'; item: Item; held: Item; kept: boolean }
  | { type: 'theftFailed' }
  | { type: 'passwordChanged' }
  | { type: 'localeChanged' }
);

export type Refusal =
  | 'badName'
  | 'badClass'
  | 'nameTaken'
  | 'realmFull'
  /** One nick plays one character. */
  | 'nickIsPlaying'
  /** The password changed while it was being checked. */
  | 'wrongPassword'
  | 'notAdmin'
  /** Whoever was let in by nick and host alone has to LOGIN before anything weighty. */
  | 'passwordNeeded'
  /** Wrong, spent or expired. */
  | 'badCode'
  /** The account has a character without a password, which nobody could reach if it took up another. */
  | 'hasCharacter'
  | 'noSuchCharacter'
  | 'nothingToUndelete'
  | 'notForNpcs'
  | 'badAmount'
  | 'badAnnouncement'
  | 'channelIsSilent'
  | 'questIsRunning'
  | 'tooFewForQuest'
  | 'noQuest'
  | 'nobodyOnline';

/** For whoever sent the event. */
export type Reply =
  | { type: 'refused'; reason: Refusal }
  /** Accepted and recorded. What concerns the bot itself, such as JUMP, is now the edge's to do. */
  | { type: 'ordered'; by: string; order: Order }
  /** How many characters a DELOLD is about to delete. */
  | { type: 'deletingUnseen'; count: number }
  | { type: 'paused' | 'unpaused' }
  | { type: 'imported'; created: number; replaced: number; skipped: number }
  | { type: 'sceneryImported'; items: number; quest: boolean };

export type Fact = News | Notice | Reply;

export type Cause =
  | Penalty
  | 'battleWon'
  | 'battleLost'
  | 'criticalStrike'
  | 'teamBattleWon'
  | 'teamBattleLost'
  | 'warWon'
  | 'warLost'
  | 'godsend'
  | 'calamity'
  | 'handOfGod'
  | 'prayer'
  | 'forsaken'
  | 'questCompleted'
  | 'push'
  | 'stagger';

/** A line of a character's ledger, which answers WHY. */
export interface LedgerEntry {
  wallMs: number;
  cause: Cause;
  seconds: number;
  secondsLeft: number;
  /** The opponent, the partner in prayer, the quest's culprit or the admin. A battle without one was with the bot. */
  other?: string;
}

/** A point of a character's chart: one for each level reached. */
export interface ProgressEntry {
  wallMs: number;
  level: number;
  itemSum: number;
}

/** How a season ended for one character. */
export interface Finish {
  season: number;
  place: number;
  players: number;
  level: number;
}

/** Something that befell a character under another bot, in that bot's words. */
export interface PastEvent {
  wallMs: number;
  text: string;
}

export interface AuditEntry {
  wallMs: number;
  by: string;
  order: Order;
}
