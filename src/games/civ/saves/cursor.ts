import { UnreadableSave } from './unreadable.ts';

// Far beyond any path, name or list of mods, so a greater length means damage rather than a short file.
const MAX_STRING_BYTES = 4096;
const MAX_LIST_ITEMS = 1024;

/** Reads the game's serialisation: little-endian integers, and strings and lists that lead with their length. */
export class Cursor {
  readonly #bytes: Buffer;
  #offset: number;

  constructor(bytes: Buffer, offset = 0) {
    this.#bytes = bytes;
    this.#offset = offset;
  }

  get offset(): number {
    return this.#offset;
  }

  get remaining(): number {
    return this.#bytes.length - this.#offset;
  }

  take(length: number): Buffer {
    if (length > this.remaining) throw new UnreadableSave({ cause: 'truncated' });
    this.#offset += length;
    return this.#bytes.subarray(this.#offset - length, this.#offset);
  }

  byte(): number {
    return this.take(1).readUInt8();
  }

  integer(): number {
    return this.take(4).readInt32LE();
  }

  /** An integer that counts something. */
  count(max: number): number {
    const count = this.integer();
    if (count < 0 || count > max) throw new UnreadableSave({ cause: 'damaged' });
    return count;
  }

  string(): string {
    return this.take(this.count(MAX_STRING_BYTES)).toString('utf8');
  }

  list<T>(item: () => T): T[] {
    return Array.from({ length: this.count(MAX_LIST_ITEMS) }, item);
  }

  skipIntegers(count: number): void {
    this.take(4 * count);
  }

  skipStrings(count: number): void {
    for (let skipped = 0; skipped < count; skipped++) this.string();
  }
}
