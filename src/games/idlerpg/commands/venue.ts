import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { PlaceId } from '../../../../machines/idlerpg/rules/seats.ts';
import type { App } from '../../../platform/app.ts';
import type { World } from '../../../runtime/world.ts';
import type { Limits } from '../access/limits.ts';
import type { RealmSettings } from '../settings/realm.ts';

/** One place of one realm, as a command sees it. Any process can have one, whether or not it holds the realm. */
export interface Venue {
  readonly app: App;
  readonly world: World<IdleRpg>;
  readonly place: PlaceId;
  readonly realm: RealmSettings;
  readonly limits: Limits;
  /** Takes up at once what an order has changed, such as SILENT, which is otherwise seen within seconds. */
  review?(): Promise<void>;
}
