import type { IdleRpg } from '../../../machines/idlerpg/protocol.ts';
import type { Duty } from '../../platform/roles.ts';
import { Bot } from './irc/bot.ts';
import { Holder, type OpenPlace } from './places/holder.ts';
import { RemotePlace } from './places/remote-place.ts';
import { isIrc } from './settings/place.ts';
import type { RealmSettings } from './settings/realm.ts';

const openPlace: OpenPlace = (holder, id, settings) =>
  isIrc(settings) ? new Bot(holder, id, settings) : new RemotePlace(holder, id);

/** Runs a realm's clock and places whenever this process holds the realm. */
export function realmDuty(settings: RealmSettings): Duty<IdleRpg> {
  let last: Holder | undefined;
  return async (app, lease) => {
    // What REHASH has read stays in force if the realm is lost and won again.
    last = new Holder(app, lease, last?.settings ?? settings, openPlace);
    return last;
  };
}
