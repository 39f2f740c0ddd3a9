/** Teams survives only in imported games. */
export const MODES = ['FFA', 'Duel', 'Teams'] as const;
export type Mode = (typeof MODES)[number];

/** LEK survives only in imported games. */
export const GAME_TYPES = ['Vanilla', 'Patch', 'KEK', 'LEK'] as const;
export type GameType = (typeof GAME_TYPES)[number];

export const PLAYABLE_MODES: readonly Mode[] = ['FFA', 'Duel'];
export const PLAYABLE_TYPES: readonly GameType[] = ['Vanilla', 'Patch', 'KEK'];

export interface ModeLimits {
  minPlayers: number;
  maxPlayers: number;
  bansEach: number;
}

export const MODE_LIMITS: Record<Mode, ModeLimits> = {
  FFA: { minPlayers: 3, maxPlayers: 6, bansEach: 2 },
  Duel: { minPlayers: 2, maxPlayers: 2, bansEach: 3 },
  Teams: { minPlayers: 2, maxPlayers: 12, bansEach: 0 },
};
