/** Every number of the game. Times are whole seconds; odds of 40 mean one chance in 40. */

export const HOUR_SECONDS = 3600;
export const DAY_SECONDS = 24 * HOUR_SECONDS;

/** Both ends included. */
export type Range = readonly [min: number, max: number];

/** The classic bot asks at each level what the standard curve asks at the next. */
export const LEVEL_CURVES = ['standard', 'classic'] as const;

/** The numbers that a realm may set for itself. */
export interface Rules {
  baseSeconds: number;
  levelStep: number;
  levelCurve: (typeof LEVEL_CURVES)[number];
  penaltyStep: number;
  penaltyCapSeconds: number;
  /** Seconds at level 0; for a message, for each of its characters. 0 makes the act free. */
  penalties: Record<'message' | 'nick' | 'part' | 'kick' | 'quit' | 'logout' | 'quest', number>;
  /** The highest coordinates: the map runs from 0 to these, both included. */
  mapWidth: number;
  mapHeight: number;
  splitWaitSeconds: number;
  /** Days between events for one character online (a good one prays, an evil one is tempted); war, for the realm. 0 is never. */
  everyDays: Record<
    'godsend' | 'calamity' | 'handOfGod' | 'teamBattle' | 'prayer' | 'temptation' | 'war',
    number
  >;
  hourlyBattle: boolean;
  quest: {
    fromLevel: number;
    /** For how long a quester must have been logged in. */
    onlineSeconds: number;
    restSeconds: number;
    /** The rest after a failure. */
    disgraceSeconds: number;
  };
}

/** The rules that are one number each. */
export type NumberRule = { [Name in keyof Rules]: Rules[Name] extends number ? Name : never }[keyof Rules];

export const DEFAULT_RULES: Rules = {
  baseSeconds: 600,
  levelStep: 1.16,
  levelCurve: 'standard',
  penaltyStep: 1.14,
  penaltyCapSeconds: 7 * DAY_SECONDS,
  penalties: { message: 1, nick: 30, part: 200, kick: 250, quit: 20, logout: 20, quest: 15 },
  mapWidth: 500,
  mapHeight: 500,
  splitWaitSeconds: 15 * 60,
  everyDays: { godsend: 4, calamity: 8, handOfGod: 20, teamBattle: 24, prayer: 12, temptation: 8, war: 10 },
  hourlyBattle: false,
  quest: {
    fromLevel: 40,
    onlineSeconds: 10 * HOUR_SECONDS,
    restSeconds: 6 * HOUR_SECONDS,
    disgraceSeconds: 12 * HOUR_SECONDS,
  },
};

/** What a realm may choose from. The two steps and the days may have a fraction; the rest are whole. */
export const RULE_LIMITS = {
  baseSeconds: [1, DAY_SECONDS],
  levelStep: [1, 2],
  penaltyStep: [1, 2],
  penaltyCapSeconds: [1, 3650 * DAY_SECONDS],
  penalties: [0, DAY_SECONDS],
  mapWidth: [10, 2000],
  mapHeight: [10, 2000],
  splitWaitSeconds: [1, DAY_SECONDS],
  everyDays: [0.01, 3650],
  questLevel: [0, 1000],
  questSeconds: [0, 365 * DAY_SECONDS],
} as const satisfies Record<string, Range>;

/** The numbers that every realm shares. */
export const BOOK = {
  level: { lastCompounded: 61, thenSeconds: DAY_SECONDS },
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
  /** Fought while those of this level are more than this share of everyone online. */
  hourlyBattle: { fromLevel: 45, percent: 15 },
  teamBattle: { teamSize: 3, percent: 20 },
  war: { winnerPercent: -50, loserPercent: 100 },
  fortune: { percent: [5, 12], itemOdds: 10, itemPercent: 10 },
  handOfGod: { percent: [5, 75], wrathOdds: 5 },
  prayer: { percent: [5, 12] },
  temptation: { theftOdds: 2, disfavourPercent: [1, 5] },
  quest: {
    partySize: 4,
    vigilSeconds: [12 * HOUR_SECONDS, 24 * HOUR_SECONDS],
    stepOdds: 100,
    rewardPercent: 25,
  },
  undeleteDays: 30,
} as const;
