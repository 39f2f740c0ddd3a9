/** Everyone's place in the last season, 32 bits for each id, for the broadcast of its end to hand out. */
import type { PlayerId } from '../character.ts';

export const FINAL_PLACES = 'finalPlaces';

/** `table` has the winner first. */
export function packFinalPlaces(table: readonly PlayerId[]): Uint8Array {
  const span = table.reduce((highest, id) => Math.max(highest, id), 0) + 1;
  const places = new DataView(new ArrayBuffer(4 * span));
  table.forEach((id, index) => places.setUint32(4 * id, index + 1, true));
  return new Uint8Array(places.buffer);
}

export function finalPlaceOf(bytes: Uint8Array | undefined, id: PlayerId): number | undefined {
  if (!bytes || 4 * id >= bytes.length) return undefined;
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(4 * id, true) || undefined;
}
