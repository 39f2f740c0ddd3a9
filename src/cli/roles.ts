import { realms } from '../games/idlerpg/settings/index.ts';
import type { App } from '../platform/app.ts';
import type { Config } from '../platform/config/config.ts';
import { couriersOf, type Game } from '../platform/game.ts';
import { Services } from '../platform/services.ts';
import type { SitePart } from '../platform/web/part.ts';
import { Problem } from '../runtime/problem.ts';
import type { Service } from '../runtime/service.ts';

/** In the order they start. They stop in reverse, so the gateways go quiet first and health is served to the last. */
export const ROLES = ['web', 'jobs', 'discord', 'irc'] as const;

export type Role = (typeof ROLES)[number];

export function parseRoles(list: string): Role[] {
  const names = list.split(',').map((name) => name.trim().toLowerCase());
  const unknown = names.find((name) => !ROLES.some((role) => role === name));
  if (unknown !== undefined)
    throw new Problem(`--roles has no "${unknown}". Choose from ${ROLES.join(', ')}.`);
  return ROLES.filter((role) => names.includes(role));
}

/** Leaves out the gateway of a game that is not configured. */
export function runnableRoles(roles: Role[], config: Config): Role[] {
  const { discord } = config;
  const hasRealm = Object.keys(realms.of(config)).length > 0;
  const runnable = roles.filter((role) => (role !== 'irc' || hasRealm) && (role !== 'discord' || discord));
  if (runnable.length > 0) return runnable;
  const settings = roles.map((role) => (role === 'irc' ? 'IRC_URL' : 'DISCORD_TOKEN'));
  throw new Problem(`--roles ${roles.join(',')} has nothing to run. Set ${settings.join(' or ')}.`);
}

export type StartRole = (app: App, extraRoutes: SitePart[]) => Promise<Service>;

/** A role's code loads only in a process that runs it. */
export async function loadRole(role: Role, games: Game[]): Promise<StartRole> {
  switch (role) {
    case 'web': {
      const { startWeb } = await import('./web.ts');
      return (app, extraRoutes) => startWeb(app, games, ...extraRoutes);
    }
    case 'jobs':
      return (app) => startWorkers(app, games);
    case 'discord':
      return (await import('../platform/discord/role.ts')).startDiscord;
    case 'irc':
      return (await import('../games/idlerpg/irc/role.ts')).startIrc;
  }
}

async function startWorkers(app: App, games: Game[]): Promise<Service> {
  const { startJobs } = await import('../../workers/jobs.ts');
  const { startBackups } = await import('../platform/backup/schedule.ts');
  const couriers = await couriersOf(app, games);
  const services = new Services(app.log);
  services.add(startJobs(app, { couriers }));
  services.add(startBackups(app));
  return services;
}
