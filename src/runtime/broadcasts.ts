/** An event for every actor of a kind is committed as one record, and delivered over later turns. */
import type { EventObject } from 'xstate';
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import type { Address } from '../../machines/kit/protocol.ts';
import { migrationsFrom, versionAfter } from './versions.ts';

const MAX_PENDING_BROADCASTS = 1000;

export const BROADCASTS_KEY = '$broadcasts';

export interface Broadcast {
  number: number;
  kind: string;
  event: EventObject;
  from: Address;
  atMs: number;
}

export interface Broadcasts {
  /** How many the world has ever had. */
  count: number;
  pending: Broadcast[];
}

export const NO_BROADCASTS: Broadcasts = { count: 0, pending: [] };

export function withBroadcast({ count, pending }: Broadcasts, next: Omit<Broadcast, 'number'>): Broadcasts {
  if (pending.length >= MAX_PENDING_BROADCASTS) {
    throw new RangeError(`${MAX_PENDING_BROADCASTS} broadcasts are already on their way`);
  }
  return { count: count + 1, pending: [...pending, { ...next, number: count + 1 }] };
}

export function withoutBroadcastsUpTo({ count, pending }: Broadcasts, last: number): Broadcasts {
  return { count, pending: pending.filter(({ number }) => number > last) };
}

/** The earliest that an actor of this kind has not heard. */
export function nextBroadcast({ pending }: Broadcasts, kind: string, heard: number): Broadcast | undefined {
  return pending.find((broadcast) => broadcast.number > heard && broadcast.kind === kind);
}

export function encodeBroadcasts({ migrations }: WorldDefinition, broadcasts: Broadcasts): string {
  return JSON.stringify({ v: versionAfter(migrations?.broadcasts), ...broadcasts });
}

export function decodeBroadcasts({ migrations }: WorldDefinition, text: string): Broadcasts {
  const { v, count, pending } = JSON.parse(text) as Broadcasts & { v?: number };
  const steps = migrationsFrom('A stored broadcast', v, migrations?.broadcasts);
  const migrated = (broadcast: Broadcast): Broadcast => ({
    ...broadcast,
    event: steps.reduce((event, migrate) => migrate(event as never, broadcast.kind), broadcast.event),
  });
  return { count, pending: pending.map(migrated) };
}
