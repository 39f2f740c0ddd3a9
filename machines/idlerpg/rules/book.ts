/** Every number of the game. Times are whole seconds; odds of 40 mean one chance in 40. */

export const HOUR_SECONDS = 3600;
export const DAY_SECONDS = 24 * HOUR_SECONDS;

/** Both ends included. */
export type Range = readonly [min: number, max: number];

/** The numbers that a realm may set for itself. */
export interface Rules {
  baseSeconds: number;
  levelStep: number;
  penaltyStep: number;
  penaltyCapSeconds: number;
  /** The highest coordinates: the map runs from 0 to these, both included. */
  mapWidth: number;
  mapHeight: number;
  splitWaitSeconds: number;
}

export const DEFAULT_RULES: Rules = {
  baseSeconds: 600,
  levelStep: 1.16,
  penaltyStep: 1.14,
  penaltyCapSeconds: 7 * DAY_SECONDS,
  mapWidth: 500,
  mapHeight: 500,
  splitWaitSeconds: 15 * 60,
};

/** What a realm may choose from. The two steps may have a fraction; the rest are whole. */
export const RULE_LIMITS: Record<keyof Rules, Range> = {
  baseSeconds: [1, DAY_SECONDS],
  levelStep: [1, 2],
  penaltyStep: [1, 2],
  penaltyCapSeconds: [1, 3650 * DAY_SECONDS],
  mapWidth: [10, 2000],
  mapHeight: [10, 2000],
  splitWaitSeconds: [1, DAY_SECONDS],
};

/** The numbers that every realm shares. */
export const BOOK = {
  level: { lastCompounded: 61, thenSeconds: DAY_SECONDS },
  penalty: { nick: 30, part: 200, kick: 250, quit: 20, logout: 20, quest: 15 },
  find: { levelFactor: 1.5, rarity: 1.4, levelsPerRarity: 4, uniqueOdds: 40 },
  rustSeconds: DAY_SECONDS,
  alignment: {
    good: { strengthPercent: 110, criticalOdds: 50 },
    neutral: { strengthPercent: 100, criticalOdds: 35 },
    evil: { strengthPercent: 90, criticalOdds: 20 },
  },
  battle: {
    alwaysFromLevel: 25,
    noviceOdds: 4,
    winDivisor: 4,
    lossDivisor: 7,
    leastPercent: 7,
    botWinPercent: 20,
    botLossPercent: 10,
    criticalPercent: [5, 24],
    trophyFromLevel: 20,
    trophyOdds: 25,
  },
  teamBattle: { teamSize: 3, percent: 20 },
  war: { winnerPercent: -50, loserPercent: 100 },
  /** Days between events for one character online (a good one prays, an evil one is tempted); war, for the realm. */
  everyDays: { godsend: 4, calamity: 8, handOfGod: 20, teamBattle: 24, prayer: 12, temptation: 8, war: 10 },
  fortune: { percent: [5, 12], itemOdds: 10, itemPercent: 10 },
  handOfGod: { percent: [5, 75], wrathOdds: 5 },
  prayer: { percent: [5, 12] },
  temptation: { theftOdds: 2, disfavourPercent: [1, 5] },
  quest: {
    partySize: 4,
    fromLevel: 40,
    onlineSeconds: 10 * HOUR_SECONDS,
    vigilSeconds: [12 * HOUR_SECONDS, 24 * HOUR_SECONDS],
    stepOdds: 100,
    rewardPercent: 25,
    restSeconds: 6 * HOUR_SECONDS,
    disgraceSeconds: 12 * HOUR_SECONDS,
  },
  undeleteDays: 30,
} as const;
