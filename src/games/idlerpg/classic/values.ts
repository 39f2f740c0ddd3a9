/** Numbers and items as the classic bot writes them. */
import { DAY_SECONDS, HOUR_SECONDS } from '../../../../machines/idlerpg/rules/book.ts';
import {
  MAX_ITEM_LEVEL,
  SLOTS,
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

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: HOUR_SECONDS, d: DAY_SECONDS };

/** Seconds, or an amount with a unit, such as 10m. */
export function readDuration(label: string, text: string): number {
  const [, amount = text, unit = 's'] = /^([\d.]+)\s*([smhd])$/i.exec(text) ?? [];
  if (!NUMBER.test(amount))
    throw new Fault(`${label} is ${quote(text)}, and must be a time such as 600, 10m or 12h`);
  return Number(amount) * (UNIT_SECONDS[unit.toLowerCase()] ?? 1);
}

export function readSwitch(label: string, text: string): boolean {
  const number = NUMBER.test(text) ? Number(text) : undefined;
  if (number === 1 || /^(on|yes|true)$/i.test(text)) return true;
  if (number === 0 || /^(off|no|false|)$/i.test(text)) return false;
  throw new Fault(`${label} is ${quote(text)}, and must be 1 or 0`);
}

export const UNKNOWN_UNIQUES = 'The names of unique items that Troupe does not know, which keep their levels';

export const LETTERS: Record<Unique, string> = {
  crown: 'a',
  mail: 'b',
  amulet: 'c',
  sword: 'd',
  cane: 'e',
  boots: 'f',
  hammer: 'g',
  ring: 'h',
};

export function slotNamed(name: string): Slot | undefined {
  return SLOTS.find((slot) => slot === name.toLowerCase().replace(/^(pair|set) of /, ''));
}

export function readItem(slot: Slot, text: string, place: string, findings: Findings): Item {
  const [, digits = '', letter = ''] = /^(.*\d)([a-z])$/is.exec(text) ?? ['', text];
  const level = readWhole(slot, digits, MAX_ITEM_LEVEL);
  const unique = UNIQUE_NAMES.find(
    (name) => LETTERS[name] === letter.toLowerCase() && UNIQUES[name].slot === slot,
  );
  if (letter && !unique) {
    findings.leaveOut(UNKNOWN_UNIQUES, `${slot} ${text} (${place})`);
  }
  return { slot, level, ...(unique && level > 0 && { unique }) };
}

export function writeItem({ level, unique }: Item): string {
  return `${level}${unique ? LETTERS[unique] : ''}`;
}
