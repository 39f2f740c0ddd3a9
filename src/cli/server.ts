import { checkRedis } from '../ops/doctor/redis.ts';
import { watchWorlds } from '../ops/readiness.ts';
import type { App } from '../platform/app.ts';
import { hasGame, secretsOf, UNUSED_TOKEN, type Config } from '../platform/config/config.ts';
import { loadConfig } from '../platform/config/load.ts';
import type { Sources } from '../platform/config/sources.ts';
import type { Game } from '../platform/game.ts';
import { openLog } from '../platform/log.ts';
import { openApp } from '../platform/open-app.ts';
import { markRunning } from '../platform/running.ts';
import { Services } from '../platform/services.ts';
import { keptOpsToken } from '../platform/setup/data-dir.ts';
import { freePort } from '../platform/setup/ports.ts';
import { NewerDataError } from '../runtime/errors.ts';
import { pause } from '../runtime/patience.ts';
import { Problem } from '../runtime/problem.ts';
import type { Service } from '../runtime/service.ts';
import { banner } from './banner.ts';
import { loadRole, roleNames, runnableRoles } from './roles.ts';

const READY_POLL_MS = 250;
const READY_WITHIN_MS = 60_000;

interface ServerOptions {
  games: Game[];
  sources: Sources;
  roles: string[];
  wantsTrial: boolean;
  /** Once it is aborted, no further role starts. */
  signal: AbortSignal;
}

export interface Server extends Service {
  config: Config;
  banner: string;
  /** Settles once all parts are well, or have had a minute to be. */
  ready: Promise<void>;
  /** Rejects if the data is lost, or a later release writes to it. This process must then leave it alone. */
  failed: Promise<never>;
}

/** All that `troupe start` runs. If a part fails to start, the parts before it are stopped. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { games, signal } = options;
  const real = loadConfig(games, options.sources);
  const sources = real.port === 0 ? await withFreePort(options.sources) : options.sources;
  if (real.discord && !hasGame(real) && !options.wantsTrial) throw new Problem(UNUSED_TOKEN);
  const allRoles = roleNames(games);
  const isTrial = options.wantsTrial || (!hasGame(real) && options.roles.length === allRoles.length);
  const roles = isTrial ? allRoles : runnableRoles(options.roles, games, real);
  if (roles.includes('web') && real.port !== 0 && real.opsPort === real.port) {
    throw new Problem(
      'OPS_PORT is the same as PORT. Choose another, or unset it: the site has its paths too.',
    );
  }
  const opsToken = real.opsToken ?? (await keptOpsToken(real.dataDir));
  const log = await openLog({ ...real.log, secrets: secretsOf({ ...real, opsToken }) });
  const services = new Services(log);

  try {
    const trial = isTrial
      ? services.add(await (await import('../trial/servers.ts')).startTrialServers(games, sources, log))
      : undefined;
    const rereadConfig = (): Config => ({ ...(trial?.readConfig() ?? loadConfig(games, sources)), opsToken });
    const config = rereadConfig();
    // The roles' code loads while the app waits for Redis.
    const loading = Promise.all(roles.map((role) => loadRole(role, games, config)));
    // Nobody waits on it yet.
    loading.catch(() => {});
    const app = await openApp(games, config, { log, rereadConfig });
    services.add({ stop: () => app.close() });

    const failed = whenDataIsUnusable(app);
    if (app.config.redisUrl) await warnOfRisks(app);

    let phase = 'starting';
    app.health.add('process', () => ({ isOk: phase === 'running', detail: phase }));
    services.add(await markRunning(app));
    services.add(watchWorlds(app));
    if (app.config.opsPort !== undefined) {
      services.add(await (await import('../ops/probes.ts')).serveProbes(app, app.config.opsPort));
    }
    const extraRoutes = trial ? [trial.site(app)] : [];
    for (const startRole of await loading) {
      if (!signal.aborted) services.add(await startRole(app, extraRoutes));
    }
    if (!signal.aborted) await trial?.furnish(app);
    phase = 'running';

    return {
      config,
      banner: banner(app.config, { games, roles, showsToken: real.opsToken === undefined }),
      ready: untilReady(app, signal),
      failed,
      async stop() {
        phase = 'stopping';
        log.info('Stopping');
        await services.stop();
        log.info('Stopped');
      },
    };
  } catch (error) {
    await services.stop();
    throw error;
  }
}

async function withFreePort(sources: Sources): Promise<Sources> {
  return { ...sources, env: { ...(sources.env ?? process.env), PORT: String(await freePort()) } };
}

async function untilReady({ health }: App, signal: AbortSignal): Promise<void> {
  const patience = AbortSignal.any([signal, AbortSignal.timeout(READY_WITHIN_MS)]);
  do await pause(READY_POLL_MS, patience);
  while (!patience.aborted && !(await health.report()).isOk);
}

function whenDataIsUnusable({ runtime, lost }: App): Promise<never> {
  const failed = new Promise<never>((_, reject) => {
    void lost.then(reject);
    runtime.events.on('refusal', ({ error }) => error instanceof NewerDataError && reject(error));
  });
  // It may come while the roles are starting, before anyone waits on it.
  failed.catch(() => {});
  return failed;
}

async function warnOfRisks({ redis, log }: App): Promise<void> {
  for (const { detail, fix } of await checkRedis(redis)) if (fix) log.warn(`Redis: ${detail} ${fix}`);
}
