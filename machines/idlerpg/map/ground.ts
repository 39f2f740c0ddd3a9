/** Items that lie on the map, packed in one buffer. Rust is worked out on reading, so lying costs nothing. */
import type { Point } from '../rules/geography.ts';
import { rust, SLOTS, UNIQUE_NAMES, type Item } from '../rules/items.ts';

export const GROUND = 'ground';

/** Beyond this, the poorest items vanish. */
export const MAX_GROUND_ITEMS = 1000;

/** x, y and level in 16 bits each, slot and unique in 8, and the time as a double. */
const RECORD_BYTES = 16;
const NOT_UNIQUE = 255;

/** An item as it was when it fell. */
export interface Drop extends Point {
  item: Item;
  droppedMs: number;
}

export function itemAt({ item, droppedMs }: Drop, nowMs: number): Item {
  return rust(item, Math.max(0, nowMs - droppedMs) / 1000);
}

export function unpackGround(bytes: Uint8Array | undefined): Drop[] {
  if (!bytes) return [];
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const drops: Drop[] = [];
  for (let at = 0; at < bytes.length; at += RECORD_BYTES) {
    const item: Item = {
      slot: SLOTS[data.getUint8(at + 6)] ?? SLOTS[0],
      level: data.getUint16(at + 4, true),
    };
    const unique = UNIQUE_NAMES[data.getUint8(at + 7)];
    if (unique) item.unique = unique;
    const droppedMs = data.getFloat64(at + 8, true);
    drops.push({ x: data.getUint16(at, true), y: data.getUint16(at + 2, true), item, droppedMs });
  }
  return drops;
}

export function packGround(drops: readonly Drop[], nowMs: number): Uint8Array {
  const kept = drops
    .map((drop) => ({ drop, level: itemAt(drop, nowMs).level }))
    .filter(({ level }) => level > 0)
    .sort((one, other) => other.level - one.level)
    .slice(0, MAX_GROUND_ITEMS);
  const data = new DataView(new ArrayBuffer(kept.length * RECORD_BYTES));
  kept.forEach(({ drop: { x, y, item, droppedMs } }, place) => {
    const at = place * RECORD_BYTES;
    data.setUint16(at, x, true);
    data.setUint16(at + 2, y, true);
    data.setUint16(at + 4, item.level, true);
    data.setUint8(at + 6, SLOTS.indexOf(item.slot));
    data.setUint8(at + 7, item.unique ? UNIQUE_NAMES.indexOf(item.unique) : NOT_UNIQUE);
    data.setFloat64(at + 8, droppedMs, true);
  });
  return new Uint8Array(data.buffer);
}
