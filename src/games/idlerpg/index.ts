import { idlerpg as definition } from '../../../machines/idlerpg/index.ts';
import { defineGame } from '../../platform/game.ts';
import { adminCommand } from './cli/admin.ts';
import { exportCommand } from './cli/export.ts';
import { importCommand } from './cli/import.ts';
import { simulateCommand } from './cli/simulate.ts';
import { realms } from './settings/index.ts';

export const idlerpg = defineGame({
  definition,
  settings: realms,
  commands: [adminCommand, importCommand, exportCommand, simulateCommand],
  site: async (app) => (await import('./site/index.ts')).realmSite(app),
  search: async (world, query) => (await import('./console/search.ts')).findCharacters(world, query),
  explain: async (world, address) => (await import('./console/clock.ts')).explainClock(world, address),
  doctor: (config) =>
    Object.entries(realms.of(config)).map(([id, realm]) => ({
      title: `IRC: ${id}`,
      run: async () => (await import('../../platform/irc/probe.ts')).probeIrc(realm),
    })),
});
