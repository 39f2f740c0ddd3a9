import { MAX_REASON_LENGTH } from './limits.ts';

/** What a moderator has to give for a correction or a suspension. */
export function isReason(text: string): boolean {
  const { length } = text.trim();
  return length > 0 && length <= MAX_REASON_LENGTH;
}
