import { defineSettings } from '../../../platform/config/game-settings.ts';
import { ircSecrets } from '../../../platform/irc/settings.ts';
import { ircPlaces } from './place.ts';
import { readRealms, variables } from './realms.ts';

/** Each realm by its id, which is also the id of its world. */
export const realms = defineSettings({
  variables,
  tables: ['realms'],
  read: readRealms,
  secrets: (byId) =>
    Object.values(byId)
      .flatMap(ircPlaces)
      .flatMap(([, place]) => ircSecrets(place)),
  turnsOn: (byId) => Object.keys(byId).map((id) => `the realm ${id}`),
});
