import { civ as definition } from '../../../machines/civ/index.ts';
import { defineGame } from '../../platform/game.ts';
import { exportCommand } from './cli/export.ts';
import { importCommand } from './cli/import.ts';
import { saveCommand } from './cli/save.ts';
import { leagueSettings } from './settings.ts';

export const civ = defineGame({
  definition,
  settings: leagueSettings,
  courier: async (app) => app.config.discord && (await import('./discord/courier.ts')).createCourier(app),
  commands: [importCommand, exportCommand, saveCommand],
  doctor: ({ discord }) =>
    discord
      ? [
          {
            title: 'Discord',
            run: async () => (await import('../../platform/discord/doctor.ts')).checkDiscord(discord),
          },
        ]
      : [],
});
