import { DEFAULT_RULES, type Rules } from './rules/book.ts';
import type { Point } from './rules/geography.ts';
import type { SeasonLimits } from './rules/seasons.ts';

export const MAX_CHARACTERS = 1_000_000;
export const MAX_NPCS = 100_000;

/** A realm's own wording. Each text continues a sentence that begins with the characters' names. */
export interface Texts {
  calamities: string[];
  godsends: string[];
  /** Goals of timed quests. */
  vigils: string[];
  journeys: { text: string; waypoints: [Point, Point] }[];
}

/** What the operator has chosen for a realm. */
export interface Settings {
  rules: Rules;
  texts: Texts;
  /** No character may take it as a name. */
  botNick: string;
  /** Nor these, which the bot has in other places. */
  otherBotNicks?: string[];
  /** NPCs included. At this many, REGISTER is refused. */
  maxCharacters: number;
  npcs: number;
  /** Classes for new NPCs, in the realm's language. */
  npcClasses: string[];
  /** How fast the realm's clock runs. Routine work slows to match, so a fast realm costs no more. */
  speed: number;
  season?: SeasonLimits;
}

export const DEFAULT_SETTINGS: Settings = {
  rules: DEFAULT_RULES,
  texts: { calamities: [], godsends: [], vigils: [], journeys: [] },
  botNick: 'IdleRPG',
  maxCharacters: MAX_CHARACTERS,
  npcs: 0,
  npcClasses: ['NPC'],
  speed: 1,
};

/** The period of routine work on the realm's clock: as asked, but never less than a real second. */
export function routineMs(seconds: number, { speed }: Settings): number {
  return Math.ceil(Math.max(seconds, speed)) * 1000;
}
