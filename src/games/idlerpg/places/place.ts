import type { Fact } from '../../../../machines/idlerpg/facts.ts';
import { MAIN_PLACE, type PlaceId } from '../../../../machines/idlerpg/rules/seats.ts';
import type { Condition } from '../../../platform/health.ts';
import type { ServerAddress } from '../../../platform/irc/address.ts';
import type { Service } from '../../../runtime/service.ts';
import type { PlaceSettings } from '../settings/place.ts';

/** A place is `opening` from when it knows who is there until the realm knows it too. */
export type PlaceState = 'lost' | 'opening' | 'open';

/** Where a realm is played, as the process that holds the realm sees it. It calls `review` when its state changes. */
export interface Place extends Service {
  readonly state: PlaceState;
  readonly condition: Condition;
  /** Those that it can JUMP to. */
  readonly servers: ServerAddress[];
  /** All the news, and the notices for its own seats. It must not wait for anything. */
  hear(fact: Fact): void;
  /** Takes up new settings of its own kind, and says whether some have to wait for a new connection. */
  adopt(settings: PlaceSettings): boolean;
  reconnect(message: string, serverIndex?: number): Promise<void>;
  /** Drops what it has yet to say, and counts it. */
  clearQueue(): Promise<number>;
}

/** What doctor and /readyz call a place. */
export function placeLabel(realmId: string, place: PlaceId): string {
  return place === MAIN_PLACE ? realmId : `${realmId}/${place}`;
}
