import type { Correction } from '../../../../machines/civ/game/types.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import { noticeWords } from './game.ts';

/** Who corrected what, as plain text. */
export function correctionWords(locale: Locale, correction: Correction): string {
  const words = noticeWords[locale];
  const by = correction.by.name;
  if (correction.type !== 'substituted') return words(correction.type, { by });
  return words(correction.type, { by, played: correction.played.name, signedUp: correction.signedUp.name });
}
