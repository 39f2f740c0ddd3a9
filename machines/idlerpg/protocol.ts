import type { Address, Stamped } from '../kit/protocol.ts';
import type { PlayerId } from './character.ts';
import type {
  FateEvent,
  MapEvent,
  PlayerEvent,
  PlayerInput,
  QuestEvent,
  RealmEvent,
  SeasonEvent,
} from './events.ts';
import type { AuditEntry, Fact, Finish, LedgerEntry, PastEvent, ProgressEntry } from './facts.ts';
import type { RealmView } from './view/view.ts';

export type IdleRpg = {
  actors: {
    player: { input: PlayerInput; event: PlayerEvent };
    realm: { input: { id: string }; event: RealmEvent };
    fate: { input: { id: string }; event: FateEvent };
    quest: { input: { id: string }; event: QuestEvent };
    map: { input: { id: string }; event: MapEvent };
    season: { input: { id: string }; event: SeasonEvent };
  };
  view: RealmView;
  fact: Fact;
  delivery: never;
  /** The realm has the audit, and a player the rest. The whole past is one entry, which an import replaces. */
  logs: {
    ledger: LedgerEntry;
    progress: ProgressEntry;
    past: PastEvent[];
    finishes: Finish;
    audit: AuditEntry;
  };
};

/** An event or an input as one of the realm's statecharts receives it. */
export type InRealm<T> = Stamped<T, RealmView>;

export const REALM = 'realm/main';
export const FATE = 'fate/main';
export const QUEST = 'quest/main';
export const MAP = 'map/main';

export function playerAt(id: PlayerId): Address<'player'> {
  return `player/${id}`;
}

export function seasonAt(number: number): Address<'season'> {
  return `season/${number}`;
}
