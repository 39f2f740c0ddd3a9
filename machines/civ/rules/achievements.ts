/** Achievements are measured from results and never stored, so correcting a result corrects them too. */
import { MODE_LIMITS } from './modes.ts';
import { NATIONS } from './nations.ts';
import { isVictory, VICTORIES } from './result.ts';
import type { PlayedGame, PlayerRecord } from './stats.ts';

export const BLITZ_TURNS = 100;
export const MARATHON_TURNS = 250;

export interface Career {
  record: PlayerRecord;
  wins: readonly PlayedGame[];
  peakRating: number;
}

interface Goal {
  icon: string;
  goal: number;
  measure: (career: Career) => number;
}

function winsWhere(counts: (win: PlayedGame) => boolean): Goal['measure'] {
  return ({ wins }) => wins.filter(counts).length;
}

const GOALS = {
  firstWin: { icon: '🏆', goal: 1, measure: ({ record }) => record.wins },
  veteran: { icon: '🎖️', goal: 50, measure: ({ record }) => record.games },
  conqueror: { icon: '⚔️', goal: 25, measure: ({ record }) => record.wins },
  unstoppable: { icon: '🔥', goal: 5, measure: ({ record }) => record.bestStreak },
  allRounder: {
    icon: '🧭',
    goal: VICTORIES.length,
    measure: ({ record }) => record.victories.filter(({ victory }) => isVictory(victory)).length,
  },
  globetrotter: { icon: '🌍', goal: NATIONS.length, measure: ({ record }) => record.nations.length },
  specialist: {
    icon: '🎯',
    goal: 5,
    measure: ({ record }) => Math.max(0, ...record.nations.map(({ wins }) => wins)),
  },
  duellist: { icon: '🤺', goal: 10, measure: winsWhere(({ mode }) => mode === 'Duel') },
  fullHouse: {
    icon: '🏟️',
    goal: 5,
    measure: winsWhere(({ seats }) => seats.length >= MODE_LIMITS.FFA.maxPlayers),
  },
  blitz: {
    icon: '⏱️',
    goal: 1,
    measure: winsWhere(({ result }) => result.turns !== null && result.turns <= BLITZ_TURNS),
  },
  marathon: {
    icon: '⏳',
    goal: 1,
    measure: winsWhere(({ result }) => result.turns !== null && result.turns >= MARATHON_TURNS),
  },
  elite: { icon: '💎', goal: 1400, measure: ({ peakRating }) => peakRating },
} satisfies Record<string, Goal>;

export type Achievement = keyof typeof GOALS;

const ACHIEVEMENTS = Object.keys(GOALS) as Achievement[];

export interface AchievementProgress {
  achievement: Achievement;
  icon: string;
  /** Stops at the goal. */
  progress: number;
  goal: number;
  earned: boolean;
}

export function achievementsOf(career: Career): AchievementProgress[] {
  return ACHIEVEMENTS.map((achievement) => {
    const { icon, goal, measure } = GOALS[achievement];
    const progress = Math.min(measure(career), goal);
    return { achievement, icon, progress, goal, earned: progress === goal };
  });
}
