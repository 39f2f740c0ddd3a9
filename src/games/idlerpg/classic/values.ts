/** Numbers and items as the classic bot writes them. */
import {
  MAX_ITEM_LEVEL,
  UNIQUE_NAMES,
  UNIQUES,
  type Item,
  type Slot,
  type Unique,
} from '../../../../machines/idlerpg/rules/items.ts';
import { Fault, quote, type Findings } from './findings.ts';

export const MAX_COORDINATE = 65_535;
/** The last second of the year 9999. */
export const MAX_UNIX_TIME = 253_402_300_799;

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** Where a point groups thousands, 80.000 is not 80. */
const GROUPED = /^[1-9]\d{0,2}\.\d{3}$/;

export function readNumber(label: string, text: string): number {
  if (!NUMBER.test(text)) throw new Fault(`${label} is ${quote(text)}, which is not a plain number`);
  return Number(text);
}

/** An empty field is 0. */
export function readWhole(label: string, text: string | undefined, max: number): number {
  const value = text ? readNumber(label, text) : 0;
  if (Number.isInteger(value) && value >= 0 && value <= max && !GROUPED.test(text ?? '')) return value || 0;
  throw new Fault(`${label} is ${quote(text ?? '')}, and must be a whole number from 0 to ${max}`);
}

export function readSwitch(label: string, text: string): boolean {
  const number = NUMBER.test(text) ? Number(text) : undefined;
  if (number === 1 || /^(on|yes|true)$/i.test(text)) return true;
  if (number === 0 || /^(off|no|false|)$/i.test(text)) return false;
  throw new Fault(`${label} is ${quote(text)}, and must be 1 or 0`);
}

const LETTERS: Record<Unique, string> = {
  crown: 'a',
  mail: 'b',
  amulet: 'c',
  sword: 'd',
  cane: 'e',
  boots: 'f',
  hammer: 'g',
  ring: 'h',
};

export function readItem(slot: Slot, text: string, place: string, findings: Findings): Item {
  const [, digits = '', letter = ''] = /^(.*\d)([a-z])$/is.exec(text) ?? ['', text];
  const level = readWhole(slot, digits, MAX_ITEM_LEVEL);
  const unique = UNIQUE_NAMES.find(
    (name) => LETTERS[name] === letter.toLowerCase() && UNIQUES[name].slot === slot,
  );
  if (letter && !unique) {
    findings.remark(
      'Unique items that Troupe does not know keep only their level',
      `${slot} ${text} (${place})`,
    );
  }
  return { slot, level, ...(unique && level > 0 && { unique }) };
}

export function writeItem({ level, unique }: Item): string {
  return `${level}${unique ? LETTERS[unique] : ''}`;
}
