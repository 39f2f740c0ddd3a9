/** An event for every actor of a kind is committed as one record, and delivered over later turns. */
import type { EventObject } from 'xstate';
import type { Address } from '../../machines/kit/protocol.ts';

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
