import { civ as definition } from '../../../machines/civ/index.ts';
import type { Config } from '../../platform/config/config.ts';
import { defineGame } from '../../platform/game.ts';
import { eraseCommand } from './cli/erase.ts';
import { exportCommand } from './cli/export.ts';
import { importCommand } from './cli/import.ts';
import { saveCommand } from './cli/save.ts';
import { checkLeague } from './doctor.ts';
import { saveFiles } from './saves/files.ts';
import { leagueSettings } from './settings.ts';

/** A league that is off keeps its data, which backups, the console and the command line still reach. */
const isOn = (config: Config): boolean => leagueSettings.of(config).isOn;

export const civ = defineGame({
  definition,
  settings: leagueSettings,
  files: saveFiles,
  discord: async (config) =>
    isOn(config) ? (await import('./discord/index.ts')).leagueOnDiscord : undefined,
  courier: async (app) =>
    isOn(app.config) && app.config.discord
      ? (await import('./discord/courier.ts')).createCourier(app)
      : undefined,
  commands: [importCommand, exportCommand, eraseCommand, saveCommand],
  site: async (app) => (isOn(app.config) ? (await import('./site/index.ts')).leagueSite(app) : undefined),
  doctor: (config) =>
    isOn(config) && config.discord ? [{ title: 'League', run: async () => checkLeague(config) }] : [],
  search: async (world, query) => (await import('./console/search.ts')).findInLeague(world, query),
  explain: async (world, address) => (await import('./console/explain.ts')).explainInLeague(world, address),
  captions: async () => (await import('./console/captions.ts')).captions,
  releasedNames: async () => (await import('./console/released.ts')).releasedNames,
  samples: async () => (await import('./console/samples.ts')).samples,
  describe: async (world) => (await import('./console/league.ts')).describeLeague(world),
});
