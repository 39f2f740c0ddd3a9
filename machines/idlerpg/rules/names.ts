import { lengthOf } from './penalties.ts';

const MAX_NAME_LENGTH = 16;
const MAX_CLASS_LENGTH = 30;
export const MAX_ANNOUNCEMENT_LENGTH = 300;

/** Controls (IRC's colours among them), direction marks, line separators, and text that failed to decode. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\uFFFD]/u;

export function isValidName(name: string): boolean {
  return name.length <= MAX_NAME_LENGTH && /^[!-~]+$/.test(name);
}

export function isPlainText(text: string, maxLength: number): boolean {
  return text.trim() !== '' && lengthOf(text) <= maxLength && !UNPRINTABLE.test(text);
}

export function isValidClass(text: string): boolean {
  return isPlainText(text, MAX_CLASS_LENGTH);
}
