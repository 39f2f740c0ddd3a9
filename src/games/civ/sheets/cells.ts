/** Readers of single cells. Each throws a BadCell that says what to write instead. */
import { MAX_NAME_LENGTH } from '../../../../machines/civ/rules/limits.ts';
import type { NationId } from '../../../../machines/civ/rules/nations.ts';
import { nationNamed, type Vocabulary } from '../locales/spellings.ts';
import { BadCell, quote } from './findings.ts';
import { undefuse } from './formulas.ts';
import { isBlank, type Column } from './words.ts';

const DISCORD_ID = /^[1-9]\d{16,19}$/;
const EXPONENT = /^\d(?:[.,]\d+)?e\+?\d+$/i;

/** Undoes the ways in which people stop a spreadsheet from treating digits as a number: `'1`, `="1"`. */
function unwrap(text: string): string {
  return text.replace(/^'|^="(.*)"$/, '$1');
}

export function readId(text: string): string {
  const id = unwrap(text).replace(/^<@!?(\d+)>$/, '$1');
  if (DISCORD_ID.test(id)) return id;
  if (EXPONENT.test(id)) {
    throw new BadCell(
      `a spreadsheet has rounded the player_id to ${quote(text)}, and its digits are lost. Format the column as text and enter the ids again.`,
    );
  }
  if (/^\d{17,20}[.,]0+$/.test(id)) {
    throw new BadCell(
      `the player_id ${quote(text)} has been through a decimal number, which cannot hold all its digits. Enter the ids again as text.`,
    );
  }
  throw new BadCell(`the player_id ${quote(text)} is not a Discord id, which has 17 to 20 digits.`);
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
  return new BadCell(`the name ${quote(name)} is longer than ${MAX_NAME_LENGTH} characters.`);
}

/** Takes `№248`, `188.0` and `1 024`, and refuses `1.000`, which is one or a thousand. */
export function readInteger(column: Column, text: string, min: number, max: number): number {
  const digits = unwrap(text).replace(/^(?:№|#)\s*/, '');
  if (/^\d{1,3}[.,]000$/.test(digits)) {
    throw new BadCell(`${column} ${quote(text)} can be read two ways. Write it without the separator.`);
  }
  const [, whole] = /^(\d{1,3}(?:[\s.,'’]\d{3})+|\d+)(?:[.,]0{1,2})?$/.exec(digits) ?? [];
  const value = Number(EXPONENT.test(digits) ? digits.replace(',', '.') : whole?.replaceAll(/\D/g, ''));
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new BadCell(`${column} is ${quote(text)}, and has to be a whole number from ${min} to ${max}.`);
}

export function readWord<Meaning>(
  column: Column,
  text: string,
  named: Vocabulary<Meaning>,
  choices: readonly string[],
): Meaning {
  const meaning = named(text);
  if (meaning === undefined)
    throw new BadCell(`${column} is ${quote(text)}, and has to be one of: ${choices.join(', ')}.`);
  return meaning;
}

export function readBans(text: string): NationId[] {
  if (isBlank(text)) return [];
  const names = text.split(/[,;|/\n]/).filter((name) => name.trim() !== '');
  return [...new Set(names.map((name) => nationNamed(name) ?? unknownNation(name.trim())))];
}

export function unknownNation(name: string): never {
  throw new BadCell(`${quote(name)} is not one of the 43 nations, in English or Ukrainian.`);
}
