import { defineSettings } from '../../../platform/config/game-settings.ts';
import { readRealms, variables } from './realms.ts';

/** Each realm by its id, which is also the id of its world. */
export const realms = defineSettings({
  variables,
  tables: ['realms'],
  read: readRealms,
  secrets: (byId) =>
    Object.values(byId).flatMap((realm) => [
      realm.serverPassword,
      realm.channelKey,
      realm.sasl?.password,
      realm.nickserv?.password,
      ...realm.servers.map((server) => server.password),
    ]),
  turnsOn: (byId) => Object.keys(byId).map((id) => `the realm ${id}`),
});
