import type { App } from '../platform/app.ts';
import type { Config } from '../platform/config/config.ts';
import type { Sources } from '../platform/config/sources.ts';
import type { Game } from '../platform/game.ts';
import type { Log } from '../platform/log.ts';
import { Services } from '../platform/services.ts';
import { makeDataDir } from '../platform/setup/data-dir.ts';
import { freePort, LOOPBACK } from '../platform/setup/ports.ts';
import type { SitePart } from '../platform/web/part.ts';
import type { Service } from '../runtime/service.ts';
import { loadTrialConfig } from './config.ts';
import { runNgircd } from './ngircd.ts';
import { trialPaths } from './paths.ts';
import { openTrial } from './trial.ts';

export interface TrialServers extends Service {
  /** The settings that point both games at these servers. */
  readConfig(): Config;
  site(app: App): SitePart;
  furnish(app: App): Promise<void>;
}

const USUAL_SITE_PORT = 8080;
const USUAL_IRC_PORT = 6667;

/** Starts what the trial has in place of the outside world: an IRC server and a stand-in for Discord. */
export async function startTrialServers(games: Game[], sources: Sources, log: Log): Promise<TrialServers> {
  const { dataDir, port: sitePort } = loadTrialConfig(games, sources);
  // Only one trial can have the usual site port, so trials side by side do not race for the usual IRC port.
  const port = await freePort(sitePort === USUAL_SITE_PORT ? USUAL_IRC_PORT : 0);
  const ircUrl = `irc://${LOOPBACK}:${port}/idlerpg`;
  await makeDataDir(dataDir);

  const services = new Services(log);
  try {
    services.add(await runNgircd({ port, name: 'irc.trial.test' }));
    const trial = services.add(await openTrial({ dataDir, ircUrl, log }));
    return {
      readConfig: () => ({
        ...loadTrialConfig(games, sources, ircUrl),
        discord: { ...trial.discord, shards: undefined, servers: undefined },
      }),
      site: (app) => ({ routes: trial.routes(app), uploads: new RegExp(`^${trialPaths.league}$`) }),
      furnish: (app) => trial.furnish(app),
      stop: () => services.stop(),
    };
  } catch (error) {
    await services.stop();
    throw error;
  }
}
