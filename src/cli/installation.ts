import type { Installation } from '../ops/doctor/examine.ts';
import { loadConfig } from '../platform/config/load.ts';
import type { Sources } from '../platform/config/sources.ts';
import type { Game } from '../platform/game.ts';
import { loadTrialConfig } from '../trial/config.ts';

export function installationOf(games: Game[], sources: Sources): Installation {
  return {
    games,
    readConfig: () => loadConfig(games, sources),
    readTrialConfig: () => loadTrialConfig(games, sources),
  };
}
