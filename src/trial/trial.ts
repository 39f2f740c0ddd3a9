import { join } from 'node:path';
import type { Hono } from 'hono';
import type { App } from '../platform/app.ts';
import type { Log } from '../platform/log.ts';
import type { Service } from '../runtime/service.ts';
import { REALM_CHANNEL } from './config.ts';
import { furnishLeague } from './league/furnish.ts';
import { foundServer } from './league/server.ts';
import { Guest } from './realm/guest.ts';
import { keepRecords, loadRecords } from './records-file.ts';
import { trialRoutes } from './routes.ts';
import { startStandin } from './standin/standin.ts';

export interface TrialOptions {
  dataDir: string;
  /** The channel of the trial's realm, on the local IRC server. */
  ircUrl: string;
  log: Log;
}

export interface Trial extends Service {
  /** In place of the settings of a real bot. */
  discord: { token: string; apiUrl: string; clientSecret: string };
  routes(app: App): Hono;
  /** Makes both games ready to play, once their bots are running. */
  furnish(app: App): Promise<void>;
}

/** The players' side of both games: a made-up Discord server, and a guest on IRC. */
export async function openTrial({ dataDir, ircUrl, log }: TrialOptions): Promise<Trial> {
  const file = join(dataDir, 'discord.records');
  const standin = await startStandin({ records: loadRecords(file, log) });
  const saveAndClose = keepRecords(file, standin.state, log);
  const guild = standin.guilds[0] ?? foundServer(standin);
  if (!guild.record.channels.has(REALM_CHANNEL.id)) guild.createChannel(REALM_CHANNEL.name, REALM_CHANNEL.id);
  const guest = new Guest(ircUrl);
  const { token, apiUrl, clientSecret } = standin;

  return {
    discord: { token, apiUrl, clientSecret },
    routes: (app) => trialRoutes({ app, standin, guild, guest }),
    async furnish(app) {
      await standin.ready();
      await furnishLeague(app, guild);
      guest.connect();
    },
    async stop() {
      guest.disconnect();
      await standin.stop();
      saveAndClose();
    },
  };
}
