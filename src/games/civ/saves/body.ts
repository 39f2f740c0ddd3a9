/** The compressed rest of a save: one zlib stream, cut into chunks that each lead with their length. */
import { constants, inflateSync } from 'node:zlib';
import { Cursor } from './cursor.ts';
import type { SaveHeader } from './header.ts';
import { UnreadableSave } from './unreadable.ts';

const CHUNK_BYTES = 65_536;
const BODY_MARK = 2;
const ZLIB_SIGNATURE = Buffer.from([0x78, 0x9c]);
/** The settings between the seats and the body take about 10 kB. */
const MAX_SETTINGS_BYTES = 2 ** 20;
/** The outcome is in the first kilobytes. Deflate expands at most 1,032 times, so this also bounds memory. */
const OPENING_BYTES = 4096;

const VICTORIES = ['time', 'science', 'domination', 'culture', 'diplomacy'] as const;
/** KEK and the Tournament Patch insert fields of their own, and say so in the body's version. */
const MOD_FIELD_BYTES: Record<number, number> = { 1001: 9, 1002: 13 };
const FLAG_BYTES = 10;
const GAME_OVER = 1;
const PLAYED_ON = 2;

export interface SaveOutcome {
  /** The seats of the winning team. */
  winners: number[];
  victory?: (typeof VICTORIES)[number];
}

/** The body's first chunk, once the last one is known to be whole. Nothing if the file is a header alone. */
export function findBody(file: Buffer, headerEnd: number): Buffer | undefined {
  const start = findFirstChunk(file.subarray(0, headerEnd + MAX_SETTINGS_BYTES), headerEnd);
  if (start === undefined) return undefined;

  const cursor = new Cursor(file, start);
  const nextChunk = (): Buffer => cursor.take(cursor.count(CHUNK_BYTES));
  const first = nextChunk();
  for (let chunk = first; chunk.length === CHUNK_BYTES && cursor.remaining > 0;) chunk = nextChunk();
  return first;
}

function findFirstChunk(file: Buffer, from: number): number | undefined {
  for (let at = file.indexOf(ZLIB_SIGNATURE, from); at >= 0; at = file.indexOf(ZLIB_SIGNATURE, at + 1)) {
    if (file.readInt32LE(at - 8) === BODY_MARK && file.readUInt32LE(at - 4) <= CHUNK_BYTES) return at - 4;
  }
  return undefined;
}

/** Who won, if the game is over. Mods move these fields, so a layout that does not add up says nothing. */
export function readOutcome(body: Buffer, header: SaveHeader): SaveOutcome | undefined {
  const cursor = new Cursor(inflateOpening(body));
  try {
    const version = cursor.integer();
    cursor.skipIntegers(1);
    const [elapsedTurns, startingTurn] = [cursor.integer(), cursor.integer()];
    cursor.skipIntegers(26);
    cursor.take((MOD_FIELD_BYTES[version] ?? 0) + FLAG_BYTES);
    cursor.list(() => cursor.string());
    cursor.skipIntegers(4);
    const [team, victory, state] = [cursor.integer(), VICTORIES[cursor.integer()], cursor.integer()];

    const winners = header.seats.filter((seat) => seat.team === team).map(({ seat }) => seat);
    const isOver = state === GAME_OVER || state === PLAYED_ON;
    if (!isOver || winners.length === 0 || startingTurn + elapsedTurns !== header.turn) return undefined;
    return { winners, ...(victory && { victory }) };
  } catch (error) {
    if (error instanceof UnreadableSave) return undefined;
    throw error;
  }
}

function inflateOpening(body: Buffer): Buffer {
  try {
    return inflateSync(body.subarray(0, OPENING_BYTES), { finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    throw new UnreadableSave({ cause: 'damaged' });
  }
}
