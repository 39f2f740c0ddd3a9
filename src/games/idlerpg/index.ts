import { idlerpg as definition } from '../../../machines/idlerpg/index.ts';
import { defineGame } from '../../platform/game.ts';
import { formatChannel } from '../../platform/irc/address.ts';
import { adminCommand } from './cli/admin.ts';
import { exportCommand } from './cli/export.ts';
import { importCommand } from './cli/import.ts';
import { seasonCommand } from './cli/season.ts';
import { simulateCommand } from './cli/simulate.ts';
import { examinePlaces } from './places/doctor.ts';
import { realms } from './settings/index.ts';
import { discordPlaces, ircPlaces } from './settings/place.ts';

export const idlerpg = defineGame({
  definition,
  worldNoun: 'realm',
  settings: realms,
  roles: {
    irc: {
      needs: 'IRC_URL',
      isConfigured: (config) => Object.values(realms.of(config)).flatMap(ircPlaces).length > 0,
      banner: (config) =>
        Object.values(realms.of(config))
          .flatMap(ircPlaces)
          .map(([, { servers, channel }]) => ['IRC', formatChannel(servers[0], channel)]),
    },
  },
  heldWorlds: (config) =>
    Object.entries(realms.of(config)).map(([id, realm]) => ({
      id,
      role: ircPlaces(realm).length > 0 ? 'irc' : undefined,
      loadDuty: async () => (await import('./duty.ts')).realmDuty(realm),
    })),
  discord: async (config) =>
    Object.values(realms.of(config)).flatMap(discordPlaces).length > 0
      ? (await import('./discord/index.ts')).idlerpgOnDiscord()
      : undefined,
  needsDiscordFor: (config) =>
    Object.values(realms.of(config))
      .flatMap(discordPlaces)
      .map(([, { discordChannel }]) => `IdleRPG’s channel ${discordChannel}`)[0],
  commands: [adminCommand, seasonCommand, importCommand, exportCommand, simulateCommand],
  site: async (app) => (await import('./site/index.ts')).realmSite(app),
  search: async (world, query) => (await import('./console/search.ts')).findCharacters(world, query),
  explain: async (world, address) => (await import('./console/clock.ts')).explainClock(world, address),
  captions: async () => (await import('./console/captions.ts')).captions,
  releasedNames: async () => (await import('./console/released.ts')).releasedNames,
  samples: async () => (await import('./console/samples.ts')).samples,
  doctor: (config) =>
    Object.entries(realms.of(config)).flatMap(([id, realm]) => examinePlaces(config, id, realm)),
});
