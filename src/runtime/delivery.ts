/** A delivery as it is stored. */
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import { migrationsFrom, versionAfter } from './versions.ts';

export interface StoredDelivery {
  id: string;
  wallMs: number;
  delivery: unknown;
}

export function encodeDelivery({ migrations }: WorldDefinition, stored: StoredDelivery): string {
  return JSON.stringify({ v: versionAfter(migrations?.deliveries), ...stored });
}

export function decodeDelivery({ migrations }: WorldDefinition, text: string): StoredDelivery {
  const { v, id, wallMs, delivery } = JSON.parse(text) as StoredDelivery & { v?: number };
  if (typeof wallMs !== 'number') throw new TypeError('This is not a delivery');
  const steps = migrationsFrom('A stored delivery', v, migrations?.deliveries);
  return { id, wallMs, delivery: steps.reduce<unknown>((old, migrate) => migrate(old as never), delivery) };
}
