/** Readers of single cells. Each throws a BadCell that says what to write instead. */
import { NAME_ONLY_PREFIX } from '../../../../machines/civ/rules/authority.ts';
import { MAX_NAME_LENGTH } from '../../../../machines/civ/rules/limits.ts';
import type { NationId } from '../../../../machines/civ/rules/nations.ts';
import { nationNamed, type Vocabulary } from '../locales/spellings.ts';
import { BadCell, quote } from './findings.ts';
import { undefuse } from './formulas.ts';
import { isBlank, type Column } from './words.ts';

const DISCORD_ID = /^[1-9]\d{16,19}$/;
/** As an export writes a player who has no account. */
const OWN_ID = new RegExp(`^${NAME_ONLY_PREFIX}[\\da-f]{16}$`);
const EXPONENT = /^\d(?:[.,]\d+)?e\+?\d+$/i;

/** Undoes the ways in which people stop a spreadsheet from treating digits as a number: `'1`, `="1"`. */
function unwrap(text: string): string {
  return text.replace(/^'|^="(.*)"$/, '$1');
}

export function readId(text: string): string {
  const id = unwrap(text).replace(/^<@!?(\d+)>$/, '$1');
  if (DISCORD_ID.test(id) || OWN_ID.test(id)) return id;
  const unlessRounded = /^\d{17,20}[.,]0+$/.test(id) ? 'decimalId' : 'badId';
  throw new BadCell((say) => say(EXPONENT.test(id) ? 'roundedId' : unlessRounded, { text: quote(text) }));
}

export function readName(text: string): string {
  if (text.length > MAX_NAME_LENGTH * 2) throw tooLong(text);
  const name = undefuse(text)
    .normalize()
    .replaceAll(/[\s\p{Cc}]+/gu, ' ');
  if (name.length > MAX_NAME_LENGTH) throw tooLong(text);
  return name;
}

function tooLong(name: string): BadCell {
  return new BadCell((say) => say('nameTooLong', { text: quote(name), limit: MAX_NAME_LENGTH }));
}

/** Takes `№248`, `188.0` and `1 024`, and refuses `1.000`, which is one or a thousand. */
export function readInteger(column: Column, text: string, min: number, max: number): number {
  const digits = unwrap(text).replace(/^(?:№|#)\s*/, '');
  if (/^\d{1,3}[.,]000$/.test(digits)) {
    throw new BadCell((say) => say('ambiguousNumber', { column, text: quote(text) }));
  }
  const [, whole] = /^(\d{1,3}(?:[\s.,'’]\d{3})+|\d+)(?:[.,]0{1,2})?$/.exec(digits) ?? [];
  const value = Number(EXPONENT.test(digits) ? digits.replace(',', '.') : whole?.replaceAll(/\D/g, ''));
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new BadCell((say) => say('badNumber', { column, text: quote(text), min, max }));
}

export function readWord<Meaning>(
  column: Column,
  text: string,
  named: Vocabulary<Meaning>,
  choices: readonly string[],
): Meaning {
  const meaning = named(text);
  if (meaning === undefined)
    throw new BadCell((say) => say('badWord', { column, text: quote(text), choices: choices.join(', ') }));
  return meaning;
}

export function readBans(text: string): NationId[] {
  if (isBlank(text)) return [];
  const names = text.split(/[,;|/\n]/).filter((name) => name.trim() !== '');
  return [...new Set(names.map((name) => nationNamed(name) ?? unknownNation(name.trim())))];
}

export function unknownNation(name: string): never {
  throw new BadCell((say) => say('badNation', { text: quote(name) }));
}
