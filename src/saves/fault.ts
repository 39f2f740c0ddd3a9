import { Problem } from '../problem.ts';

/** Several times the size of a late save on a huge map. */
export const MAX_SAVE_MIB = 25;
export const MAX_SAVE_BYTES = MAX_SAVE_MIB * 2 ** 20;

/** Why a file is not a save that we can read. Edges put it into their reader's language. */
export type SaveFault =
  | { cause: 'empty' | 'foreign' | 'archive' | 'otherGame' | 'truncated' | 'damaged' }
  | { cause: 'oversized'; limitMib: number }
  | { cause: 'format'; format: number };

export const OVERSIZED: SaveFault = { cause: 'oversized', limitMib: MAX_SAVE_MIB };

export class UnreadableSave extends Problem {
  override name = 'UnreadableSave';
  readonly fault: SaveFault;

  constructor(fault: SaveFault) {
    super(explain(fault));
    this.fault = fault;
  }
}

function explain(fault: SaveFault): string {
  switch (fault.cause) {
    case 'empty':
      return 'The file is empty.';
    case 'foreign':
      return 'The file is not a Civilization V save: it does not begin with "CIV5".';
    case 'archive':
      return 'The file is an archive, not a Civilization V save. Unpack the .Civ5Save from it first.';
    case 'otherGame':
      return 'The file is not a Civilization V save: it comes from another Civilization game.';
    case 'truncated':
      return 'The save is truncated: it ends in the middle of its data. Copy it again.';
    case 'damaged':
      return 'The save is damaged: it holds a value that the game never writes.';
    case 'oversized':
      return `The file is too large: a save may have at most ${fault.limitMib} MiB.`;
    case 'format':
      return `The save has format ${fault.format}, and only format 8 can be read. Save it again in the current game.`;
  }
}
