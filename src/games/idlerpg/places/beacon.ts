/** How the process that has a place's connection tells the realm's holder, which may be another, that it is up. */
import type { PlaceId } from '../../../../machines/idlerpg/rules/seats.ts';
import type { App } from '../../../platform/app.ts';

/** As long as a lease, so a place's death earns its players no more than the holder's would. */
const BEACON_MS = 10_000;

export function beaconKey({ namespace }: App, realmId: string, place: PlaceId): string {
  return `${namespace}:beacon:${realmId}:${place}`;
}

/** Call it every second or so, for as long as the place's events are coming in. */
export async function lightBeacon(app: App, realmId: string, place: PlaceId): Promise<void> {
  await app.redis.set(beaconKey(app, realmId, place), 'up', 'PX', BEACON_MS);
}

export async function isBeaconLit(app: App, realmId: string, place: PlaceId): Promise<boolean> {
  return (await app.redis.get(beaconKey(app, realmId, place))) !== null;
}
