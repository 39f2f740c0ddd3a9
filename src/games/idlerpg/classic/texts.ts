/** A realm's own wording, from `events.txt`. */
import type { Texts } from '../../../../machines/idlerpg/settings.ts';
import { line as oneLine } from '../../../platform/irc/settings.ts';
import { readKeyedLines, withoutCodes, type Reader } from './lines.ts';
import { CHOICE, fillIn, hasPlaceholder } from './placeholders.ts';
import { readRoute } from './scenery.ts';

const LISTS = new Map<string, keyof Texts>([
  ['C', 'calamities'],
  ['G', 'godsends'],
  ['Q1', 'vigils'],
  ['Q2', 'journeys'],
]);

export function readTexts(path: string, reader: Reader): Texts {
  const { findings } = reader;
  const texts: Texts = { calamities: [], godsends: [], vigils: [], journeys: [] };
  for (const { place, key, value } of readKeyedLines(path, reader)) {
    const list = LISTS.get(key.toUpperCase());
    const text = fillIn(withoutCodes(value));
    if (!list || !text) findings.leaveOut('Lines that are no C, G, Q1 or Q2 text', place);
    else if (hasPlaceholder(text))
      findings.leaveOut('Texts with a placeholder that Troupe cannot fill in', place);
    else if (!oneLine.safeParse(text).success) findings.leaveOut('Texts of over 300 characters', place);
    else {
      if (value.search(CHOICE) >= 0) findings.remark('Texts with a choice of words keep the first', place);
      if (list === 'journeys') findings.attempt(place, () => texts.journeys.push(readRoute(text)));
      else texts[list].push(text);
    }
  }
  return texts;
}
