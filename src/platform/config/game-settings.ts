import type { z } from 'zod';
import type { Config } from './config.ts';
import type { Gathered } from './sources.ts';

/** A game's part of the configuration. */
export interface GameSettings<Variables extends z.ZodRawShape = z.ZodRawShape, Value = unknown> {
  /** Written in the environment, in `.env` or at the top of `troupe.toml`. */
  variables: Variables;
  /** The tables of `troupe.toml` that are this game's. */
  tables?: string[];
  /** Throws a Problem that names whatever is wrong. */
  read(variables: z.output<z.ZodObject<Variables>>, gathered: Gathered): Value;
  /** What no log may show. */
  secrets?(value: Value): (string | undefined)[];
  /** What these settings turn on, such as "the realm main". */
  turnsOn(value: Value, host: Pick<Config, 'discord'>): string[];
}

/** Adds `of`, with which the game finds its own part in a config. */
export function defineSettings<Variables extends z.ZodRawShape, Value>(
  parts: GameSettings<Variables, Value>,
): GameSettings<Variables, Value> & { of(config: Config): Value } {
  const settings = { ...parts, of: ({ games }: Config): Value => games.get(settings)?.value as Value };
  return settings;
}
