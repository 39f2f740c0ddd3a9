/** The parts from which sentences are made. */
import type { Alignment, Profile, Who } from '../../../../machines/idlerpg/character.ts';
import type { Cause, Quest, Tale } from '../../../../machines/idlerpg/facts.ts';
import type { Point, Quarter } from '../../../../machines/idlerpg/rules/geography.ts';
import type { Item, Slot, Unique } from '../../../../machines/idlerpg/rules/items.ts';
import { formatDuration, formatList, type Locale } from '../../../platform/wording/index.ts';
import type { Tales } from './en/tales.ts';
import { names, objects, replies, tales } from './words.ts';

export function characterName(locale: Locale, { name, npc }: Omit<Who, 'id'>): string {
  return npc ? names[locale]('npc', { name }) : name;
}

/** English sentences put "the" before a class, which then does without an article of its own. */
export function className(locale: Locale, { class: text }: { class: string }): string {
  return locale === 'en' ? text.replace(/^(?:[Tt]he|THE|[Aa]n|a) +(?=\S)/, '') : text;
}

export function partyName(locale: Locale, party: Who[]): string {
  return formatList(
    locale,
    party.map((who) => characterName(locale, who)),
  );
}

export function slotName(locale: Locale, slot: Slot): string {
  return names[locale](`slot.${slot}`);
}

function uniqueName(locale: Locale, unique: Unique): string {
  return names[locale](`unique.${unique}`);
}

/** A unique's own name, or else its slot's. */
export function itemName(locale: Locale, { slot, unique }: Item): string {
  return unique ? uniqueName(locale, unique) : slotName(locale, slot);
}

/** With its level, as the object of a verb: `a ring (level 12)`, `каблучку 12-го рівня`. */
export function itemAsObject(locale: Locale, { slot, unique, level }: Item): string {
  return names[locale]('item', {
    name: objects[locale](unique ? `unique.${unique}` : `slot.${slot}`),
    level,
  });
}

/** All that a character carries, in one line. */
export function describeItems(locale: Locale, profile: Profile): string {
  const name = characterName(locale, profile);
  const items = profile.items
    .filter(({ level }) => level > 0)
    .map((item) => {
      const plain = `${slotName(locale, item.slot)} ${item.level}`;
      return item.unique ? `${plain} (${uniqueName(locale, item.unique)})` : plain;
    });
  if (items.length === 0) return replies[locale]('items.none', { name });
  return replies[locale]('items', { name, items: items.join(', '), itemSum: profile.itemSum });
}

export function alignmentName(locale: Locale, alignment: Alignment): string {
  return names[locale](`alignment.${alignment}`);
}

export function quarterName(locale: Locale, quarter: Quarter): string {
  return names[locale](`quarter.${quarter}`);
}

export function pointName({ x, y }: Point): string {
  return `[${x}, ${y}]`;
}

/** What moved a clock, to stand beside the amount: `a win against Bob`. */
export function causeName(locale: Locale, cause: Cause, other = names[locale]('bot')): string {
  return names[locale](`cause.${cause}`, { other });
}

/** `+3 minutes 48 seconds`, `−2 hours`. */
export function formatChange(locale: Locale, seconds: number): string {
  return `${seconds < 0 ? '−' : '+'}${formatDuration(locale, Math.abs(seconds))}`;
}

/** A duration after a verb or a preposition. */
export function formatWait(locale: Locale, seconds: number): string {
  return formatDuration(locale, seconds, { accusative: true });
}

/** The end of a sentence, with its full stop. */
export function tell(locale: Locale, kind: keyof Tales, { variant, text }: Tale): string {
  const choices = tales[locale][kind];
  const told = text ?? choices[variant % choices.length] ?? '';
  return /[.!?…]$/.test(told) ? told : `${told}.`;
}

/** What the party must do, to follow "they must": `hold up the sky while its keeper sees a dentist.` */
export function describeQuest(locale: Locale, { goal, tale }: Pick<Quest, 'goal' | 'tale'>): string {
  return tell(locale, goal.kind === 'vigil' ? 'vigils' : 'journeys', tale);
}
