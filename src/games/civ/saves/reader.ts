import { findBody, readOutcome, type SaveOutcome } from './body.ts';
import { Cursor } from './cursor.ts';
import { MAX_SAVE_BYTES, OVERSIZED, type SaveFault } from './fault.ts';
import { readHeader, type SaveHeader } from './header.ts';
import { UnreadableSave } from './unreadable.ts';

const SIGNATURE = 'CIV5';

/** What people send in place of a save, by how it begins. */
const LOOKALIKES: [signature: string, cause: 'archive' | 'otherGame'][] = [
  ['PK\x03\x04', 'archive'],
  ['Rar!', 'archive'],
  ['7z\xbc\xaf', 'archive'],
  ['\x1f\x8b', 'archive'],
  ['CIV', 'otherGame'],
];

export interface SaveReading extends SaveHeader {
  /** False for a header alone, which has the turn and the seats but which the game cannot load. */
  hasBody: boolean;
  outcome?: SaveOutcome;
}

/** Reads a `.Civ5Save`, or throws `UnreadableSave`. */
export function readSave(file: Buffer): SaveReading {
  const fault = faultAtAGlance(file);
  if (fault) throw new UnreadableSave(fault);

  const cursor = new Cursor(file, SIGNATURE.length);
  const header = readHeader(cursor);
  const body = findBody(file, cursor.offset);
  const outcome = body && readOutcome(body, header);
  return { ...header, hasBody: body !== undefined, ...(outcome && { outcome }) };
}

/** Gathers a file from a stream, and gives up as soon as it is too large to be a save and its wrapping. */
export async function gatherSave(
  chunks: AsyncIterable<Uint8Array>,
  wrappingBytes = 0,
): Promise<Buffer<ArrayBuffer>> {
  const gathered: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > MAX_SAVE_BYTES + wrappingBytes) throw new UnreadableSave(OVERSIZED);
    gathered.push(chunk);
  }
  return Buffer.concat(gathered);
}

function faultAtAGlance(file: Buffer): SaveFault | undefined {
  if (file.length === 0) return { cause: 'empty' };
  if (file.length > MAX_SAVE_BYTES) return OVERSIZED;

  const opening = file.toString('latin1', 0, SIGNATURE.length);
  if (opening === SIGNATURE) return undefined;
  if (SIGNATURE.startsWith(opening)) return { cause: 'truncated' };
  return { cause: LOOKALIKES.find(([signature]) => opening.startsWith(signature))?.[1] ?? 'foreign' };
}
