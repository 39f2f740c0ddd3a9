/** Several times the size of a late save on a huge map. */
const MAX_SAVE_MIB = 25;
export const MAX_SAVE_BYTES = MAX_SAVE_MIB * 2 ** 20;

/** Why a file was not read, or not kept. */
export type SaveFault =
  | { cause: 'empty' | 'foreign' | 'archive' | 'otherGame' | 'truncated' | 'damaged' | 'shelfFull' }
  | { cause: 'oversized'; limitMib: number }
  | { cause: 'tooMany'; limit: number }
  | { cause: 'format'; format: number };

export const OVERSIZED: SaveFault = { cause: 'oversized', limitMib: MAX_SAVE_MIB };
