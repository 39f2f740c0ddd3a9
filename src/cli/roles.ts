import type { App } from '../platform/app.ts';
import type { Config } from '../platform/config/config.ts';
import { couriersOf, discordGamesOf, type Game } from '../platform/game.ts';
import type { Role } from '../platform/roles.ts';
import { Services } from '../platform/services.ts';
import type { SitePart } from '../platform/web/part.ts';
import { Problem } from '../runtime/problem.ts';
import type { Service } from '../runtime/service.ts';

export type StartRole = (app: App, extraRoutes: SitePart[]) => Promise<Service> | Service;

interface RolePart extends Omit<Role, 'load'> {
  load?(config: Config): Promise<StartRole>;
}

const ALWAYS = { needs: '', isConfigured: () => true };

/** In the order they start. They stop in reverse, so the gateways go quiet first and health is served to the last. */
function partsOf(games: Game[]): [name: string, RolePart][] {
  const host: Record<string, RolePart> = {
    web: {
      ...ALWAYS,
      async load() {
        const { startWeb } = await import('./web.ts');
        return (app, extraRoutes) => startWeb(app, games, ...extraRoutes);
      },
    },
    jobs: { ...ALWAYS, load: async () => (app) => startWorkers(app, games) },
    discord: {
      needs: 'DISCORD_TOKEN',
      isConfigured: ({ discord }) => discord !== undefined,
      async load(config) {
        const { startDiscord } = await import('../platform/discord/role.ts');
        const onDiscord = await discordGamesOf(games, config);
        return (app) => startDiscord(app, onDiscord);
      },
    },
  };
  return [...Object.entries(host), ...games.flatMap(({ roles = {} }) => Object.entries(roles))];
}

export function roleNames(games: Game[]): string[] {
  return [...new Set(partsOf(games).map(([name]) => name))];
}

export function configuredParts(role: string, games: Game[], config: Config): RolePart[] {
  return partsOf(games).flatMap(([name, part]) => (name === role && part.isConfigured(config) ? [part] : []));
}

export function parseRoles(list: string, games: Game[]): string[] {
  const known = roleNames(games);
  const names = list.split(',').map((name) => name.trim().toLowerCase());
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Problem(`--roles has no "${unknown}". Choose from ${known.join(', ')}.`);
  return known.filter((role) => names.includes(role));
}

/** Leaves out a gateway that no game is configured for. */
export function runnableRoles(roles: string[], games: Game[], config: Config): string[] {
  if (roles.includes('discord') && !config.discord) refuseDiscordWithoutToken(games, config);
  const runnable = roles.filter((role) => configuredParts(role, games, config).length > 0);
  if (runnable.length > 0) return runnable;
  const settings = new Set(
    partsOf(games).flatMap(([name, { needs }]) => (roles.includes(name) ? [needs] : [])),
  );
  throw new Problem(`--roles ${roles.join(',')} has nothing to run. Set ${[...settings].join(' or ')}.`);
}

function refuseDiscordWithoutToken(games: Game[], config: Config): void {
  const [need] = games.flatMap((game) => game.needsDiscordFor?.(config) ?? []);
  if (!need) return;
  throw new Problem(
    `${need} needs a bot. Set DISCORD_TOKEN, from Bot → Reset Token in Discord’s developer portal. ` +
      'If another process has the token, leave discord out of this one’s --roles.',
  );
}

/** A role's code loads only in a process that runs it. If a part fails to start, those before it are stopped. */
export async function loadRole(role: string, games: Game[], config: Config): Promise<StartRole> {
  const [holders, ...gateways] = await Promise.all([
    loadHolders(role, games, config),
    ...configuredParts(role, games, config).flatMap((part) => part.load?.(config) ?? []),
  ]);
  return async (app, extraRoutes) => {
    const services = new Services(app.log);
    try {
      for (const start of [holders, ...gateways]) services.add(await start(app, extraRoutes));
      return services;
    } catch (error) {
      await services.stop();
      throw error;
    }
  };
}

async function loadHolders(role: string, games: Game[], config: Config): Promise<StartRole> {
  const worlds = games.flatMap((game) =>
    (game.heldWorlds?.(config) ?? []).map((world) => ({ game, world, role: world.role ?? 'jobs' })),
  );
  const stray = worlds.find((each) => configuredParts(each.role, games, config).length === 0);
  if (stray)
    throw new Problem(`Nothing can hold ${stray.world.id}: the role ${stray.role} is not configured.`);

  const starts = await Promise.all(
    worlds
      .filter((each) => each.role === role)
      .map(async ({ game, world }) =>
        (await import('../platform/held-worlds.ts')).loadHolder(role, game, world),
      ),
  );
  return (app) => {
    const holders = starts.map((start) => start(app));
    return {
      async stop(): Promise<void> {
        // Together, as each may spend seconds on its last words.
        await Promise.all(holders.map((holder) => holder.stop()));
      },
    };
  };
}

async function startWorkers(app: App, games: Game[]): Promise<Service> {
  const { startJobs } = await import('../../workers/jobs.ts');
  const { startBackups } = await import('../platform/backup/schedule.ts');
  const { watchJobs } = await import('../ops/readiness.ts');
  const couriers = await couriersOf(app, games);
  const services = new Services(app.log);
  services.add(startJobs(app, { couriers }));
  services.add(watchJobs(app, couriers));
  services.add(startBackups(app));
  return services;
}
