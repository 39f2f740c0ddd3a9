/** What a character has lived through. None of it changes a clock. */
import type { Character } from '../character.ts';
import { DAY_SECONDS } from './book.ts';
import { secondsIdled } from './clock.ts';

/** A character stores each as the bit of its place in this list: add only at the end, up to 31. */
export const ACHIEVEMENTS = [
  'level10',
  'level25',
  'level40',
  'level60',
  'fullGear',
  'unique',
  'silentWeek',
  'silentMonth',
  'victory',
  'botBeaten',
  'criticalStrike',
  'trophy',
  'theft',
  'scavenger',
  'teamBattle',
  'quest',
  'prayer',
  'handOfGod',
  'podium',
  'champion',
] as const;
export type Achievement = (typeof ACHIEVEMENTS)[number];

const LEVELS = [10, 25, 40, 60] as const;

function bitOf(achievement: Achievement): number {
  return 1 << ACHIEVEMENTS.indexOf(achievement);
}

export function hasAchievement(bits: number | undefined, achievement: Achievement): boolean {
  return ((bits ?? 0) & bitOf(achievement)) !== 0;
}

export function achievementsIn(bits: number | undefined): Achievement[] {
  return ACHIEVEMENTS.filter((achievement) => hasAchievement(bits, achievement));
}

export function withAchievements(bits: number | undefined, more: readonly Achievement[]): number {
  return more.reduce((all, achievement) => all | bitOf(achievement), bits ?? 0);
}

/** Those that a character's level and items show. */
export function milestonesOf({ level, gear }: Pick<Character, 'level' | 'gear'>): Achievement[] {
  const reached: Achievement[] = LEVELS.filter((each) => level >= each).map(
    (each) => `level${each}` as const,
  );
  if (!gear.levels.includes(0)) reached.push('fullGear');
  if (gear.uniques) reached.push('unique');
  return reached;
}

/** What a character from an earlier release or another bot has earned already, and is not announced for. */
export function creditFor(
  character: Pick<Character, 'level' | 'gear' | 'npc'>,
): Pick<Character, 'achievements'> {
  const achievements = character.npc ? 0 : withAchievements(0, milestonesOf(character));
  return achievements === 0 ? {} : { achievements };
}

/** The time idled since the last penalty of one's own. It is none where that penalty's time was not kept. */
export function quietSeconds({ clock, penalties, quietFrom }: Character, nowMs: number): number {
  const idled = secondsIdled(clock, nowMs);
  if (quietFrom !== undefined) return idled - quietFrom;
  return Object.entries(penalties).some(([kind, seconds]) => kind !== 'quest' && seconds > 0) ? 0 : idled;
}

export function silencesOf(seconds: number): Achievement[] {
  if (seconds < 7 * DAY_SECONDS) return [];
  return seconds < 30 * DAY_SECONDS ? ['silentWeek'] : ['silentWeek', 'silentMonth'];
}
