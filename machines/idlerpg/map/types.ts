import { actionsOf, type ActionArgs } from '../../kit/effects.ts';
import type { MapEvent } from '../events.ts';
import type { IdleRpg, InRealm } from '../protocol.ts';

/** Positions and items are in buffers, which keeps them out of every snapshot. */
export interface MapContext {
  /** How far the walk has been played, on the realm's clock. */
  walkedMs: number;
  savedWallMs: number;
}

export type MapActionArgs = ActionArgs<IdleRpg, MapContext, InRealm<MapEvent>>;

export const act = actionsOf<IdleRpg, MapContext, InRealm<MapEvent>>();
