import type { Finalist, SeasonLimits } from '../rules/seasons.ts';

export interface SeasonContext {
  number: number;
  /** The first season is as old as its realm. */
  beganMs: number;
  beganWallMs: number;
  limits: SeasonLimits;
  /** When its days run out, on the realm's clock. */
  endsMs?: number;
  /** Of the backups that were to come before its end. */
  failure?: { attempts: number; reason: string };
  result?: SeasonResult;
}

export interface SeasonResult {
  endedWallMs: number;
  /** The file that holds the realm as it was. */
  backup: string;
  players: number;
  top: Finalist[];
}

export type SeasonTag = 'backingUp';

export const FIRST_SEASON: SeasonContext = { number: 1, beganMs: 0, beganWallMs: 0, limits: {} };
