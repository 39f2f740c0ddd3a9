import { actionsOf, type ActionArgs } from '../../kit/effects.ts';
import type { RealmEvent } from '../events.ts';
import type { IdleRpg, InRealm } from '../protocol.ts';
import type { PlaceId } from '../rules/seats.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings.ts';

export interface RealmContext {
  settings: Settings;
  silence: 0 | 1 | 2 | 3;
  /** How many times the game has reached each place. */
  connections: Record<PlaceId, number>;
  /** How many imports have brought characters that count as online. */
  arrivals: number;
  /** The latest imports of ground items and quests, so that running one again adds nothing. */
  sceneryDigests: string[];
}

export type RealmTag = 'paused';

export const NEW_REALM: RealmContext = {
  settings: DEFAULT_SETTINGS,
  silence: 0,
  connections: {},
  arrivals: 0,
  sceneryDigests: [],
};

export type RealmActionArgs = ActionArgs<IdleRpg, RealmContext, InRealm<RealmEvent>>;

export const act = actionsOf<IdleRpg, RealmContext, InRealm<RealmEvent>>();
