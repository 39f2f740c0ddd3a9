import { civ as definition } from '../../../machines/civ/index.ts';
import { defineGame } from '../../platform/game.ts';
import { exportCommand } from './cli/export.ts';
import { importCommand } from './cli/import.ts';
import { saveCommand } from './cli/save.ts';
import { saveFiles } from './saves/files.ts';
import { leagueSettings } from './settings.ts';

export const civ = defineGame({
  definition,
  settings: leagueSettings,
  files: saveFiles,
  discord: async () => (await import('./discord/index.ts')).leagueOnDiscord,
  courier: async (app) => app.config.discord && (await import('./discord/courier.ts')).createCourier(app),
  commands: [importCommand, exportCommand, saveCommand],
  site: async (app) => (await import('./site/index.ts')).leagueSite(app),
  search: async (world, query) => (await import('./console/search.ts')).findInLeague(world, query),
  explain: async (world, address) => (await import('./console/endings.ts')).explainEnding(world, address),
  samples: async () => (await import('./console/samples.ts')).samples,
  describe: async (world) => (await import('./console/league.ts')).describeLeague(world),
});
