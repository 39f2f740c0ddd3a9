import type { Command } from 'commander';
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import type { Address, Protocol } from '../../machines/kit/protocol.ts';
import type { Courier } from '../runtime/outbox.ts';
import type { World } from '../runtime/world.ts';
import type { App } from './app.ts';
import type { Config } from './config/config.ts';
import type { GameSettings } from './config/game-settings.ts';
import type { Captions, Explanation, Find, WorldDescription } from './console/answers.ts';
import type { ReleasedNames } from './console/released.ts';
import type { Samples } from './console/samples.ts';
import type { DiscordGame } from './discord/game.ts';
import type { Finding } from './finding.ts';
import type { GameFiles } from './game-files.ts';
import type { HeldWorld, Role } from './roles.ts';
import type { SitePart } from './web/part.ts';

/**
 * All that the host needs from a game. Every process loads this value, so a part that is heavy imports its
 * code when it is called.
 */
export interface Game<P extends Protocol = Protocol> {
  /** Its machines, view and migrations. */
  definition: WorldDefinition<P>;
  /** What it calls a world, for operators. */
  worldNoun?: string;
  settings?: GameSettings;
  /** Its gateways, by the name that `--roles` gives them. */
  roles?: Record<string, Role>;
  /** Its worlds that have their own clock. */
  heldWorlds?: (config: Config) => HeldWorld<P>[];
  /** Its commands and handlers on the one Discord client. Nothing, where the settings keep it off Discord. */
  discord?(config: Config): Promise<DiscordGame | undefined>;
  /** What its settings have put on Discord, in words. The `discord` role then cannot do without a token. */
  needsDiscordFor?(config: Config): string | undefined;
  files?: GameFiles;
  /** Makes its deliveries. Nothing, where this process lacks the settings for them. */
  courier?(app: App): Promise<Courier<P['delivery']> | undefined>;
  /** Its pages and API. Nothing, where the settings leave it out. */
  site?(app: App): Promise<SitePart | undefined>;
  commands?: ((commandLine: CommandLine) => void)[];
  /** Finds actors by what people call them. The console finds them by address itself. */
  search?(world: World<P>, query: string): Promise<Find[]>;
  /** Answers what an operator most often asks about an actor, which may have ended. */
  explain?(world: World<P>, address: Address): Promise<Explanation | undefined>;
  describe?(world: World<P>): Promise<WorldDescription>;
  captions?(): Promise<Captions<P>>;
  /** Needed once a released machine has changed its shape. */
  releasedNames?(): Promise<ReleasedNames<P>>;
  /** Ready-made worlds and events for the console's "What if". Without them, an operator types events as JSON. */
  samples?(): Promise<Samples<P>>;
  /** Its sections of `troupe doctor`'s report. */
  doctor?(config: Config): Examination[];
}

export interface CommandLine {
  program: Command;
  /** Opens the App for one command, beside a running server or without one, and closes it however that ends. */
  withApp: <T>(work: (app: App) => Promise<T>, options?: DataChoice) => Promise<T>;
  /** The config file that was named with `--config`. */
  configFile: () => string | undefined;
}

export interface DataChoice {
  /** Turn to the trial's data when there is no other: for commands that only look. */
  prefersTrial?: boolean;
  isForRestore?: boolean;
  skipsVersionCheck?: boolean;
}

export interface Examination {
  title: string;
  /** Is given the ids of the worlds whose lease a running process holds. */
  run(heldWorlds: Promise<Set<string>>): Promise<Finding[]>;
}

/** Checks the parts against the game's own protocol, which the host then has no need to know. */
export function defineGame<P extends Protocol>(game: Game<P>): Game {
  return game as Game;
}

export function gameOf(games: Game[], world: World): Game | undefined {
  return games.find(({ definition }) => definition === world.definition);
}

/** By the name of the game. */
export async function couriersOf(app: App, games: Game[]): Promise<Map<string, Courier>> {
  const couriers = new Map<string, Courier>();
  for (const game of games) {
    const courier = await game.courier?.(app);
    if (courier) couriers.set(game.definition.name, courier);
  }
  return couriers;
}

export async function discordGamesOf(games: Game[], config: Config): Promise<DiscordGame[]> {
  const loaded = await Promise.all(games.map(async (game) => game.discord?.(config)));
  return loaded.filter((game) => game !== undefined);
}
