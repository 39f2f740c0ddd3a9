/** What a game runs in a server: gateways, and the holders of worlds with their own clock. */
import type { Protocol } from '../../machines/kit/protocol.ts';
import type { Lease } from '../runtime/lease.ts';
import type { Service } from '../runtime/service.ts';
import type { App } from './app.ts';
import type { Config } from './config/config.ts';
import type { Condition } from './health.ts';

export type Start = (app: App) => Promise<Service> | Service;

export type BannerRow = [label: string, value: string];

/** A game's part of a role. `--roles irc` starts that of every game which has one and is configured for it. */
export interface Role {
  /** The setting to suggest to an operator who asks for the role and has nothing for it to run. */
  needs: string;
  isConfigured(config: Config): boolean;
  /** Where to connect, as `troupe start` prints it. */
  banner?(config: Config): BannerRow[];
  /** Imports the role's code, in a process that runs it. A role that only holds worlds has none. */
  load?(): Promise<Start>;
}

/** Runs for as long as a process holds the lease, and sets the clock's rate. The clock starts out stopped. */
export type Duty<P extends Protocol = Protocol> = (
  app: App,
  lease: Lease<P>,
) => Promise<Service & { condition?(): Condition }>;

/** A world with its own clock. One process holds it at a time, and fires its timers. Any may submit to it. */
export interface HeldWorld<P extends Protocol = Protocol> {
  id: string;
  /** The role whose processes stand by for it, `jobs` by default. /readyz shows the world as `ROLE:ID`. */
  role?: string;
  /** Without a duty, the clock runs in real time while the world is held. */
  loadDuty?(): Promise<Duty<P>>;
}
