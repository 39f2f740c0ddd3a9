/** A code names its character, so that none has to be searched for. The rest is 80 bits of chance. */
import { createHash, randomBytes } from 'node:crypto';
import type { PlayerId } from '../../../../machines/idlerpg/character.ts';

const RANDOM_BYTES = 10;
const CODE = /\b(\d{1,7})-([\da-f]{20})\b/;

export interface LinkCode {
  id: PlayerId;
  /** The digest, which is all that the realm is given. */
  secret: string;
}

export function newLinkCode(id: PlayerId): { text: string; secret: string } {
  const chance = randomBytes(RANDOM_BYTES).toString('hex');
  return { text: `${id}-${chance}`, secret: digestOf(chance) };
}

/** Also finds it in a whole command that was pasted where only the code belongs. */
export function readLinkCode(text: string): LinkCode | undefined {
  const [, id, chance] = CODE.exec(text.toLowerCase()) ?? [];
  return chance ? { id: Number(id), secret: digestOf(chance) } : undefined;
}

function digestOf(chance: string): string {
  return createHash('sha256').update(chance).digest('base64url');
}
